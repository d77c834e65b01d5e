// The part of a migration that carries over squads, waves and pending spawns. Each function fills its tables of `sim`,
// which are as in a world without actors, and adds a sentence for each loss.
#pragma once

#include <set>
#include <string>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

// All are for actors that are in their old slots, and have their new kinds, entries and spawners.

/// Also counts each actor into its wave.
void migrate_waves(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// Squads keep their rows, and so their ids. Their variables are left to `migrate_squad_variables`. Fails if there is
/// no room for the scene's new squads.
Status migrate_squads(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

void migrate_spawns(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

}  // namespace skulk
