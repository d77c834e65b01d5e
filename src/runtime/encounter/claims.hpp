// Points that actors have taken for themselves, such as places of cover. An actor holds at most one.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/state/state.hpp"

namespace skulk::encounter {

/// Keeps `State::claims`, and an index of them by place and by owner.
class Claims {
 public:
  explicit Claims(State& state) : state_(state) {}

  void reserve(std::uint32_t actors);
  /// After the state was replaced.
  void rebuild();

  /// Whether another actor's claim leaves this one no room there, or is nearer than `apart`.
  bool is_claimed(Slot slot, Point at, float apart = 0) const;
  bool holds(Slot slot, Point at) const { return row_of(slot) != none && state_.claims[row_of(slot)].at == at; }

  /// Gives the point to the actor in place of its last, unless it has been claimed meanwhile.
  void claim(Slot slot, Point at, float apart = 0);
  void drop_departed();

 private:
  std::uint32_t row_of(Slot slot) const { return slot < rows_.size() ? rows_[slot] : none; }
  std::size_t bucket(std::int32_t column, std::int32_t row) const;
  std::uint32_t& first_at(Point at);
  void link(std::uint32_t row);

  State& state_;
  Vector<std::uint32_t> rows_;    ///< For each slot.
  Vector<std::uint32_t> firsts_;  ///< A hash table of square cells, each with a chain of rows.
  Vector<std::uint32_t> nexts_;
};

}  // namespace skulk::encounter
