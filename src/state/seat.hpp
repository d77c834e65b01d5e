// The two ways in which an actor's rows are found.
#pragma once

#include <cstdint>
#include <vector>

#include "base/vec.hpp"

namespace skulk {

/// An actor's index in most tables that have a row for each: the `index` of its id.
using Slot = std::uint32_t;

/// Its index in the tables that motion goes through on every tick. It changes as it walks: see motion/seating.hpp.
enum class Seat : std::uint32_t {};
inline constexpr Seat no_seat{none};

constexpr std::uint32_t index_of(Seat seat) { return static_cast<std::uint32_t>(seat); }

/// A table that cannot be indexed by a slot by mistake.
template <class Row>
struct BySeat : std::vector<Row> {
  Row& operator[](Seat seat) { return std::vector<Row>::operator[](index_of(seat)); }
  const Row& operator[](Seat seat) const { return std::vector<Row>::operator[](index_of(seat)); }
};

}  // namespace skulk
