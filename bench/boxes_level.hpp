// The level of the reference crowd.
#pragma once

#include "author/level/geometry.hpp"
#include "runtime/base/random.hpp"

namespace skulk::bench {

/// A square of tiles with one box of 2 to 6 m in every block of 12 m. About 89% of it is floor.
inline level::Geometry boxes_level(std::uint32_t side, std::uint64_t seed = 1) {
  level::Geometry geometry;
  geometry.grid = {side, side, {}, std::vector<level::Tile>(std::size_t{side} * side)};
  Random random = Random::stream(seed, 0);
  for (std::uint32_t top = 0; top + 12 <= side; top += 12) {
    for (std::uint32_t left = 0; left + 12 <= side; left += 12) {
      const std::uint32_t width = 2 + random.below(5);
      const std::uint32_t height = 2 + random.below(5);
      const std::uint32_t x = left + 2 + random.below(9 - width);
      const std::uint32_t y = top + 2 + random.below(9 - height);
      for (std::uint32_t i = 0; i < width * height; ++i) {
        geometry.grid.tiles[std::size_t{y + i / width} * side + x + i % width] = level::Tile::wall;
      }
    }
  }
  return geometry;
}

}  // namespace skulk::bench
