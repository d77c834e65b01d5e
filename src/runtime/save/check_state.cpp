#include <algorithm>

#include "runtime/pack/file_format.hpp"
#include "runtime/save/check_combat.hpp"
#include "runtime/save/check_level.hpp"
#include "runtime/save/save.hpp"

namespace skulk {
namespace {

bool lies_in(Extent extent, std::size_t rows) {
  return extent.count <= extent.capacity && std::uint64_t{extent.begin} + extent.capacity <= rows;
}
bool is_index(std::uint32_t index, std::size_t count) { return index == none || index < count; }

bool is_life(Life life) {
  switch (life) {
    case Life::free:
    case Life::alive:
    case Life::dead:
    case Life::gone: return true;
  }
  return false;
}

bool is_disc(const Disc& disc) { return in_bounds(disc.centre) && disc.radius > 0 && disc.radius <= limits::body_size; }

bool identity_fits(const State& state, const PackData& data, Slot slot) {
  const Identity& identity = state.identities[slot];
  const BrainState& brain_state = state.brain_states[slot];
  if (brain_state.brain >= data.brains.size() || identity.kind != data.brains[brain_state.brain].kind) return false;
  const std::uint64_t memory_end =
      slot + 1 < state.slot_count() ? state.brain_states[slot + 1].memory : state.memory.size();
  return std::uint64_t{brain_state.memory} + data.brains[brain_state.brain].words == memory_end &&
         is_index(identity.named, data.actors.size()) && is_index(identity.spawner, data.spawners.size()) &&
         (identity.in_wave == 0 || identity.spawner != none) &&
         (identity.spawner == none || data.spawners[identity.spawner].template_for(identity.kind) != nullptr);
}

bool motion_fits(const State& state, const PackData& data, Slot slot) {
  const Body& body = state.body(slot);
  const Travel& travel = state.travel(slot);
  const Order& order = state.order(slot);
  const Route& route = state.routes[slot];
  if (body.kind != state.identities[slot].kind || body.mesh >= data.meshes->index_count()) return false;
  // Those of a live mesh are checked once it has been built.
  const std::uint32_t polygons = state.live_meshes.empty() ? data.meshes->mesh(body.mesh).polygon_count() : none;
  const bool is_active = body.is(Body::awake | Body::solid) || state.clocks[slot].update_at != never;
  return (state.identities[slot].life == Life::alive || !is_active) && is_index(body.polygon, polygons) &&
         (body.is(Body::ghost) || is_index(order.goal.polygon, polygons)) && body.radius >= 0 &&
         body.radius <= square(limits::body_size) && order.speed >= 0 && order.speed <= limits::speed &&
         in_bounds(travel.wish.x) && in_bounds(travel.wish.y) && in_bounds(lifted(route.step, 0)) &&
         in_bounds(route.take_off) && (!travel.is(Travel::crossing) || route.landing.polygon < polygons) &&
         travel.count <= Route::max_waypoints && travel.next < std::max<std::uint8_t>(travel.count, 1) &&
         travel.touch_count <= Travel::max_touches;
}

/// Every slot is in exactly one of `living`, `leaving` and a free list, as its life says.
bool lists_fit(const State& state) {
  std::vector<bool> listed(state.slot_count());
  const auto enlist = [&](Slot slot) {
    if (slot >= listed.size() || listed[slot]) return false;
    listed[slot] = true;
    return true;
  };
  std::vector<std::uint32_t> in_use(state.pools.size());
  for (std::uint32_t i = 0; i < state.living.size(); ++i) {
    const Slot slot = state.living[i];
    if (!enlist(slot) || !state.exists(state.id(slot)) || state.identities[slot].list_entry != i) return false;
    ++in_use[state.identities[slot].kind];
  }
  for (const Slot slot : state.leaving) {
    if (!enlist(slot) || state.identities[slot].life != Life::gone) return false;
  }
  for (std::uint32_t brain = 0; brain < state.free_slots.size(); ++brain) {
    for (Slot slot = state.free_slots[brain]; slot != none; slot = state.identities[slot].list_entry) {
      if (!enlist(slot) || state.identities[slot].life != Life::free || state.brain_states[slot].brain != brain)
        return false;
    }
  }
  if (std::find(listed.begin(), listed.end(), false) != listed.end()) return false;
  listed.assign(listed.size(), false);
  return std::all_of(state.path_queue.begin(), state.path_queue.end(),
                     [&](Slot slot) { return enlist(slot) && state.travel(slot).is(Travel::queued); }) &&
         std::equal(in_use.begin(), in_use.end(), state.pools.begin(),
                    [](std::uint32_t count, const Pool& pool) { return count == pool.in_use; });
}

bool searches_fit(const State& state, const PackData& data) {
  const auto is_slot = [&](Slot slot) { return slot < state.slot_count(); };
  const auto is_search = [&](const LongSearch& search) {
    return search.slot == none ||
           (is_slot(search.slot) && search.kind < data.kinds.size() && search.mesh < data.meshes->index_count() &&
            search.radius >= 0 && in_bounds(search.radius) && in_bounds(search.from.point) &&
            in_bounds(search.goal.point));
  };
  const auto is_doorway = [](const Doorway& doorway) {
    const auto is_size = [](float size) { return size >= 0 && in_bounds(size); };
    return in_bounds(doorway.centre) && length_squared(doorway.way) < 2 && is_size(doorway.half_length) &&
           is_size(doorway.half_width) && is_size(doorway.reach);
  };
  return state.gate_revisions.size() == state.gates_open.size() &&
         state.long_searches.size() == motion::LongSearcher::count &&
         state.search_gates.size() == state.long_searches.size() * state.gates_open.size() &&
         state.search_discs.size() <= 4 * limits::discs && state.doorways.size() <= motion::max_doorways &&
         std::all_of(state.search_discs.begin(), state.search_discs.end(), is_disc) &&
         std::all_of(state.long_searches.begin(), state.long_searches.end(), is_search) &&
         std::all_of(state.long_queue.begin(), state.long_queue.end(), is_slot) &&
         std::all_of(state.longest_queue.begin(), state.longest_queue.end(), is_slot) &&
         std::all_of(state.doorways.begin(), state.doorways.end(), is_doorway);
}

bool relations_fit(const State& state) {
  if (!state.relation_extents.empty() && state.relation_extents.size() != std::size_t{state.slot_count()} + 1)
    return false;
  std::uint64_t rows = 0;
  for (const Extent extent : state.relation_extents) {
    if (!lies_in(extent, state.relations.size())) return false;
    rows += extent.capacity;
  }
  return rows <= state.relations.size();
}

bool sweep_maps_fit(const State& state) {
  const auto is_map = [](const SweepMap& map) {
    return map.cell_count <= SweepMap::max_cells && in_bounds(map.origin) && map.speed >= 0;
  };
  const auto is_cell = [](const SweepCell& cell) { return in_bounds(cell.at) && cell.metres >= 0; };
  return state.sweep_maps.size() <= limits::sweep_maps &&
         state.sweep_cells.size() == state.sweep_maps.size() * SweepMap::max_cells &&
         std::ranges::all_of(state.sweep_maps, is_map) && std::ranges::all_of(state.sweep_cells, is_cell);
}

bool sweepers_fit(const State& state, const PackData& data) {
  const auto has_team = [&](const SweepMap& map) { return map.team < data.setup.team_count; };
  const auto has_sweeper = [&](const SweepCell& cell) { return is_index(cell.bound_by, state.slot_count()); };
  const auto is_sweeper = [&](const Sweeper& sweeper) {
    return sweeper.slot < state.slot_count() && is_index(sweeper.map, state.sweep_maps.size()) &&
           is_index(sweeper.cell, sweeper.map != none ? state.sweep_maps[sweeper.map].cell_count : 0);
  };
  return std::ranges::all_of(state.sweep_maps, has_team) && std::ranges::all_of(state.sweep_cells, has_sweeper) &&
         std::ranges::all_of(state.sweepers, is_sweeper) && std::ranges::is_sorted(state.sweepers, {}, &Sweeper::slot);
}

Error misfit(const std::string& what) { return damaged(FileType::save, what + " is out of range"); }

}  // namespace

Status check_durable_state(const State& state) {
  std::uint64_t contacts = 0;
  std::uint64_t signals = 0;
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const Identity& identity = state.identities[slot];
    const Body& body = state.body(slot);
    contacts += state.perceptions[slot].contacts.capacity;
    signals += state.brain_states[slot].signals.capacity;
    const bool fits = is_life(identity.life) && identity.generation != 0 && identity.scale > 0 &&
                      identity.scale <= limits::body_size && in_bounds(body.position) &&
                      length_squared(body.velocity) < 1e20F && length_squared(body.facing) < 2 &&
                      lies_in(state.perceptions[slot].contacts, state.contacts.size()) &&
                      lies_in(state.brain_states[slot].signals, state.signals.size());
    if (!fits) return misfit("actor " + std::to_string(slot));
  }
  if (contacts > state.contacts.size() || signals > state.signals.size()) return misfit("the actors' memory");
  if (state.discs.size() > limits::discs || !std::all_of(state.discs.begin(), state.discs.end(), is_disc))
    return misfit("a disc");
  const auto is_place = [](Point point) { return in_bounds(point); };
  if (state.focus.size() > limits::focus_points || !std::all_of(state.focus.begin(), state.focus.end(), is_place))
    return misfit("the focus");
  const auto is_noise = [](const Noise& noise) { return in_bounds(noise.at) && noise.range >= 0; };
  if (!std::all_of(state.noises.begin(), state.noises.end(), is_noise)) return misfit("a noise");
  if (state.world().broadcast_count > state.broadcasts.size()) return misfit("a signal");
  if (!relations_fit(state)) return misfit("what actors keep about each other");
  if (!sweep_maps_fit(state)) return misfit("the map of a sweep");
  if (const char* part = durable_combat_misfit(state)) return misfit(part);
  if (const char* part = durable_level_misfit(state)) return misfit(part);
  // The last text must end in a zero byte, which then ends any other.
  if (!state.texts.empty() && state.texts.back() >> 24 != 0) return misfit("a text");
  return {};
}

