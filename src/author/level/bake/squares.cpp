#include "author/level/bake/squares.hpp"

#include "author/level/bake/convex.hpp"
#include "author/level/bake/tiles.hpp"
#include "author/level/bake/walls.hpp"

namespace skulk::level {

FloorOfSquare floors_of_squares(const Geometry& geometry, BodySize body, const BakeOptions& options, Fit fit) {
  if (!geometry.flat) return voxel_floors_of_squares(geometry, body, options, fit);
  const float radius = fit == Fit::generous ? 0.9F * body.radius : body.radius;
  return [walls_of = walls_of_squares(geometry, radius, options.features.way(body.way).flies)](Vec2 low, float side) {
    return convex_polygons(walls_of({to_units(low.x), to_units(low.y)}, to_units(side)));
  };
}

Box ground_bounds(const Geometry& geometry) {
  if (geometry.flat) return floor_bounds(geometry);
  Box bounds;
  for (const std::uint32_t vertex : geometry.triangles) bounds.add(geometry.vertices[vertex].ground());
  return bounds;
}

}  // namespace skulk::level
