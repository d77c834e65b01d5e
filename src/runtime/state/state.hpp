// All that changes in a world, as plain tables. The one description here and in each row's `describe` is behind the
// hash, snapshots, saves and hot reload. Tags are permanent, and rows have no padding. Anything else that a world holds
// is derived from these tables, and rebuilt when they are replaced.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "runtime/base/assert.hpp"
#include "runtime/base/level_rows.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/state/combat_rows.hpp"
#include "runtime/state/rows.hpp"

namespace skulk {

struct State {
  Vector<WorldRow> world_rows{1};

  Vector<Identity> identities;
  Vector<Clock> clocks;
  Vector<Route> routes;
  Vector<Perception> perceptions;
  Vector<BrainState> brain_states;
  Vector<BodyIndex> body_indices;

  BodyTable<Slot> body_slots;
  BodyTable<Body> bodies;
  BodyTable<Order> orders;
  BodyTable<Travel> travels;

  Vector<std::uint32_t> memory;  ///< The brains' variables and running state.
  Vector<Contact> contacts;      ///< Each actor's are sorted by the other's slot.
  Vector<Signal> signals;

  Vector<Slot> living;      ///< Alive or lingering, without gaps.
  Vector<Slot> leaving;     ///< Gone, and not yet back in the pool.
  Vector<Slot> free_slots;  ///< The first free slot of each brain.
  Vector<Pool> pools;       ///< One for each kind.
  Vector<ActorId> named;    ///< One for each entry of the scene's actors.
  Vector<Waves> waves;      ///< One for each spawner.
  Vector<std::uint32_t> gates_open;
  Vector<Disc> discs;
  Vector<Claim> claims;
  Vector<Noise> noises;
  Vector<Broadcast> broadcasts;
  Vector<Point> focus;  ///< Places that the game keeps in full detail.
  Vector<Doorway> doorways;
  Vector<std::uint32_t> gate_revisions;  ///< For each gate, the revision at which it last changed.
  Vector<Slot> path_queue;
  Vector<Slot> long_queue;  ///< Those whose search is too long for one tick; then those for whom it is far too long.
  Vector<Slot> longest_queue;
  Vector<LongSearch> long_searches;    ///< One for each of those two queues.
  Vector<std::uint32_t> search_gates;  ///< `gates_open` as each of them found it.
  Vector<Disc> search_discs;           ///< The discs that they heed, each with its search's index for an id.
  Vector<RayQuery> ray_queries;        ///< By their actors' slots.
  Vector<PendingEvent> pending_events;
  Vector<PendingArgument> arguments;
  Vector<std::uint32_t> texts;  ///< The game's own, which the pack lacks. See `TextTable`.

  Vector<std::uint32_t> globals;    ///< The world's variables, laid out as an actor's are.
  Vector<Extent> relation_extents;  ///< The world's, then each slot's. Empty in a scene that has no relations.
  Vector<Relation> relations;
  Vector<SweepMap> sweep_maps;
  Vector<SweepCell> sweep_cells;
  Vector<Sweeper> sweepers;  ///< By slot.

  // Each of these has rows for every slot, but only in a scene that needs it: see `fit_optional_tables`.
  Vector<float> max_healths;
  Vector<Senses> senses;
  Vector<Cone> cones;
  Vector<Threat> threats;

  Vector<Projectile> projectiles;  ///< By id.
  Vector<Impact> impacts;
  Vector<Push> pushes;        ///< By slot.
  Vector<DashHit> dash_hits;  ///< By slot, then by victim.
  Vector<PendingSpawn> spawns;
  Vector<SpawnValue> spawn_values;
  Vector<Waves> overtaken_waves;
  Vector<Squad> squads;
  Vector<std::uint32_t> squad_memory;
  Vector<std::uint32_t> named_squads;  ///< The row of each of the scene's squads.
  Vector<SquadMember> squad_members;   ///< In the order in which they joined.
  Vector<Booking> bookings;            ///< For each `Lane`, once one is used.

