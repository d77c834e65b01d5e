// A baked level with the state that a world would hold, and levels to bake.
#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "author/level/bake.hpp"
#include "author/level/read.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/nav/pathfinding.hpp"
#include "runtime/nav/plane.hpp"
#include "support/must.hpp"

namespace skulk::test {

/// How much nearer than its radius a body comes to the walls of a 2D level.
inline constexpr float wall_slack = 2.0F / 1024;

struct Field {
  level::Baked baked;
  nav::Islands islands;
  std::vector<std::uint32_t> gates_open;
  std::vector<float> costs;
  std::vector<Disc> discs;
  nav::Search search;

  explicit Field(level::Baked level) : baked(std::move(level)) {
    for (const nav::Gate& gate : baked.ground.features.gates) gates_open.push_back(gate.open ? 1 : 0);
    for (const nav::Area& area : baked.ground.features.areas) costs.push_back(area.cost);
    islands.update(mesh(), gates_open);
  }
  Field(const level::Geometry& geometry, float radius, const nav::Features& features = {})
      : Field(must(level::bake(geometry, {.bodies = {{radius}}, .features = features}))) {}

  const nav::Mesh& mesh() const { return baked.ground.meshes[0]; }
  nav::Terrain terrain() const { return {&mesh(), &islands, gates_open, costs, discs}; }
  Location at(Point point) const { return nav::nearest(terrain(), point, infinity); }
  nav::Path find(Point from, Point to) { return search.find(terrain(), at(from), at(to)); }
  bool sees(Point from, Point to) const { return baked.occluders.is_clear(from, to, gates_open); }

  void set_gate(std::uint32_t gate, bool open) {
    gates_open[gate] = open ? 1 : 0;
    islands.update(mesh(), gates_open);
  }
  float size() const {
    double sum = 0;
    for (std::uint32_t polygon = 0; polygon < mesh().polygon_count(); ++polygon) sum += mesh().size(polygon);
    return static_cast<float>(sum);
  }
  Location anywhere(Random& random) const {
    const float x = random.between(baked.ground.low.x, baked.ground.high.x);
    const float y = random.between(baked.ground.low.y, baked.ground.high.y);
    return at({x, y, random.between(baked.ground.low.h, baked.ground.high.h)});
  }

  /// Whether a body can go straight from each waypoint to the next.
  bool can_follow(Location from, const nav::Path& path) const {
    bool by_link = false;
    for (const Waypoint& waypoint : path.waypoints) {
      if (!by_link && nav::cast(terrain(), from, waypoint.at).blocked) return false;
      from = mesh().locate(waypoint.polygon, waypoint.at);
      by_link = waypoint.link != none;
    }
    return true;
  }
};

inline level::Geometry grid(std::string_view rows) { return must(level::read_grid(rows)); }

inline std::vector<Vec2> box(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

inline level::Geometry room(float width, float height) {
  level::Geometry geometry;
  geometry.floors = {box({}, {width, height})};
  return geometry;
}

inline level::Geometry random_tiles(Random& random, std::uint32_t side, float share, Vec2 origin = {}) {
  level::Geometry geometry;
  geometry.grid = {side, side, origin};
  for (std::uint32_t i = 0; i < side * side; ++i) {
    geometry.grid.tiles.push_back(random.unit() < share ? level::Tile::wall : level::Tile::floor);
  }
  return geometry;
}

inline std::vector<Vec2> random_outline(Random& random, Vec2 origin, float side, std::uint32_t points) {
  const float x = random.between(0, side);
  const Vec2 centre = origin + Vec2{x, random.between(0, side)};
  std::vector<Vec2> outline;
  for (std::uint32_t i = 0; i < points; ++i) {
    const Vec2 way = direction_of((static_cast<float>(i) + random.unit()) * 360 / static_cast<float>(points));
    outline.push_back(centre + way * random.between(0.5F, 4));
  }
  return outline;
}

/// Slanted, concave and overlapping obstacles, and thin walls.
inline level::Geometry random_shapes(Random& random, float side, int count, Vec2 origin = {}) {
  level::Geometry geometry;
  geometry.floors = {box(origin, origin + Vec2{side, side})};
  for (int i = 0; i < count; ++i) {
    const std::uint32_t points = 3 + random.below(5);
    geometry.obstacles.push_back({random_outline(random, origin, side, points), i % 4 != 0});
  }
  return geometry;
}

/// Levels of both kinds in turn, every third of them far from the origin.
inline level::Geometry random_level(Random& random, int number) {
  const Vec2 origin = number % 3 == 2 ? Vec2{3000, -4000} : Vec2{};
  return number % 2 == 0 ? random_tiles(random, 24, 0.2F, origin) : random_shapes(random, 36, 24, origin);
}

/// Wound as a file would have it.
inline void add_quad(level::Geometry& geometry, Point a, Point b, Point c, Point d) {
  geometry.flat = false;
  const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
  geometry.vertices.insert(geometry.vertices.end(), {a, b, c, d});
  geometry.triangles.insert(geometry.triangles.end(), {first, first + 2, first + 1, first, first + 3, first + 2});
}

/// Rises from `low.h` to `high.h` along x.
inline void add_ramp(level::Geometry& geometry, Point low, Point high) {
  add_quad(geometry, low, {high.x, low.y, high.h}, high, {low.x, high.y, low.h});
}

inline Point on_hills(float x, float y) { return {x, y, 1.5F * direction_of(x * 24).y * direction_of(y * 20).x}; }

/// A square of rolling ground, with a vertex every `step` metres.
inline level::Geometry hills(int side, int step = 1) {
  level::Geometry geometry;
  const auto at = [](int x, int y) { return on_hills(static_cast<float>(x), static_cast<float>(y)); };
  for (int y = 0; y < side; y += step) {
    for (int x = 0; x < side; x += step)
      add_quad(geometry, at(x, y), at(x + step, y), at(x + step, y + step), at(x, y + step));
  }
  return geometry;
}

/// The polygons of a baked mesh, as an engine would export them.
inline level::Geometry exported(const nav::Mesh& mesh, bool flat) {
  level::Geometry geometry;
  geometry.flat = flat;
  geometry.walkable = true;
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    for (std::uint32_t i = 2; i < mesh.corner_count(polygon); ++i) {
      for (const std::uint32_t corner : {0U, i - 1, i}) {
        geometry.triangles.push_back(static_cast<std::uint32_t>(geometry.vertices.size()));
        geometry.vertices.push_back(mesh.corner(polygon, corner));
      }
    }
  }
  return geometry;
}

/// A floor of 20 by 10 m, and 3 m above its far half another, reached by stairs or a ramp along the edge y = 0.
inline level::Geometry two_floors(bool stairs) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {20, 10, 0});
  add_ramp(geometry, {10, 0, 3}, {20, 10, 3});
  if (!stairs) add_ramp(geometry, {4, 0, 0}, {10, 3, 3});
  for (int step = 0; stairs && step < 15; ++step) {
    const float x = 4 + 0.4F * static_cast<float>(step);
    const float h = 0.2F * static_cast<float>(step + 1);
    add_ramp(geometry, {x, 0, h - 0.2F}, {x, 3, h});
    add_ramp(geometry, {x, 0, h}, {x + 0.4F, 3, h});
  }
  return geometry;
}

}  // namespace skulk::test
