// Finds an actor's squad, and a squad's living members. Derived from the state.
#pragma once

#include "runtime/state/state.hpp"

namespace skulk {

class SquadIndex {
 public:
  void reserve(std::uint32_t actors, std::size_t squads);
  void update(const State& state);

  /// Its row of `State::squads`, or `none`.
  std::uint32_t squad_of(Slot slot) const { return slot < places_.size() ? places_[slot].squad : none; }

  /// How many of its squad joined before it; `none` if it is in none.
  std::uint32_t rank_of(Slot slot) const { return slot < places_.size() ? places_[slot].rank : none; }

  /// The leader first. Empty for `none`.
  std::span<const Slot> members(std::uint32_t squad) const {
    if (squad == none || squad + 1 >= begins_.size()) return {};
    return std::span(members_).subspan(begins_[squad], begins_[squad + 1] - begins_[squad]);
  }

 private:
  struct Place {
    std::uint32_t squad = none;
    std::uint32_t rank = none;
  };

  Vector<Place> places_;  ///< By slot.
  Vector<std::uint32_t> begins_;
  Vector<Slot> members_;
};

}  // namespace skulk
