#include "runtime/sim/requests.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/encounter/formations.hpp"
#include "runtime/encounter/queries.hpp"
#include "runtime/encounter/rings.hpp"
#include "runtime/motion/off_mesh_links.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/yielding.hpp"
#include "runtime/perception/hearing.hpp"
#include "runtime/sim/harm.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/spawning.hpp"
#include "runtime/state/bookings.hpp"
#include "runtime/state/relations.hpp"
#include "runtime/state/signals.hpp"

namespace skulk {
namespace {

/// `contacts` are those of the outbox that no request has taken yet.
void grant(Simulation& sim, const Request& request, std::span<const Contact>& contacts) {
  State& state = sim.state;
  const ActorId actor = state.id(request.slot);
  switch (request.type) {
    case Request::Type::remove: return remove(sim, request.slot, request.word);
    case Request::Type::hit:
      return land_blow(sim, {actor, request.other, request.amount, request.word, request.point.ground()});
    case Request::Type::dash_hit: return grant_dash_hit(sim, request);
    case Request::Type::heal: return grant_healing(sim, request);
    case Request::Type::formation: return sim.followers.push_back(request);
    case Request::Type::booking: return book_work(state, request);
    case Request::Type::signal: return sim.broadcaster.send(request);
    case Request::Type::noise:
      return state.noises.push_back(
          perception::noise_of(state, sim.setup, request.other, request.point, request.range));
    case Request::Type::gate: return set_gate(sim, request.word, request.amount != 0);
    case Request::Type::claim: return sim.claims.claim(request.slot, request.point, request.range);
    case Request::Type::ring: return sim.ring_members.push_back(request);
    case Request::Type::path: return state.path_queue.push_back(request.slot);
    case Request::Type::make_way: return motion::begin_yielding({state, request.slot}, sim.setup);
    case Request::Type::wake:
      if (state.is_alive(actor)) motion::wake({state, request.slot});
      return;
    case Request::Type::doorway: return motion::find_doorway(state, sim.navigator, request.slot);
    case Request::Type::query: return encounter::book_query(state, request.slot, request.word);
    case Request::Type::crossing:
      if (!state.travel(request.slot).is(Travel::crossing)) return;
      if (request.word != Request::direct) return end_crossing(sim, request.slot, request.word == Request::landed);
      state.routes[request.slot].ticket = 0;
      return;
    case Request::Type::relation:
    case Request::Type::world_relation: return grant_relation(state, request);
    case Request::Type::contacts: {
      Extent& extent = state.perceptions[request.slot].contacts;
      make_room(state.contacts, extent, request.word);
      SKULK_ASSERT(request.word <= contacts.size());
      std::copy_n(contacts.begin(), request.word, state.contacts.begin() + extent.begin);
      extent.count = request.word;
      contacts = contacts.subspan(request.word);
    }
  }
}

void grant_all(Simulation& sim, Outbox& outbox) {
  std::span<const Contact> contacts = outbox.contacts;
  // By index and by value: an `exit` that runs as an actor dies may add requests to this very outbox.
  for (std::size_t granted = 0; granted < outbox.requests.size();)
    grant(sim, Request(outbox.requests[granted++]), contacts);
  outbox.requests.clear();
  outbox.contacts.clear();
  for (const SharedWrite& write : outbox.shared_writes) {
    Vector<std::uint32_t>& words = write.is_squads ? sim.state.squad_memory : sim.state.globals;
    if (write.adds) {
      brain::Blackboard(words.data()).add_number(write.offset, std::bit_cast<float>(write.word));
    } else {
      words[write.offset] = write.word;
    }
  }
  outbox.shared_writes.clear();
  for (const Volley& volley : outbox.volleys) sim.projectiles.launch(volley);
  outbox.volleys.clear();
  if (!outbox.spawns.empty()) queue_spawns(sim, outbox);
}

}  // namespace

void take_events(State& state, Outbox& outbox) {
  if (outbox.pending_events.empty()) return;
  state.pending_events.insert(state.pending_events.end(), outbox.pending_events.begin(), outbox.pending_events.end());
  state.arguments.insert(state.arguments.end(), outbox.arguments.begin(), outbox.arguments.end());
  outbox.pending_events.clear();
  outbox.arguments.clear();
}

void apply_outboxes(Simulation& sim, std::span<Outbox> outboxes) {
  for (Outbox& outbox : outboxes) take_events(sim.state, outbox);
  for (Outbox& outbox : outboxes) grant_all(sim, outbox);
  take_events(sim.state, sim.own_outbox);
  grant_all(sim, sim.own_outbox);
  encounter::space_rings(sim.state, sim.ring_members);
  encounter::rank_followers(sim.state, sim.followers);
}

void end_crossing(Simulation& sim, Slot slot, bool succeeded) {
  State& state = sim.state;
  sim.note_movement();
  if (succeeded) return motion::land({state, slot});
  state.routes[slot].ticket = 0;
  motion::note_failed_crossing({state, slot}, sim.setup);
  leave_link(state, slot);
  put_body(sim, slot, state.body(slot).position);
  if (state.order(slot).mode == Order::Mode::path) motion::end_order({state, slot}, Order::State::stuck);
}

void set_gate(Simulation& sim, std::uint32_t gate, bool open) {
  SKULK_ASSERT(gate < sim.state.gates_open.size());
  State& state = sim.state;
  if ((state.gates_open[gate] != 0) == open) return;
  state.gates_open[gate] = open ? 1 : 0;
  sim.navigator.update_islands();
  motion::note_gate_change(state, gate);
  if (open) return;
  settle_level(sim);
  sim.projectiles.note_new_walls();
  for (const Slot slot : state.living) {
    Body& body = state.body(slot);
    const bool is_crossing = state.travel(slot).is(Travel::crossing);
    const Location footing = is_crossing ? state.routes[slot].landing : Location{body.position, body.polygon};
    if (!footing || sim.navigator.mesh(body.mesh).is_open(footing.polygon, state.gates_open)) continue;
    const Location beside = nav::nearest(sim.navigator.terrain(body), footing.point, infinity);
    if (beside && is_crossing) {
      state.routes[slot].landing = beside;
    } else if (beside) {
      put_body(sim, slot, beside.point);
    }
  }
}

void grant_tokens(Simulation& sim) {
  if (!sim.data.has_tokens) return;
  State& state = sim.state;
  for (const Slot slot : state.living) {
    const brain::Brain& brain = sim.data.brains[state.brain_states[slot].brain];
    if (brain.tokens.empty() || state.identities[slot].life != Life::alive) continue;
    std::uint32_t* const kept = state.memory.data() + state.brain_states[slot].memory + brain.kept_at;
    for (const brain::TokenSite& site : brain.tokens)
      sim.tokens.add(state, slot, site.key, *reinterpret_cast<Token*>(kept + site.offset));
  }
  sim.tokens.grant(state);
}

}  // namespace skulk
