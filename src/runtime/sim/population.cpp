#include "runtime/sim/population.hpp"

#include <algorithm>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/motion/body_control.hpp"
#include "runtime/motion/off_mesh_links.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/turning.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/sim/requests.hpp"
#include "runtime/sim/squads.hpp"
#include "runtime/sim/stats.hpp"
#include "runtime/state/relations.hpp"

namespace skulk {
namespace {

Slot add_slot(State& state, std::uint32_t brain, std::uint32_t words) {
  const Slot slot = state.add_slot();
  state.brain_states[slot].brain = brain;
  state.brain_states[slot].memory = static_cast<std::uint32_t>(state.memory.size());
  state.memory.resize(state.memory.size() + words);
  return slot;
}

Slot take_slot(State& state, std::uint32_t brain, std::uint32_t words) {
  const Slot slot = state.free_slots[brain];
  if (slot == none) return add_slot(state, brain, words);
  SKULK_ASSERT(state.identities[slot].life == Life::free && state.brain_states[slot].brain == brain);
  state.free_slots[brain] = state.identities[slot].list_entry;
  return slot;
}

/// A reused slot remembers nothing. It keeps only its room in the shared tables, and its place in the path queue.
void clear_slot(State& state, Slot slot, std::uint32_t words) {
  const auto emptied = [](Extent extent) { return Extent{extent.begin, 0, extent.capacity}; };
  const BrainState brain_state = state.brain_states[slot];
  state.brain_states[slot] = {.brain = brain_state.brain,
                              .memory = brain_state.memory,
                              .last_think = state.now(),
                              .signals = emptied(brain_state.signals)};
  state.perceptions[slot] = {.contacts = emptied(state.perceptions[slot].contacts)};
  motion::reset_body({state, slot});
  state.clocks[slot] = {.update_at = 0};
  std::fill_n(state.memory.begin() + brain_state.memory, words, 0);
}

Status check_room(const Simulation& sim, const SpawnTemplate& spawn_template) {
  const Kind& kind = sim.setup.kinds[spawn_template.kind];
  if (sim.state.pools[spawn_template.kind].in_use >= kind.pool) {
    return Error{ErrorCode::pool_empty, "all " + std::to_string(kind.pool) + " actors in the pool of '" + kind.name +
                                            "' are in use; raise its `pool`, or wait until one is gone"};
  }
  if (!kind.obstacle.outline.empty() && !has_room_for_obstacle(sim.state))
    return Error{ErrorCode::limit, "a world holds at most 8192 obstacles"};
  const bool needs_slot = sim.state.free_slots[spawn_template.brain] == none;
  if (sim.state.living.size() >= limits::actors ||
      (needs_slot && (sim.state.slot_count() >= limits::slots ||
                      sim.state.memory.size() + sim.data.brains[spawn_template.brain].words > limits::memory_words))) {
    return Error{ErrorCode::limit,
                 "a world holds at most 1000000 actors, 2000000 with those in its pools, and 1 GiB of variables and "
                 "brain state"};
  }
  return {};
}

void end_life(Simulation& sim, Slot slot, Life life) {
  State& state = sim.state;
  if (state.identities[slot].life == Life::alive) {
    brain::stop(sim.environment(sim.own_outbox), slot);
    take_events(state, sim.own_outbox);
    leave_link(state, slot);
    perception::clear_perception(state, sim.setup, slot);
    remove_own_obstacles(sim, slot);
  }
  state.identities[slot].life = life;
  state.clocks[slot] = {};
  state.brain_states[slot].signals.count = 0;
  motion::disable_body({state, slot});
  state.world().losses = 1;
  sim.teams.note_arrival_or_loss();
  sim.note_movement();
}

}  // namespace

void shape_body(Simulation& sim, Slot slot) {
  const Identity& identity = sim.state.identities[slot];
  const BodyDef& def = sim.setup.kinds[identity.kind].body;
  Body& body = sim.state.body(slot);
  body.kind = static_cast<std::uint16_t>(identity.kind);
  body.radius = def.radius * identity.scale;
  body.mesh = static_cast<std::uint16_t>(sim.navigator.choose_mesh(identity.kind, identity.scale));
  const bool has_brain = !sim.data.brains[sim.state.brain_states[slot].brain].nodes.empty();
  motion::apply_body_def({sim.state, slot}, def, has_brain);
}

void set_start_values(Simulation& sim, Slot slot, const SpawnTemplate& spawn_template) {
  const brain::Scope scope = sim.live_scope(slot);
  for (const SpawnTemplate* layer : {&sim.data.kinds[spawn_template.kind], &spawn_template}) {
    for (const StartValue& value : layer->values) {
      const brain::Variable& variable = sim.data.variables[spawn_template.kind][value.variable];
      scope.store(brain::Blackboard(scope.own().memory()), variable.type, variable.offset, variable.capacity,
                  value.code);
    }
  }
}

void set_global_start_values(Simulation& sim) {
  const brain::Scope scope = sim.live_scope(none);
  for (const StartValue& value : sim.data.global_values) {
    const brain::Variable& variable = sim.data.globals[value.variable];
    scope.store(brain::Blackboard(sim.state.globals.data()), variable.type, variable.offset, variable.capacity,
                value.code);
  }
}

Result<ActorId> spawn(Simulation& sim, const SpawnOrder& spawn_order) {
  State& state = sim.state;
  const SpawnTemplate& spawn_template = spawn_order.spawn_template;
  const Kind& kind = sim.setup.kinds[spawn_template.kind];
  if (const Status room = check_room(sim, spawn_template); !room) return room.error();
  Location place{spawn_order.at};
  if (!kind.body.ghost && !kind.body.by_host) {
    const std::uint32_t mesh = sim.navigator.choose_mesh(spawn_template.kind, spawn_order.scale);
    place = nav::nearest(sim.navigator.terrain(spawn_template.kind, mesh), spawn_order.at, spawn_order.reach);
    if (!place)
      return Error{ErrorCode::invalid_argument,
                   "there is no floor near that place on which a body of the kind '" + kind.name + "' fits"};
  }

  const std::uint32_t words = sim.data.brains[spawn_template.brain].words;
  const Slot slot = take_slot(state, spawn_template.brain, words);
  clear_slot(state, slot, words);
  if (sim.setup.has_relations) reset_relations(state, slot);
  fit_optional_tables(state, sim.setup);
  if (!state.threats.empty()) state.threats[slot] = {};
  const bool has_name = spawn_order.entry != none && !sim.data.scene.actors[spawn_order.entry].name.empty();
  Pool& pool = state.pools[spawn_template.kind];
  ++pool.in_use;
  state.identities[slot] = {.generation = std::max(state.identities[slot].generation + 1, 1U),
                            .life = Life::alive,
                            .kind = spawn_template.kind,
                            .named = spawn_order.entry,
                            .serial = has_name ? 0 : ++pool.serial,
                            .spawner = spawn_order.spawner,
                            .list_entry = static_cast<std::uint32_t>(state.living.size()),
                            .home = place.point,
                            .scale = spawn_order.scale,
                            .health = kind.health.max};
  state.living.push_back(slot);
  if (has_name) state.named[spawn_order.entry] = state.id(slot);
  state.brain_states[slot].random = Random::stream(state.world().seed, ++state.world().spawn_count);

  shape_body(sim, slot);
  Body& body = state.body(slot);
  body.position = state.routes[slot].last_position = place.point;
  body.polygon = place.polygon;
  body.facing = body.last_facing = direction_of(spawn_order.facing);
  motion::show_direction(body, body.facing);
  motion::wake({state, slot});
  sim.teams.note_arrival_or_loss();
  if (spawn_template.squad != none) enlist_in_squad(sim, slot, state.named_squads[spawn_template.squad]);
  set_start_values(sim, slot, spawn_template);
  work_out_stats(sim, slot);
  if (!kind.obstacle.outline.empty()) add_obstacle(sim, own_obstacle(sim, slot));
  sim.note_movement();
  state.pending_events.push_back(
      {.type = EventType::spawned, .actor = state.id(slot), .name = kind.text, .at = place.point});
  return state.id(slot);
}

void put_body(Simulation& sim, Slot slot, Point at) {
  State& state = sim.state;
  Body& body = state.body(slot);
  if (body.is(Body::ghost | Body::by_host)) {
    body.position = state.routes[slot].last_position = at;
  } else if (const Location place = nav::nearest(sim.navigator.terrain(body), at, infinity)) {
    body.position = place.point;
    body.polygon = place.polygon;
    if (distance(place.point.ground(), at.ground()) > 1.42F * body.radius + 0.1F ||
        std::fabs(place.point.h - at.h) > 2) {
      state.pending_events.push_back({.type = EventType::recovered, .actor = state.id(slot), .at = place.point});
    }
  }
  motion::note_placed({state, slot});
  sim.note_movement();
}

void leave_link(State& state, Slot slot) {
  if (!state.travel(slot).is(Travel::crossing)) return;
  const Route& route = state.routes[slot];
  if (route.ticket != 0 && state.world().stand_ins != 0) {
    state.clocks[slot].think_by(state.now() + 1);
  } else if (route.ticket != 0) {
    state.pending_events.push_back(
        {.type = EventType::cancel, .actor = state.id(slot), .name = route.link_action, .ticket = route.ticket});
  }
  motion::abandon_crossing({state, slot});
}

void kill(Simulation& sim, Slot slot, ActorId killer) {
  SKULK_ASSERT(sim.state.identities[slot].life == Life::alive);
  State& state = sim.state;
  state.pending_events.push_back(
      {.type = EventType::died, .actor = state.id(slot), .other = killer, .at = state.body(slot).position});
  end_life(sim, slot, Life::dead);
  const Tick linger = sim.setup.ticks(stat_of(sim, slot, sim.setup.kinds[state.identities[slot].kind].health.linger));
  if (linger == 0) return remove(sim, slot, word::died);
  state.clocks[slot].act_at = later(state.now(), linger);
}

void remove(Simulation& sim, Slot slot, TextId reason) {
  State& state = sim.state;
  if (!state.exists(state.id(slot))) return;
  end_life(sim, slot, Life::gone);
  const Identity& identity = state.identities[slot];
  state.pending_events.push_back({.type = EventType::despawned,
                                  .actor = state.id(slot),
                                  .name = sim.setup.kinds[identity.kind].text,
                                  .detail = reason,
                                  .at = state.body(slot).position});
  SKULK_ASSERT(state.living[identity.list_entry] == slot && state.pools[identity.kind].in_use > 0);
  state.identities[state.living.back()].list_entry = identity.list_entry;
  state.living[identity.list_entry] = state.living.back();
  state.living.pop_back();
  state.leaving.push_back(slot);
  --state.pools[identity.kind].in_use;
  if (identity.in_wave != 0) --encounter::wave_of(state, identity).standing;
}

void release_departed(Simulation& sim) {
  State& state = sim.state;
  if (state.world().losses == 0) return;
  state.world().losses = 0;
  perception::forget_departed(state, sim.setup);
  sim.claims.drop_departed();
  std::erase_if(state.squad_members, [&state](const SquadMember& member) { return !state.is_alive(member.actor); });
  if (!state.leaving.empty()) drop_relations_to_departed(state);
  for (const Slot slot : state.leaving) {
    Identity& identity = state.identities[slot];
    sim.report.note_departure(state.id(slot), identity);
    identity.life = Life::free;
    identity.list_entry = std::exchange(state.free_slots[state.brain_states[slot].brain], slot);
  }
  state.leaving.clear();
}

}  // namespace skulk