Status check_state(const State& state, const PackData& data) {
  if (Status durable = check_durable_state(state); !durable) return durable;
  const WorldRow& world = state.world();
  if (world.path_budget == 0 || world.path_credit < -(std::int64_t{1} << 48)) return misfit("the path budget");
  if (state.free_slots.size() != data.brains.size() || state.pools.size() != data.kinds.size() ||
      state.named.size() != data.actors.size() || state.waves.size() != data.spawners.size() ||
      state.gates_open.size() != data.scene.features.gates.size() ||
      state.globals.size() != brain::blackboard_words(data.globals) ||
      (data.setup.has_relations && state.slot_count() > 0 && state.relation_extents.empty())) {
    return misfit("the size of a table");
  }
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    if (!identity_fits(state, data, slot) || !motion_fits(state, data, slot))
      return misfit("actor " + std::to_string(slot));
  }
  const auto is_ray = [](const RayQuery& ray) {
    return in_bounds(ray.subject) && distance_squared(ray.from, ray.to) < 1e20F;
  };
  const auto by_slot = [](const RayQuery& a, const RayQuery& b) { return a.actor.index < b.actor.index; };
  if (!std::all_of(state.ray_queries.begin(), state.ray_queries.end(), is_ray) ||
      !std::is_sorted(state.ray_queries.begin(), state.ray_queries.end(), by_slot))
    return misfit("a ray");
  if (!searches_fit(state, data)) return misfit("a search or a doorway");
  if (!sweepers_fit(state, data)) return misfit("a sweep");
  if (!lists_fit(state)) return misfit("a list of actors");
  if (const char* part = level_misfit(state, data)) return misfit(part);
  const char* part = combat_misfit(state, data);
  return part != nullptr ? misfit(part) : Status{};
}

}  // namespace skulk
