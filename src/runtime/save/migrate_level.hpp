// Carries what the game has changed of the level over to another pack.
#pragma once

#include <set>
#include <string>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Once the actors have their new kinds, and before any is put on the floor. The tables are empty until then.
void migrate_level(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// Takes over a world whose scene is the same, and whose level is another. Every action goes on. Obstacles and links
/// stay, and tiles and chunks go with the level that they were changes of.
LoadReport move_to_level(Simulation& fresh, const State& old);

}  // namespace skulk
