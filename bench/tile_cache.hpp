// DetourTileCache on a 2D level, as in RecastDemo's sample of temporary obstacles.
#pragma once

#include <DetourNavMesh.h>
#include <DetourTileCache.h>
#include <DetourTileCacheBuilder.h>

#include "author/level/geometry.hpp"

namespace skulk::bench {

/// For a radius of 0.4 m, with voxels of 0.2 m and tiles of 48 voxels. Its layers are not compressed, which spares it
/// time. It exits if Detour fails.
class TileCache final : dtTileCacheCompressor, dtTileCacheMeshProcess {
 public:
  explicit TileCache(const level::TileGrid& grid);

  /// Both return once the mesh is up to date.
  dtObstacleRef add_box(Vec2 centre, Vec2 size, float degrees);
  void remove(dtObstacleRef obstacle);

 private:
  void add_tile(const level::TileGrid& grid, int column, int row);
  void settle();

  int maxCompressedSize(int size) override { return size; }
  dtStatus compress(const unsigned char* from, int size, unsigned char* to, int room, int* written) override;
  dtStatus decompress(const unsigned char* from, int size, unsigned char* to, int room, int* written) override {
    return compress(from, size, to, room, written);
  }
  void process(dtNavMeshCreateParams* params, unsigned char* areas, unsigned short* flags) override;

  dtTileCacheAlloc memory_;
  dtNavMesh mesh_;
  dtTileCache cache_;
};

}  // namespace skulk::bench
