// The square tiles in which a level is changed. Each holds all the floors above it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "runtime/base/cell_grid.hpp"

namespace skulk::nav {

/// Keys rise along x, and then along y.
using TileKey = std::uint32_t;

struct Tiling {
  /// The lines between tiles keep clear of round figures, where walls and the borders of chunks tend to lie.
  static constexpr float offset = 3.0F / 64;
  static constexpr std::uint32_t row_step = 1U << 16;

  float size = 8;  ///< A power of two.

  /// Tiles grow so that a level has 65,536 at most.
  static Tiling of(const Box& bounds) {
    Tiling tiling;
    while ((bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y) > 65536 * square(tiling.size))
      tiling.size *= 2;
    return tiling;
  }

  static std::uint32_t column(TileKey key) { return key % row_step; }
  static std::uint32_t row(TileKey key) { return key / row_step; }
  TileKey key_at(Vec2 at) const { return index(at.y) * row_step + index(at.x); }
  Box box(TileKey key) const {
    return {{line(column(key)), line(row(key))}, {line(column(key) + 1), line(row(key) + 1)}};
  }
  /// All the tiles that a box touches.
  Box cover(const Box& inner) const { return {box(key_at(inner.low)).low, box(key_at(inner.high)).high}; }
  template <class Use>
  void each_key(const Box& box, Use use) const {
    for (std::uint32_t y = index(box.low.y); y <= index(box.high.y); ++y) {
      for (std::uint32_t x = index(box.low.x); x <= index(box.high.x); ++x) use(y * row_step + x);
    }
  }

  /// For each tile that a line passes through, and a few beside it.
  template <class Use>
  void each_key_along(Vec2 from, Vec2 to, Use use) const {
    if (from.y > to.y) std::swap(from, to);
    const auto x_at = [&](float y) { return from.x + (to.x - from.x) * clamp((y - from.y) / (to.y - from.y), 0, 1); };
    for (std::uint32_t y = index(from.y), last = index(to.y); y <= last; ++y) {
      const float start = y == index(from.y) ? from.x : x_at(line(y));
      const float end = y == last ? to.x : x_at(line(y + 1));
      for (std::uint32_t x = index(lesser(start, end) - 0.01F); x <= index(greater(start, end) + 0.01F); ++x)
        use(y * row_step + x);
    }
  }

 private:
  static constexpr double middle = 0x8000;

  std::uint32_t index(float at) const {
    return static_cast<std::uint32_t>(
        std::floor((double{clamp(at, -2 * max_coordinate, 2 * max_coordinate)} - offset) / size) + middle);
  }
  float line(std::uint32_t number) const { return static_cast<float>((number - middle) * size + offset); }
};

}  // namespace skulk::nav
