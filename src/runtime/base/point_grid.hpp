// Sorts points by the square cell that they lie in, so that those near a place are a few runs of one array.
#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk {

/// The grid wraps round in both directions: its size follows the number of points and not the level's extent. A run can
/// therefore hold far points too, and callers test distances themselves.
class PointGrid {
 public:
  explicit PointGrid(float cell_size) : cells_per_metre_(1 / cell_size) {}

  void reserve(std::uint32_t points) { ends_.reserve((std::size_t{1} << (2 * bits_for(points))) + 1); }

  /// To sort: `clear`, `count` each point's cell, `close`, then `place` them in the same order.
  void clear(std::uint32_t points) {
    bits_ = bits_for(points);
    ends_.assign((std::size_t{1} << (2 * bits_)) + 1, 0);
  }
  std::uint32_t cell(Vec2 at) const { return ((line(at.y) & mask()) << bits_) | (line(at.x) & mask()); }
  /// Gives what `cell` does for points that are `in_bounds`, faster, until the next `clear`.
  auto cell_finder() const {
    return [scale = cells_per_metre_, bits = bits_, mask = mask()](Vec2 at) {
      const auto column = static_cast<std::uint32_t>(static_cast<std::int32_t>(at.x * scale + 32768));
      const auto row = static_cast<std::uint32_t>(static_cast<std::int32_t>(at.y * scale + 32768));
      return (row & mask) << bits | (column & mask);
    };
  }
  void count(std::uint32_t cell) { ++ends_[cell + 1]; }
  void close() {
    std::uint32_t total = 0;
    for (std::uint32_t& end : ends_) {
      const std::uint32_t held = end;
      end = total;
      total += held;
    }
  }
  /// The point's index in the sorted order.
  std::uint32_t place(std::uint32_t cell) { return ends_[cell + 1]++; }

  /// Calls `visit(begin, end)` for runs that together hold every point within `range` of `centre`, none twice.
  template <class Visit>
  void runs(Vec2 centre, float range, Visit&& visit) const {
    const std::uint32_t side = mask() + 1;
    const std::uint32_t left = line(centre.x - range);
    const std::uint32_t top = line(centre.y - range);
    const std::uint32_t columns = std::min(line(centre.x + range) - left + 1, side);
    const std::uint32_t rows = std::min(line(centre.y + range) - top + 1, side);
    const std::uint32_t first = left & mask();
    const std::uint32_t unwrapped = std::min(columns, side - first);
    for (std::uint32_t row = top; row < top + rows; ++row) {
      const std::uint32_t* ends = ends_.data() + ((row & mask()) << bits_);
      visit(ends[first], ends[first + unwrapped]);
      if (unwrapped < columns) visit(ends[0], ends[columns - unwrapped]);
    }
  }

 private:
  static std::uint32_t bits_for(std::uint32_t points) {
    std::uint32_t bits = 2;
    while ((std::uint64_t{1} << (2 * bits)) < points) ++bits;
    return bits;
  }
  std::uint32_t mask() const { return (1U << bits_) - 1; }
  std::uint32_t line(float coordinate) const {
    return static_cast<std::uint32_t>(
        static_cast<std::int32_t>(clamp(coordinate * cells_per_metre_ + 32768, 0, 65536)));
  }

  float cells_per_metre_;
  std::uint32_t bits_ = 0;
  Vector<std::uint32_t> ends_ = {0, 0};
};

}  // namespace skulk
