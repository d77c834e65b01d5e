// The part of a migration that follows edits to the scene's `actors`.
#pragma once

#include <vector>

#include "runtime/save/save_symbols.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Which of a pack's `actors` each old entry has become. The kind must be the same. Then the name decides, then the
/// place, which finds an entry that was renamed, and last the order among unnamed entries, which finds one that was
/// moved.
class EntryMatch {
 public:
  EntryMatch(const SaveSymbols& symbols, const PackData& data);

  /// `none` if it is gone, or if there never was such an entry.
  std::uint32_t heir_of(std::uint32_t old) const { return old < heirs_.size() ? heirs_[old] : none; }
  /// How many actors each entry and spawner places that the old scene did not.
  std::vector<std::uint32_t> new_actors() const;
  /// For each slot, whether its entry is gone or has too low a count now. The dead go first, and then the youngest.
  std::vector<bool> surplus_actors(const State& old) const;
  /// Gives an actor the new place, facing and scale of its entry, wherever it still has the old ones.
  void follow_placement(State& state, Slot slot, std::uint32_t old) const;

 private:
  template <class KeyOf>
  void match_by(KeyOf key_of);

  const SaveSymbols& symbols_;
  const SceneDef& scene_;
  std::vector<SaveSymbols::ActorEntry> present_;
  std::vector<std::uint32_t> heirs_;
  std::vector<std::uint32_t> forebears_;
};

}  // namespace skulk
