#include "runtime/save/migrate_groups.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "runtime/save/migrate_brains.hpp"
#include "runtime/save/migrate_variables.hpp"
#include "runtime/sim/squads.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {
namespace {

/// With nobody counted into it yet.
Waves carried_over(const Waves& old, const BuiltSpawner& spawner, const Simulation& sim, const SaveSymbols& symbols) {
  const Tick now = sim.state.now();
  const bool counts_time = spawner.is_timed && old.triggered_at != never;
  return {.cleared = old.cleared,
          .released = old.released,
          .ready_at = std::min(retimed(old.ready_at, sim, symbols), later(now, spawner.interval)),
          .triggered_at = counts_time ? std::min(retimed(old.triggered_at, sim, symbols), now) : never};
}

void count_into_waves(State& state, const State& old) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> were_overtaken;
  for (const Waves& waves : old.overtaken_waves) were_overtaken.emplace(waves.spawner, waves.cleared + 1);
  for (const Slot slot : state.living) {
    Identity& identity = state.identities[slot];
    if (identity.in_wave == 0) continue;
    Waves& waves = encounter::wave_of(state, identity);
    const bool has_lost_its_wave =
        waves.spawner == none && were_overtaken.contains({old.identities[slot].spawner, identity.in_wave});
    // Older saves have 1 for whichever wave is running.
    identity.in_wave = has_lost_its_wave ? 0 : waves.cleared + 1;
    if (identity.in_wave != 0) ++waves.standing;
  }
}

/// The index of the scene's squad that has the name of an old one, or `none`.
std::uint32_t squad_named_as(const PackData& data, const SaveSymbols& symbols, std::uint32_t old) {
  const SaveSymbols::SquadEntry* entry = item_at(symbols.squads, old);
  return entry != nullptr ? index_by_name(data.scene.squads, entry->name) : none;
}

/// If an edit has changed the `squad` of the actor's entry or spawner: its row now, or `none`.
std::optional<std::uint32_t> edited_squad(const Simulation& sim, const State& old, const SaveSymbols& symbols,
                                          Slot slot) {
  const Identity& identity = sim.state.identities[slot];
  const std::string* was = nullptr;
  const std::string* is = nullptr;
  if (identity.named != none) {
    was = &symbols.actors[old.identities[slot].named].squad;
    is = &sim.data.scene.actors[identity.named].squad;
  } else if (identity.spawner != none) {
    was = item_at(symbols.spawner_squads, old.identities[slot].spawner);
    is = &sim.data.scene.spawners[identity.spawner].squad;
  }
  if (is == nullptr || (was != nullptr ? *was == *is : is->empty())) return std::nullopt;
  const std::uint32_t named = index_by_name(sim.data.scene.squads, *is);
  return named != none ? sim.state.named_squads[named] : none;
}

}  // namespace

void migrate_waves(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  for (std::size_t i = 0; i < std::min(symbols.spawners.size(), old.waves.size()); ++i) {
    const std::uint32_t index = index_by_name(sim.data.scene.spawners, symbols.spawners[i]);
    if (index == none) losses.insert("the spawner " + quoted(symbols.spawners[i]) + " is gone; its actors stay");
    if (index != none) state.waves[index] = carried_over(old.waves[i], sim.data.spawners[index], sim, symbols);
  }
  std::vector<std::size_t> overtaken(state.waves.size());
  for (const Waves& waves : old.overtaken_waves) {
    const std::string* name = item_at(symbols.spawners, waves.spawner);
    const std::uint32_t index = name != nullptr ? index_by_name(sim.data.scene.spawners, *name) : none;
    if (index == none) continue;
    const BuiltSpawner& spawner = sim.data.spawners[index];
    if (spawner.is_timed && spawner.wave(waves) != nullptr && overtaken[index]++ < spawner.waves.size()) {
      state.overtaken_waves.emplace_back(carried_over(waves, spawner, sim, symbols)).spawner = index;
    } else {
      losses.insert("a wave of " + quoted(*name) + " that a timed one had overtaken ends; its actors stay");
    }
  }
  count_into_waves(state, old);
}

Status migrate_squads(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  if (std::uint64_t{sim.setup.squad_words} * old.squads.size() > limits::memory_words)
    return Error{ErrorCode::limit, "the variables of the world's squads would pass the limit of 1 GiB"};
  state.squads = old.squads;
  state.squad_memory.resize(state.squads.size() * sim.setup.squad_words);
  state.named_squads.resize(sim.data.scene.squads.size(), none);
  for (std::uint32_t row = 0; row < state.squads.size(); ++row) {
    Squad& squad = state.squads[row];
    const std::uint32_t was = std::exchange(squad.named, none);
    if (squad.is_in_use == 0 || was >= symbols.squads.size()) continue;
    const std::uint32_t named = squad_named_as(sim.data, symbols, was);
    if (named != none && state.named_squads[named] == none) {
      squad.named = named;
      state.named_squads[named] = row;
    } else {
      losses.insert("the squad " + quoted(symbols.squads[was].name) +
                    " is no longer in the scene, and goes on without a name");
    }
  }
  if (Status made = make_named_squads(sim); !made) return made;

  for (const SquadMember& member : old.squad_members) {
    if (state.is_alive(member.actor) && !edited_squad(sim, old, symbols, member.actor.index))
      enlist_in_squad(sim, member.actor.index, member.squad);
  }
  for (const Slot slot : state.living) {
    const std::optional<std::uint32_t> squad = edited_squad(sim, old, symbols, slot);
    if (squad && state.identities[slot].life == Life::alive) enlist_in_squad(sim, slot, *squad);
  }
  return {};
}

void migrate_spawns(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  std::span<const SpawnValue> rest = old.spawn_values;
  for (PendingSpawn row : old.spawns) {
    const std::span<const SpawnValue> values = rest.first(row.values);
    rest = rest.subspan(row.values);
    const SaveSymbols::KindEntry* kind = item_at(symbols.kinds, row.kind);
    if (kind == nullptr) continue;
    const auto lose = [&](const std::string& how) {
      losses.insert("actors of the kind " + quoted(kind->name) + " were about to appear, and " + how);
    };
    row.kind = index_by_name(sim.setup.kinds, kind->name);
    const std::uint32_t room = row.kind != none ? room_to_spawn(state, sim.setup, row.kind) : 0;
    if (room < row.count) lose(row.kind == none ? "the kind is gone" : "its pool has too little room now");
    row.count = std::min(row.count, room);
    if (row.count == 0) continue;
    const std::uint32_t squad = squad_named_as(sim.data, symbols, row.squad);
    if (std::exchange(row.squad, squad) != none && squad == none) lose("their squad is gone");
    if (sim.setup.flat) row.at.h = 0;
    row.values = migrate_spawn_values(sim, old, symbols, *kind, values, losses);
    state.pools[row.kind].pending += row.count;
    state.spawns.push_back(row);
  }
}

}  // namespace skulk
