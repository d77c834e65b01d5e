// The part of a migration that carries over variables, by name and type. Each function adds a sentence for each loss.
#pragma once

#include <set>
#include <string>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// For the actors of `sim`, which are in their old slots and have their start values.
void migrate_variables(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// Those that the old state lacks get their start values.
void migrate_globals(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// Makes the tables of relations anew: `per_actor` variables and globals, awareness, and what has been noticed.
void migrate_relations(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

}  // namespace skulk
