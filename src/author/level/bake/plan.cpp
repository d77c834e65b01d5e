#include "author/level/bake/plan.hpp"

namespace skulk::level {

static_assert(static_cast<int>(Tile::wall) == static_cast<int>(TileType::wall) &&
              static_cast<int>(Tile::gap) == static_cast<int>(TileType::gap));

nav::FloorPlan plan_of(const Geometry& geometry) {
  using Outline = nav::FloorPlan::Outline;
  const TileGrid& grid = geometry.grid;
  nav::FloorPlan plan{grid.origin, grid.width, grid.height};
  plan.tiles.resize((grid.tiles.size() + 3) / 4);
  for (std::size_t i = 0; i < grid.tiles.size(); ++i)
    plan.tiles[i / 4] |= static_cast<std::uint8_t>(static_cast<unsigned>(grid.tiles[i]) << (2 * (i % 4)));
  const auto add = [&plan](Outline type, const std::vector<Vec2>& points) {
    plan.outlines.push_back(type);
    plan.sizes.push_back(static_cast<std::uint32_t>(points.size()));
    plan.points.insert(plan.points.end(), points.begin(), points.end());
  };
  for (const std::vector<Vec2>& floor : geometry.floors) add(Outline::floor, floor);
  for (const Obstacle& obstacle : geometry.obstacles) {
    const Outline thin = obstacle.stops_eyes ? Outline::thin_wall : Outline::thin_gap;
    add(!obstacle.closed ? thin : obstacle.stops_eyes ? Outline::wall : Outline::gap, obstacle.points);
  }
  return plan;
}

}  // namespace skulk::level
