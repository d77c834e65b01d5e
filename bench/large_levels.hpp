// 3D levels and ready meshes of any size, for the rows on baking.
#pragma once

#include <cmath>

#include "author/level/geometry.hpp"
#include "runtime/base/random.hpp"

namespace skulk::bench {

inline void add_face(level::Geometry& geometry, Point a, Point b, Point c, Point d) {
  const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
  geometry.vertices.insert(geometry.vertices.end(), {a, b, c, d});
  geometry.triangles.insert(geometry.triangles.end(), {first, first + 2, first + 1, first, first + 3, first + 2});
}

inline void add_wall(level::Geometry& geometry, Vec2 from, Vec2 to, float bottom, float top) {
  add_face(geometry, lifted(from, bottom), lifted(to, bottom), lifted(to, top), lifted(from, top));
}

/// A floor that rises along x from `low` to `high`.
inline void add_slope(level::Geometry& geometry, Point low, Point high) {
  add_face(geometry, low, {high.x, low.y, high.h}, high, {low.x, high.y, low.h});
}

inline Point on_terrain(Vec2 at) {
  return lifted(at, 12 * std::sin(at.x / 61) * std::cos(at.y / 47) + 1.5F * std::sin(at.x / 9 + at.y / 13));
}

/// A grid of `squares` by `squares` on the terrain, of which a share is left out.
inline level::Geometry terrain_grid(float side, std::uint32_t squares, float holes = 0) {
  level::Geometry geometry;
  geometry.flat = false;
  const float step = side / static_cast<float>(squares);
  for (std::uint32_t y = 0; y <= squares; ++y) {
    for (std::uint32_t x = 0; x <= squares; ++x)
      geometry.vertices.push_back(on_terrain(Vec2{static_cast<float>(x), static_cast<float>(y)} * step));
  }
  Random random = Random::stream(1, 0);
  for (std::uint32_t i = 0; i < squares * squares; ++i) {
    if (random.unit() < holes) continue;
    const std::uint32_t a = i + i / squares;
    const std::uint32_t b = a + squares + 1;
    geometry.triangles.insert(geometry.triangles.end(), {a, b + 1, a + 1, a, b, b + 1});
  }
  return geometry;
}

struct Village {
  level::Geometry geometry;
  std::vector<Vec2> yards;  ///< Their middles.
};

/// Hills with a triangle to every 4 m², and a walled yard of 6 by 6 m with a door of 1.1 m in each square of `spacing`.
inline Village village(float side, float spacing) {
  Village made{terrain_grid(side, static_cast<std::uint32_t>(std::lround(side / 2.825F)))};
  Random random = Random::stream(2, 0);
  const auto count = static_cast<int>(std::lround(side / spacing));
  const float step = side / static_cast<float>(count);
  for (int i = 0; i < count * count; ++i) {
    const int row = i / count;
    const float x = static_cast<float>(i % count) * step + random.between(5, step - 5);
    const Vec2 middle{x, static_cast<float>(row) * step + random.between(5, step - 5)};
    const Vec2 corners[] = {{0.55F, -3}, {3, -3}, {3, 3}, {-3, 3}, {-3, -3}, {-0.55F, -3}};
    const float ground = on_terrain(middle).h;
    for (int k = 0; k < 5; ++k)
      add_wall(made.geometry, middle + corners[k], middle + corners[k + 1], ground - 3, ground + 5);
    made.yards.push_back(middle);
  }
  return made;
}

/// Storeys of 30 by 30 m with pillars, 3 m apart. With `ramps`, one leads from each to the next.
inline level::Geometry tower(int storeys, bool ramps) {
  level::Geometry geometry;
  geometry.flat = false;
  for (int storey = 0; storey < storeys; ++storey) {
    const float h = 3 * static_cast<float>(storey);
    add_slope(geometry, {0, 0, h}, {30, 27, h});
    add_slope(geometry, {0, 27, h}, {10, 30, h});
    add_slope(geometry, {20, 27, h}, {30, 30, h});
    if (ramps) add_slope(geometry, {10, 27, h}, {20, 30, h + 3});
    for (int i = 0; i < 16; ++i) {
      const int row = i / 4;
      const Vec2 at{4 + 7 * static_cast<float>(i % 4), 3 + 6 * static_cast<float>(row)};
      const Vec2 corners[] = {{0, 0}, {0.6F, 0}, {0.6F, 0.6F}, {0, 0.6F}, {0, 0}};
      for (int k = 0; k < 4; ++k) add_wall(geometry, at + corners[k], at + corners[k + 1], h, h + 2.9F);
    }
  }
  return geometry;
}

/// Tiles of which a share is wall, at random.
inline level::Geometry noise_level(std::uint32_t side, float share) {
  level::Geometry geometry;
  geometry.grid = {side, side};
  Random random = Random::stream(3, 0);
  for (std::uint32_t i = 0; i < side * side; ++i)
    geometry.grid.tiles.push_back(random.unit() < share ? level::Tile::wall : level::Tile::floor);
  return geometry;
}

}  // namespace skulk::bench
