#include "recast_tiles.hpp"

#include <Recast.h>

#include <memory>

#include "runtime/base/cell_grid.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

constexpr float tile_voxel = 0.1F;
constexpr int tile_side = 256;
constexpr int tile_radius = 4;
constexpr int tile_border = tile_radius + 3;

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*free)(T*)) {
  return {object, free};
}

// Its number of polygons. `corners` has nine numbers for each triangle.
int bake_tile(const Box& box, const std::vector<float>& corners) {
  constexpr int head_room = 18;
  constexpr int step = 4;
  constexpr int side = tile_side + 2 * tile_border;
  const auto count = static_cast<int>(corners.size() / 9);
  if (count == 0) return 0;
  float low[3];
  float high[3];
  rcCalcBounds(corners.data(), 3 * count, low, high);
  low[0] = box.low.x;
  low[2] = box.low.y;
  high[0] = box.high.x;
  high[2] = box.high.y;
  std::vector<int> indices(corners.size() / 3);
  for (int i = 0; i < 3 * count; ++i) indices[i] = i;

  rcContext context(false);
  const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
  const auto field = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
  const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
  const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  std::vector<unsigned char> areas(count);
  rcMarkWalkableTriangles(&context, 45, corners.data(), 3 * count, indices.data(), count, areas.data());
  if (!rcCreateHeightfield(&context, *solid, side, side, low, high, tile_voxel, tile_voxel) ||
      !rcRasterizeTriangles(&context, corners.data(), areas.data(), count, *solid, step)) {
    return 0;
  }
  rcFilterLowHangingWalkableObstacles(&context, step, *solid);
  rcFilterLedgeSpans(&context, head_room, step, *solid);
  rcFilterWalkableLowHeightSpans(&context, head_room, *solid);
  const bool done = rcBuildCompactHeightfield(&context, head_room, step, *solid, *field) &&
                    rcErodeWalkableArea(&context, tile_radius, *field) && rcBuildDistanceField(&context, *field) &&
                    rcBuildRegions(&context, *field, tile_border, 64, 400) &&
                    rcBuildContours(&context, *field, 1.3F, 120, *contours) &&
                    rcBuildPolyMesh(&context, *contours, 6, *polygons) &&
                    rcBuildPolyMeshDetail(&context, *polygons, *field, 6 * tile_voxel, tile_voxel, *detail);
  return done ? polygons->npolys : 0;
}

}  // namespace

double recast_tiled_seconds(const level::Geometry& geometry, std::size_t stride) {
  std::vector<Box> boxes(geometry.triangles.size() / 3);
  for (std::size_t i = 0; i < geometry.triangles.size(); ++i)
    boxes[i / 3].add(geometry.vertices[geometry.triangles[i]].ground());
  const CellGrid grid(boxes, 0.25F);
  constexpr float metres = tile_side * tile_voxel;
  const Vec2 extent = grid.bounds().high - grid.bounds().low;
  const auto across = static_cast<std::size_t>(extent.x / metres) + 1;
  const std::size_t tiles = across * (static_cast<std::size_t>(extent.y / metres) + 1);

  const double start = cpu_seconds();
  int polygons = 0;
  double baked = 0;
  for (std::size_t tile = stride / 2; tile < tiles; tile += stride, ++baked) {
    const std::size_t row = tile / across;
    const Vec2 low = grid.bounds().low + Vec2{static_cast<float>(tile % across), static_cast<float>(row)} * metres;
    const Box box = Box{low, low + Vec2{metres, metres}}.grown(tile_border * tile_voxel);
    std::vector<float> corners;
    grid.each_touching(box, boxes, [&](std::size_t triangle) {
      for (std::size_t i = 0; i < 3; ++i) {
        const Point point = geometry.vertices[geometry.triangles[3 * triangle + i]];
        corners.insert(corners.end(), {point.x, point.h, point.y});
      }
    });
    polygons += bake_tile(box, corners);
  }
  return polygons > 0 ? (cpu_seconds() - start) * static_cast<double>(tiles) / baked : 0;
}

}  // namespace skulk::bench
