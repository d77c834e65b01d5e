// All that the game has changed of a level, indexed for the live meshes and for sight.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>

#include "runtime/nav/ground.hpp"
#include "runtime/nav/tile_map.hpp"
#include "runtime/nav/tiling.hpp"

namespace skulk::nav {

class Alterations {
 public:
  struct Chunk {
    ChunkRow row;
    const Mesh* floor = nullptr;
    Box box;                  ///< Round its floor, and what it replaces.
    float lowest = infinity;  ///< Of its floor.
  };

  explicit Alterations(const Ground& ground);

  const Ground& ground;
  const Tiling tiling;
  std::optional<TileMap> tile_map;  ///< If the ground has a plan.
  Vector<Chunk> chunks;             ///< In the order in which they came.
  Vector<LinkRow> links;            ///< All that are on, the level's own too, by number.

  void set_obstacle(std::uint32_t row, const ObstacleRow& obstacle);
  std::span<const ObstacleRow> obstacles() const { return obstacles_; }
  const Box& obstacle_box(std::uint32_t row) const { return boxes_[row]; }
  /// The rows of the obstacles whose boxes touch a tile, rising.
  std::span<const std::uint32_t> obstacles_in(TileKey key) const;
  /// Whether any of them stops eyes.
  bool hides_anything() const { return opaque_count_ > 0; }

  /// Round the level and its chunks.
  Box bounds() const;
  /// Whether some walk may be shorter than on the level as it was baked.
  bool has_openings() const;

 private:
  Vector<ObstacleRow> obstacles_;
  Vector<Box> boxes_;
  int opaque_count_ = 0;
  std::unordered_map<TileKey, Vector<std::uint32_t>> by_tile_;
};

}  // namespace skulk::nav