  // What the game has changed of the level.
  Vector<ObstacleRow> obstacles;
  Vector<TileBlock> tile_blocks;
  Vector<ChunkRow> chunks;
  Vector<Point> chunk_points;
  Vector<LinkRow> links;
  Vector<std::uint32_t> live_meshes;  ///< The indices of all meshes in use, once the level can change; else none.
  Vector<PolygonRange> polygon_ranges;
  Vector<LevelChange> level_changes;

  /// Calls `table(tag, name, member, has a row for each actor)` for every table.
  template <class Visit>
  static void describe(Visit&& table) {
    table(1, "world", &State::world_rows, false);
    table(2, "identity", &State::identities, true);
    table(3, "clock", &State::clocks, true);
    table(4, "body", &State::bodies, true);
    table(5, "order", &State::orders, true);
    table(6, "travel", &State::travels, true);
    table(7, "route", &State::routes, true);
    table(8, "perception", &State::perceptions, true);
    table(9, "brain", &State::brain_states, true);
    table(10, "memory", &State::memory, false);
    table(11, "contacts", &State::contacts, false);
    table(12, "signals", &State::signals, false);
    table(13, "living", &State::living, false);
    table(14, "leaving", &State::leaving, false);
    table(15, "free_slots", &State::free_slots, false);
    table(16, "pools", &State::pools, false);
    table(17, "named", &State::named, false);
    table(18, "waves", &State::waves, false);
    table(19, "gates_open", &State::gates_open, false);
    table(20, "discs", &State::discs, false);
    table(21, "claims", &State::claims, false);
    table(22, "noises", &State::noises, false);
    table(23, "path_queue", &State::path_queue, false);
    table(24, "pending_events", &State::pending_events, false);
    table(25, "arguments", &State::arguments, false);
    table(26, "body_index", &State::body_indices, true);
    table(27, "body_slot", &State::body_slots, true);
    table(28, "broadcasts", &State::broadcasts, false);
    table(29, "focus", &State::focus, false);
    table(30, "doorways", &State::doorways, false);
    table(31, "gate_revisions", &State::gate_revisions, false);
    table(32, "long_queue", &State::long_queue, false);
    table(33, "longest_queue", &State::longest_queue, false);
    table(34, "long_searches", &State::long_searches, false);
    table(35, "search_gates", &State::search_gates, false);
    table(36, "search_discs", &State::search_discs, false);
    table(37, "ray_queries", &State::ray_queries, false);
    table(40, "texts", &State::texts, false);
    table(41, "globals", &State::globals, false);
    table(42, "relation_extents", &State::relation_extents, false);
    table(43, "relations", &State::relations, false);
    table(44, "sweep_maps", &State::sweep_maps, false);
    table(45, "sweep_cells", &State::sweep_cells, false);
    table(46, "sweepers", &State::sweepers, false);
    table(47, "max_healths", &State::max_healths, false);
    table(48, "senses", &State::senses, false);
    table(49, "cones", &State::cones, false);
    table(50, "threats", &State::threats, false);
    table(51, "projectiles", &State::projectiles, false);
    table(52, "impacts", &State::impacts, false);
    table(53, "pushes", &State::pushes, false);
    table(54, "dash_hits", &State::dash_hits, false);
    table(55, "spawns", &State::spawns, false);
    table(56, "spawn_values", &State::spawn_values, false);
    table(57, "overtaken_waves", &State::overtaken_waves, false);
    table(58, "squads", &State::squads, false);
    table(59, "squad_memory", &State::squad_memory, false);
    table(60, "named_squads", &State::named_squads, false);
    table(61, "squad_members", &State::squad_members, false);
    table(62, "bookings", &State::bookings, false);
    table(63, "obstacles", &State::obstacles, false);
    table(64, "tile_blocks", &State::tile_blocks, false);
    table(65, "chunks", &State::chunks, false);
    table(66, "chunk_points", &State::chunk_points, false);
    table(67, "links", &State::links, false);
    table(68, "live_meshes", &State::live_meshes, false);
    table(69, "polygon_ranges", &State::polygon_ranges, false);
    table(70, "level_changes", &State::level_changes, false);
  }

