// The part of a migration that carries over what brains remember: states, cooldowns and turns.
#pragma once

#include <set>
#include <string>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// For the actors of `sim`, which are in their old slots and have their variables, from which a cooldown or a
/// number of turns may be worked out. Adds a sentence for each loss.
void migrate_brains(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses);

/// The tick that lies as many seconds from now as `old` did at the symbol table's tick rate.
Tick retimed(Tick old, const Simulation& sim, const SaveSymbols& symbols);

/// Null if there is none: an index from a save cannot be trusted.
template <class Item, class Heap>
const Item* item_at(const std::vector<Item, Heap>& items, std::uint64_t index) {
  return index < items.size() ? &items[static_cast<std::size_t>(index)] : nullptr;
}

inline std::string quoted(const std::string& name) { return "'" + name + "'"; }

}  // namespace skulk
