#include <algorithm>

#include "runtime/nav/terrain.hpp"

namespace skulk::nav {
namespace {

// What the height of a point above a floor counts as, in metres along the ground.
float height_penalty(float above) {
  constexpr float hanging = 2;
  constexpr float sunken = 0.3F;
  if (above < 0) return -above + 3 * greater(-above - sunken, 0);
  return above / 4 + 2 * greater(above - hanging, 0);
}

// Where floors only touch, a point belongs to the one towards +x and +y, as the corner of a tile belongs to it.
template <class Accept>
std::uint32_t holder(const Mesh& mesh, Vec2 at, Accept accept) {
  std::uint32_t best = none;
  float deepest = -infinity;
  for (const std::uint32_t polygon : mesh.grid().items_at(at)) {
    if (!mesh.boxes()[polygon].touches({at, at}) || !mesh.holds(polygon, at) || !accept(polygon)) continue;
    if (mesh.depth(polygon, at) > mesh.tolerance()) return polygon;
    if (const float depth = mesh.depth(polygon, at + Vec2{0.01F, 0.01F}); depth > deepest) {
      deepest = depth;
      best = polygon;
    }
  }
  return best;
}

template <class Accept>
Location nearest_accepted(const Mesh& mesh, Point point, float reach, Accept accept) {
  if (!(reach >= 0) || !(distance_squared(point, {}) < 1e30F)) return {};
  const CellGrid& grid = mesh.grid();
  const Vec2 at = limited(point.ground(), 4 * max_coordinate);
  const float reach_squared = square(reach + mesh.tolerance());
  Location best;
  float best_score = infinity;
  const auto judge = [&](int row, int column) {
    if (row < 0 || row >= grid.rows() || column < 0 || column >= grid.columns()) return;
    for (const std::uint32_t polygon : grid.items(row, column, column)) {
      const Vec2 near = mesh.boxes()[polygon].nearest(at);
      const float least = length_squared(near - at);
      // A polygon is judged once, in the nearest of its cells.
      if (least >= best_score || least > reach_squared || grid.column(near.x) != column || grid.row(near.y) != row)
        continue;
      if (square(lesser(mesh.depth(polygon, at), 0)) >= best_score || !accept(polygon)) continue;
      const Location place = mesh.locate(polygon, mesh.clamped(polygon, at));
      const float score = length_squared(place.point.ground() - at) +
                          (mesh.flat() ? 0 : square(height_penalty(point.h - place.point.h)));
      if (score >= best_score || distance_squared(place.point, point) > reach_squared) continue;
      best = place;
      best_score = score;
    }
  };

  if (mesh.flat() && square(point.h) <= reach_squared) {
    if (const std::uint32_t polygon = holder(mesh, at, accept); polygon != none) return {lifted(at, 0), polygon};
  }
  const int column = grid.column(at.x);
  const int row = grid.row(at.y);
  const float outside = length_squared(grid.bounds().nearest(at) - at);
  judge(row, column);
  for (int ring = 1; ring < std::max(grid.columns(), grid.rows()); ++ring) {
    const float least = outside + square(static_cast<float>(ring - 1) * grid.cell_size());
    if (least >= best_score || least > reach_squared) break;
    for (int x = std::max(column - ring, 0); x <= std::min(column + ring, grid.columns() - 1); ++x) {
      judge(row - ring, x);
      judge(row + ring, x);
    }
    for (int y = std::max(row - ring + 1, 0); y < std::min(row + ring, grid.rows()); ++y) {
      judge(y, column - ring);
      judge(y, column + ring);
    }
  }
  return best;
}

}  // namespace

Location nearest(const Terrain& terrain, Point point, float reach) {
  return nearest_accepted(*terrain.mesh, point, reach, [&](std::uint32_t polygon) { return terrain.is_open(polygon); });
}

Location nearest_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point point, float reach) {
  if (terrain.islands->island(from_polygon) == none) return {};
  return nearest_accepted(*terrain.mesh, point, reach, [&](std::uint32_t polygon) {
    return terrain.islands->connects(from_polygon, polygon) && terrain.is_open(polygon) &&
           !terrain.forbids(from_polygon, polygon);
  });
}

Location nearest_where(const Terrain& terrain, Point point, float reach, const std::function<bool(Point)>& suits) {
  const Mesh& mesh = *terrain.mesh;
  return nearest_accepted(mesh, point, reach, [&](std::uint32_t polygon) {
    return terrain.is_open(polygon) && suits(mesh.locate(polygon, mesh.clamped(polygon, point.ground())).point);
  });
}

}  // namespace skulk::nav