  WorldRow& world() { return world_rows[0]; }
  const WorldRow& world() const { return world_rows[0]; }
  Tick now() const { return world().tick; }
  std::uint32_t slot_count() const { return static_cast<std::uint32_t>(identities.size()); }

  /// A tick's budget for some work is for a world of up to 10,000 actors, and grows in proportion beyond.
  std::int64_t scaled_budget(std::int64_t budget) const {
    constexpr std::int64_t actors = 10000;
    return budget * std::max(static_cast<std::int64_t>(living.size()), actors) / actors;
  }

  Body& body(Slot slot) { return bodies[body_indices[slot]]; }
  const Body& body(Slot slot) const { return bodies[body_indices[slot]]; }
  Order& order(Slot slot) { return orders[body_indices[slot]]; }
  const Order& order(Slot slot) const { return orders[body_indices[slot]]; }
  Travel& travel(Slot slot) { return travels[body_indices[slot]]; }
  const Travel& travel(Slot slot) const { return travels[body_indices[slot]]; }
  /// Of whoever has that actor's slot now; `no_body` for a null id.
  BodyIndex body_index_of(ActorId actor) const {
    return actor && actor.index < body_indices.size() ? body_indices[actor.index] : no_body;
  }

  /// Adds a default row to each table that has one for each actor.
  Slot add_slot() {
    const Slot slot = slot_count();
    describe([this](std::uint32_t /*tag*/, const char* /*name*/, auto table, bool per_actor) {
      if (per_actor) (this->*table).emplace_back();
    });
    body_indices.back() = BodyIndex{slot};
    body_slots.back() = slot;
    return slot;
  }

  ActorId id(Slot slot) const { return {slot, identities[slot].generation}; }
  /// `Life::free` for a stale or null id.
  Life life(ActorId actor) const {
    const bool known = actor.index < identities.size() && identities[actor.index].generation == actor.generation;
    return known ? identities[actor.index].life : Life::free;
  }
  bool is_alive(ActorId actor) const { return life(actor) == Life::alive; }
  bool exists(ActorId actor) const { return is_alive(actor) || life(actor) == Life::dead; }

  /// `none` stands for the world.
  Extent& relation_extent(Slot owner) { return relation_extents[owner == none ? 0 : owner + 1]; }
  Extent relation_extent(Slot owner) const { return relation_extents[owner == none ? 0 : owner + 1]; }
  std::span<SweepCell> cells_of(std::uint32_t map) {
    return std::span(sweep_cells).subspan(std::size_t{map} * SweepMap::max_cells, sweep_maps[map].cell_count);
  }
  std::span<const SweepCell> cells_of(std::uint32_t map) const {
    return std::span(sweep_cells).subspan(std::size_t{map} * SweepMap::max_cells, sweep_maps[map].cell_count);
  }
  std::span<Contact> contacts_of(Slot slot) {
    return {contacts.data() + perceptions[slot].contacts.begin, perceptions[slot].contacts.count};
  }
  std::span<const Contact> contacts_of(Slot slot) const {
    return {contacts.data() + perceptions[slot].contacts.begin, perceptions[slot].contacts.count};
  }
  std::span<Signal> signals_of(Slot slot) {
    return {signals.data() + brain_states[slot].signals.begin, brain_states[slot].signals.count};
  }
  std::span<const Signal> signals_of(Slot slot) const {
    return {signals.data() + brain_states[slot].signals.begin, brain_states[slot].signals.count};
  }
};

/// Makes `extent` hold at least `count` rows. Its old rows are abandoned, which doubling keeps under half of the table.
template <class Row>
void make_room(Vector<Row>& table, Extent& extent, std::uint32_t count) {
  if (count <= extent.capacity) return;
  std::uint32_t capacity = 2 * extent.capacity;
  if (capacity < count) capacity = count;
  SKULK_ASSERT(extent.count <= extent.capacity && extent.begin + extent.capacity <= table.size());
  const auto begin = static_cast<std::uint32_t>(table.size());
  table.resize(table.size() + capacity);
  for (std::uint32_t i = 0; i < extent.count; ++i) table[begin + i] = table[extent.begin + i];
  extent = {begin, extent.count, capacity};
}

}  // namespace skulk
