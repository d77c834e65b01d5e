#include "tools/picture/flat_level.hpp"

#include <algorithm>

#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

void fill_tiles(const Panel& panel, const level::TileGrid& grid, level::Tile wanted, Color color) {
  const auto corner = [&](std::uint32_t column, std::uint32_t row) {
    return panel.place(grid.origin + Vec2{static_cast<float>(column), static_cast<float>(row)});
  };
  for (std::uint32_t row = 0; row < grid.height; ++row) {
    const level::Tile* tiles = grid.tiles.data() + static_cast<std::size_t>(row) * grid.width;
    for (std::uint32_t first = 0, end = 0; first < grid.width; first = end) {
      while (end < grid.width && tiles[end] == tiles[first]) ++end;
      if (tiles[first] == wanted) panel.drawing.fill(Rect{corner(first, row), corner(end, row + 1)}, color);
    }
  }
}

void draw_obstacles(const Panel& panel, const level::Geometry& geometry, bool stop_eyes, Color color) {
  for (const level::Obstacle& obstacle : geometry.obstacles) {
    if (obstacle.stops_eyes == stop_eyes && obstacle.closed)
      panel.drawing.fill(panel.place_all(obstacle.points), color);
  }
  for (const level::Obstacle& obstacle : geometry.obstacles) {
    if (obstacle.stops_eyes != stop_eyes || obstacle.closed) continue;
    panel.drawing.stroke(panel.place_all(obstacle.points), clamp(panel.scale * 0.1F, 1.5F, 4), color);
  }
}

}  // namespace

void draw_metres(const Panel& panel) {
  if (panel.scale < 12) return;
  const Rect view = panel.view();
  for (int x = static_cast<int>(view.low.x); static_cast<float>(x) < view.high.x; ++x) {
    const float at = panel.place(Vec2{static_cast<float>(x), 0}).x;
    panel.drawing.stroke({at, panel.frame.low.y}, {at, panel.frame.high.y}, 1, style::floor_lines);
  }
  for (int y = static_cast<int>(view.low.y); static_cast<float>(y) < view.high.y; ++y) {
    const float at = panel.place(Vec2{0, static_cast<float>(y)}).y;
    panel.drawing.stroke({panel.frame.low.x, at}, {panel.frame.high.x, at}, 1, style::floor_lines);
  }
}

void draw_flat_level(const Panel& panel, const level::Geometry& geometry) {
  const level::TileGrid& grid = geometry.grid;
  panel.drawing.fill(panel.frame, style::wall);
  const Vec2 extent{static_cast<float>(grid.width), static_cast<float>(grid.height)};
  panel.drawing.fill(Rect{panel.place(grid.origin), panel.place(grid.origin + extent)}, style::floor);
  for (const auto& outline : geometry.floors) panel.drawing.fill(panel.place_all(outline), style::floor);
  draw_metres(panel);
  fill_tiles(panel, grid, level::Tile::gap, style::gap);
  draw_obstacles(panel, geometry, false, style::gap);
  fill_tiles(panel, grid, level::Tile::wall, style::wall);
  // Covers the pale seam where wall tiles meet the wall outside.
  if (geometry.floors.empty()) {
    const Rect inside{panel.place(grid.origin), panel.place(grid.origin + extent)};
    const Rect& frame = panel.frame;
    panel.drawing.fill(Rect{frame.low, {frame.high.x, inside.low.y}}, style::wall);
    panel.drawing.fill(Rect{frame.low, {inside.low.x, frame.high.y}}, style::wall);
    panel.drawing.fill(Rect{{frame.low.x, inside.high.y}, frame.high}, style::wall);
    panel.drawing.fill(Rect{{inside.high.x, frame.low.y}, frame.high}, style::wall);
  }
  draw_obstacles(panel, geometry, true, style::wall);
}

bool has_gaps(const level::Geometry& geometry) {
  const auto& tiles = geometry.grid.tiles;
  const auto& obstacles = geometry.obstacles;
  return std::find(tiles.begin(), tiles.end(), level::Tile::gap) != tiles.end() ||
         std::any_of(obstacles.begin(), obstacles.end(), [](const auto& obstacle) { return !obstacle.stops_eyes; });
}

}  // namespace skulk::tools
