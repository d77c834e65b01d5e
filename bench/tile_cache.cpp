#include "tile_cache.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "runtime/base/trig.hpp"
#include "scenes.hpp"

namespace skulk::bench {
namespace {

constexpr float cache_voxel = 0.2F;
constexpr int cache_side = 48;
constexpr int cache_radius = 2;
constexpr int cache_border = cache_radius + 3;
constexpr int cache_head_room = 9;
constexpr float cache_metres = cache_side * cache_voxel;

void expect_done(bool done) {
  if (!done) must(Error{ErrorCode::invalid_argument, "DetourTileCache has failed"});
}

}  // namespace

TileCache::TileCache(const level::TileGrid& grid) {
  const auto columns = static_cast<int>(std::ceil(static_cast<float>(grid.width) / cache_metres));
  const auto rows = static_cast<int>(std::ceil(static_cast<float>(grid.height) / cache_metres));
  const dtTileCacheParams cache{{},   cache_voxel, cache_voxel, cache_side,     cache_side, 1.8F,
                                0.4F, 0.4F,        1.3F,        columns * rows, 128};
  const dtNavMeshParams mesh{{}, cache_metres, cache_metres, columns * rows, 512};
  expect_done(dtStatusSucceed(cache_.init(&cache, &memory_, this, this)) && dtStatusSucceed(mesh_.init(&mesh)));
  for (int tile = 0; tile < columns * rows; ++tile) add_tile(grid, tile % columns, tile / columns);
}

void TileCache::add_tile(const level::TileGrid& grid, int column, int row) {
  constexpr int side = cache_side + 2 * cache_border;
  const Vec2 corner = Vec2{static_cast<float>(column * cache_side - cache_border),
                           static_cast<float>(row * cache_side - cache_border)} *
                      cache_voxel;
  const float low[] = {corner.x, 0, corner.y};
  const float high[] = {corner.x + side * cache_voxel, 4, corner.y + side * cache_voxel};
  rcContext context(false);
  rcHeightfield solid;
  expect_done(rcCreateHeightfield(&context, solid, side, side, low, high, cache_voxel, cache_voxel));
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 at = corner + Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * cache_voxel;
      if (at.x > 0 && at.y > 0 && at.x < static_cast<float>(grid.width) && at.y < static_cast<float>(grid.height) &&
          grid.tiles[static_cast<std::size_t>(at.y) * grid.width + static_cast<std::size_t>(at.x)] ==
              level::Tile::floor)
        expect_done(rcAddSpan(&context, solid, x, y, 0, 1, RC_WALKABLE_AREA, 1));
    }
  }
  const std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> field(rcAllocCompactHeightfield(),
                                                                                     rcFreeCompactHeightfield);
  const std::unique_ptr<rcHeightfieldLayerSet, void (*)(rcHeightfieldLayerSet*)> layers(rcAllocHeightfieldLayerSet(),
                                                                                        rcFreeHeightfieldLayerSet);
  expect_done(rcBuildCompactHeightfield(&context, cache_head_room, 2, solid, *field) &&
              rcErodeWalkableArea(&context, cache_radius, *field) &&
              rcBuildHeightfieldLayers(&context, *field, cache_border, cache_head_room, *layers));
  // A flat level has one layer.
  if (layers->nlayers == 0) return;
  const rcHeightfieldLayer& layer = layers->layers[0];
  const auto byte = [](int value) { return static_cast<unsigned char>(value); };
  dtTileCacheLayerHeader header{DT_TILECACHE_MAGIC,
                                DT_TILECACHE_VERSION,
                                column,
                                row,
                                0,
                                {layer.bmin[0], layer.bmin[1], layer.bmin[2]},
                                {layer.bmax[0], layer.bmax[1], layer.bmax[2]},
                                byte(layer.hmin),
                                byte(layer.hmax),
                                byte(layer.width),
                                byte(layer.height),
                                byte(layer.minx),
                                byte(layer.maxx),
                                byte(layer.miny),
                                byte(layer.maxy)};
  unsigned char* data = nullptr;
  int size = 0;
  expect_done(
      dtStatusSucceed(dtBuildTileCacheLayer(this, &header, layer.heights, layer.areas, layer.cons, &data, &size)) &&
      dtStatusSucceed(cache_.addTile(data, size, DT_COMPRESSEDTILE_FREE_DATA, nullptr)) &&
      dtStatusSucceed(cache_.buildNavMeshTilesAt(column, row, &mesh_)));
}

dtObstacleRef TileCache::add_box(Vec2 centre, Vec2 size, float degrees) {
  // It does not grow an obstacle by the body's radius itself.
  const float middle[] = {centre.x, 1, centre.y};
  const float half[] = {0.5F * size.x + 0.4F, 1, 0.5F * size.y + 0.4F};
  dtObstacleRef obstacle = 0;
  expect_done(dtStatusSucceed(cache_.addBoxObstacle(middle, half, -degrees / degrees_per_radian, &obstacle)));
  settle();
  return obstacle;
}

void TileCache::remove(dtObstacleRef obstacle) {
  expect_done(dtStatusSucceed(cache_.removeObstacle(obstacle)));
  settle();
}

void TileCache::settle() {
  for (bool is_settled = false; !is_settled;) expect_done(dtStatusSucceed(cache_.update(0, &mesh_, &is_settled)));
}

dtStatus TileCache::compress(const unsigned char* from, int size, unsigned char* to, int room, int* written) {
  *written = std::min(size, room);
  std::copy_n(from, *written, to);
  return DT_SUCCESS;
}

void TileCache::process(dtNavMeshCreateParams* params, unsigned char* /*areas*/, unsigned short* flags) {
  std::fill_n(flags, params->polyCount, 1);
}

}  // namespace skulk::bench
