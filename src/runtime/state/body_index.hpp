// The two ways in which an actor's rows are found.
#pragma once

#include <cstdint>

#include "runtime/base/assert.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk {

/// An actor's index in most tables that have a row for each: the `index` of its id.
using Slot = std::uint32_t;

/// Its index in the tables that motion goes through on every tick. It changes as it walks: see
/// runtime/motion/spatial_sort.hpp.
enum class BodyIndex : std::uint32_t {};
inline constexpr BodyIndex no_body{none};

constexpr std::uint32_t index_of(BodyIndex body_index) { return static_cast<std::uint32_t>(body_index); }

/// A table that cannot be indexed by a slot by mistake.
template <class Row>
struct BodyTable : Vector<Row> {
  Row& operator[](BodyIndex body_index) {
    SKULK_ASSERT(index_of(body_index) < this->size());
    return Vector<Row>::operator[](index_of(body_index));
  }
  const Row& operator[](BodyIndex body_index) const {
    SKULK_ASSERT(index_of(body_index) < this->size());
    return Vector<Row>::operator[](index_of(body_index));
  }
};

}  // namespace skulk
