#include "runtime/sim/requests.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/encounter/queries.hpp"
#include "runtime/encounter/rings.hpp"
#include "runtime/motion/off_mesh_links.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/yielding.hpp"
#include "runtime/nav/vicinity.hpp"
#include "runtime/perception/hearing.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/state/relations.hpp"
#include "runtime/state/signals.hpp"

namespace skulk {
namespace {

/// A wave's actor comes out within this many metres of a spawner's point that is taken.
constexpr float spawn_spread = 3;
constexpr int spawn_tries = 12;

/// `contacts` are those of the outbox that no request has taken yet.
void grant(Simulation& sim, const Request& request, std::span<const Contact>& contacts) {
  State& state = sim.state;
  const ActorId actor = state.id(request.slot);
  switch (request.type) {
    case Request::Type::remove: return remove(sim, request.slot, request.word);
    case Request::Type::hit:
      if (state.is_alive(request.other)) hurt(sim, request.other.index, request.amount, actor);
      return;
    case Request::Type::signal: return sim.broadcaster.send(request);
    case Request::Type::noise:
      return state.noises.push_back(
          perception::noise_of(state, sim.setup, request.other, request.point, request.range));
    case Request::Type::gate: return set_gate(sim, request.word, request.amount != 0);
    case Request::Type::claim: return sim.claims.claim(request.slot, request.point, request.range);
    case Request::Type::ring: return sim.ring_members.push_back(request);
    case Request::Type::path: return state.path_queue.push_back(request.slot);
    case Request::Type::make_way: return motion::begin_yielding({state, request.slot}, sim.setup);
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
  for (const GlobalWrite& write : outbox.global_writes) {
    if (write.adds) {
      brain::Blackboard(sim.state.globals.data()).add_number(write.offset, std::bit_cast<float>(write.word));
    } else {
      sim.state.globals[write.offset] = write.word;
    }
  }
  outbox.global_writes.clear();
}

Point spawn_place(Simulation& sim, const BuiltSpawner& spawner) {
  const BodyDef& body = sim.setup.kinds[spawner.kind].body;
  const nav::Terrain terrain = sim.navigator.terrain_of_kind(spawner.kind);
  const Location origin = nav::nearest(terrain, spawner.at, infinity);
  if (!origin || body.ghost) return spawner.at;
  Point place = origin.point;
  nav::Vicinity::Fixed<64> memory;
  for (int i = 1; i <= spawn_tries && !sim.crowd.has_room(place, body.radius); ++i) {
    const float spread = lesser(2 * body.radius + 0.3F * static_cast<float>(i), greater(spawn_spread, 4 * body.radius));
    const nav::Vicinity around(terrain, origin, spread, nav::Vicinity::Links::ignored, memory.scratch());
    if (const Location drawn = around.draw(sim.state.world().random).place) place = drawn.point;
  }
  return place;
}

bool condition_holds(Simulation& sim, std::uint32_t index) {
  const brain::CodeId condition = sim.data.spawners[index].condition;
  if (condition == none) return true;
  // It may range over every actor, so it is judged when the interval ends and then ten times a second.
  const Tick now = sim.state.now();
  if (now != sim.state.waves[index].ready_at && now % sim.setup.poll_interval != 0) return false;
  brain::Scope scope = sim.live_scope(none);
  scope.spawner = index;
  return scope.holds(condition);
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
}

void hurt(Simulation& sim, Slot victim, float amount, ActorId source) {
  Identity& identity = sim.state.identities[victim];
  const HealthDef& health = sim.setup.kinds[identity.kind].health;
  post_signal(sim.state, victim, {word::hurt, source, amount});
  if (health.by_host) return;
  identity.health = clamp(identity.health - amount, 0, health.max);
  if (identity.health <= 0) kill(sim, victim, source);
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

void run_spawners(Simulation& sim) {
  State& state = sim.state;
  for (std::uint32_t index = 0; index < state.waves.size(); ++index) {
    const BuiltSpawner& spawner = sim.data.spawners[index];
    Waves& waves = state.waves[index];
    encounter::close_wave(state, spawner, waves);
    if (!encounter::is_ready(state, sim.setup, sim.teams, spawner, waves) || !condition_holds(sim, index)) continue;
    const Result<ActorId> actor =
        spawn(sim, {.spawn_template = spawner.spawn_template, .at = spawn_place(sim, spawner), .spawner = index});
    if (!actor) continue;
    state.identities[actor->index].in_wave = 1;
    encounter::note_release(state, spawner, waves);
  }
}

}  // namespace skulk
