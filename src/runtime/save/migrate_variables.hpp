// The part of a migration that carries over variables, by name and type. One that still has its old start
// value takes the new one. Each function adds a sentence for each loss.
#pragma once

#include <set>
#include <span>
#include <string>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// For actors of `sim`, which are in their old slots and have their start values.
void migrate_variables(Simulation& sim, const State& old, const SaveSymbols& symbols, std::span<const Slot> slots,
                       std::set<std::string>& losses);

/// Those that the old state lacks get their start values.
void migrate_globals(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// For the squads of `sim`, which are in their old rows. What the old state lacks gets its start value.
void migrate_squad_variables(Simulation& sim, const State& old, const SaveSymbols& symbols,
                             std::set<std::string>& losses);

/// Appends the start values of one pending spawn to `State::spawn_values`, and returns how many rows that took. The
/// pack must have a kind of that name.
std::uint32_t migrate_spawn_values(Simulation& sim, const State& old, const SaveSymbols& symbols,
                                   const SaveSymbols::KindEntry& kind, std::span<const SpawnValue> values,
                                   std::set<std::string>& losses);

/// Makes the tables of relations anew: `per_actor` variables and globals, awareness, and what has been noticed.
void migrate_relations(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

}  // namespace skulk
