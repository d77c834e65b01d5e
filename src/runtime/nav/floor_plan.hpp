// What a 2D level was baked from, kept so that a part of it can be baked again while the game runs.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/base/level_rows.hpp"
#include "runtime/base/memory.hpp"

namespace skulk::nav {

/// The floor is the grid and the outlines of floors, less the grid's solid tiles and the other outlines.
struct FloorPlan {
  enum class Outline : std::uint8_t { floor, wall, gap, thin_wall, thin_gap };

  Vec2 origin;  ///< Of tile 0, 0. Tiles are 1 m square.
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  Vector<std::uint8_t> tiles;  ///< Row by row, and four to a byte.
  Vector<Outline> outlines;
  Vector<std::uint32_t> sizes;  ///< How many points each has.
  Vector<Vec2> points;

  /// None outside the grid.
  std::optional<TileType> tile(std::int32_t x, std::int32_t y) const {
    if (static_cast<std::uint32_t>(x) >= width || static_cast<std::uint32_t>(y) >= height) return std::nullopt;
    const std::size_t index = static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x);
    return static_cast<TileType>(tiles[index / 4] >> (2 * (index % 4)) & 3);
  }
  bool is_sound() const;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, origin);
    archive.field(2, width);
    archive.field(3, height);
    archive.field(4, tiles);
    archive.field(5, outlines);
    archive.field(6, sizes);
    archive.field(7, points);
  }
};

/// How far a mesh of a 2D level keeps from walls: 2 mm less than the radius, so that a corridor exactly as wide as the
/// body keeps a strip of floor.
inline float wall_margin(float radius) { return radius - lesser(2.0F / 1024, radius / 16); }

}  // namespace skulk::nav
