#include "runtime/nav/alterations.hpp"

#include <algorithm>

namespace skulk::nav {

Alterations::Alterations(const Ground& ground)
    : ground(ground), tiling(Tiling::of({ground.low.ground(), ground.high.ground()})) {
  if (ground.plan) tile_map.emplace(*ground.plan);
}

void Alterations::set_obstacle(std::uint32_t row, const ObstacleRow& obstacle) {
  if (row >= obstacles_.size()) {
    obstacles_.resize(row + 1);
    boxes_.resize(row + 1);
  }
  if (obstacles_[row].count > 0) tiling.each_key(boxes_[row], [&](TileKey key) { std::erase(by_tile_[key], row); });
  const auto is_opaque = [](const ObstacleRow& each) { return each.count > 0 && each.stops_eyes != 0 ? 1 : 0; };
  opaque_count_ += is_opaque(obstacle) - is_opaque(obstacles_[row]);
  obstacles_[row] = obstacle;
  boxes_[row] = obstacle.box();
  if (obstacle.count == 0) return;
  tiling.each_key(boxes_[row], [&](TileKey key) {
    Vector<std::uint32_t>& rows = by_tile_[key];
    rows.insert(std::ranges::lower_bound(rows, row), row);
  });
}

std::span<const std::uint32_t> Alterations::obstacles_in(TileKey key) const {
  const auto found = by_tile_.find(key);
  return found != by_tile_.end() ? std::span<const std::uint32_t>(found->second) : std::span<const std::uint32_t>();
}

Box Alterations::bounds() const {
  Box box{ground.low.ground(), ground.high.ground()};
  for (const Chunk& chunk : chunks) {
    if (chunk.floor->polygon_count() > 0) box.add(chunk.floor->grid().bounds());
  }
  return box;
}

bool Alterations::has_openings() const {
  return !chunks.empty() || (tile_map && tile_map->has_openings()) ||
         (!links.empty() && links.back().number >= Waypoint::first_added_link);
}

}  // namespace skulk::nav
