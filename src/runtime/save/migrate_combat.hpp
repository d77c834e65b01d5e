// The part of a migration that carries over health, projectiles and pushes. Each function is for actors that are in
// their old slots, and adds a sentence for each loss.
#pragma once

#include <set>
#include <string>

#include "runtime/save/migrate_entries.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Full health, senses, and how long the dead stay. These may be worked out from variables, which must be in place.
void migrate_stats(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// Fills the empty tables of projectiles, impacts and pushes.
void migrate_blows(Simulation& sim, const State& old, const SaveSymbols& symbols, const EntryMatch& entries,
                   std::set<std::string>& losses);

}  // namespace skulk
