// Works out the floor of one tile of a live mesh. The result follows from the level and its alterations alone.
#pragma once

#include <functional>
#include <memory>

#include "runtime/nav/alterations.hpp"
#include "runtime/nav/cut.hpp"
#include "runtime/nav/tile_floor.hpp"

namespace skulk::nav {

class TileBaker {
 public:
  /// `gate_lists` begin as those of `baked`, and grow.
  TileBaker(const Mesh& baked, const Alterations& alterations, Vector<std::uint32_t>& gate_lists);

  /// How far from a change the floor may differ.
  float reach() const { return 1.1F * baked_.radius() + 0.05F; }

  /// Cuts the whole baked mesh into tiles, and gives them by rising keys.
  void split(const std::function<void(TileKey key, TileFloor floor)>& take);
  /// Bakes a tile anew if changed tiles or chunks are near, and else returns false. The origins of its faces are then
  /// polygons of `heights`, which a 2D level does without.
  bool bake(TileKey key, TileFloor& floor, std::unique_ptr<Mesh>& heights);
  /// False if no obstacle touches the tile, and `result` was left alone.
  bool cut_obstacles(TileKey key, const TileFloor& floor, const Mesh* heights, TileFloor& result);

 private:
  void bake_tiles(const Box& tile);
  std::unique_ptr<Mesh> bake_chunks(const Box& tile, const Box& window);
  void cut_features(const Box& tile, const Mesh* heights);
  void finish(const Box& tile, TileFloor& floor);
  bool has_floor_between(const Mesh* heights, std::uint32_t origin, std::span<const Point> outline, float bottom,
                         float top) const;

  const Mesh& baked_;
  const Alterations& alterations_;
  const bool flat_;
  const float on_line_;
  GateLists gate_lists_;
  Vector<FeaturePart> features_;
  Cutter cutter_;
  Cutter solids_;
  FloorPacker packer_;
  CutShape shape_;
  Vector<Vec2> outline_;
  Vector<std::uint32_t> rows_;
};

}  // namespace skulk::nav
