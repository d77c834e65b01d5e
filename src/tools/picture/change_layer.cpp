#include "tools/picture/change_layer.hpp"

#include <algorithm>

#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

Color tile_color(TileType type) {
  switch (type) {
    case TileType::wall: return style::wall;
    case TileType::gap: return style::gap;
    case TileType::floor: break;
  }
  return style::floor;
}

void stroke_dashed(const Panel& panel, const Crossing& line, Color color) {
  const int parts = static_cast<int>(clamp(distance(line[0], line[1]) * panel.scale / 4, 3, 999)) | 1;
  const auto at = [&](int part) {
    return between(line[0], line[1], static_cast<float>(part) / static_cast<float>(parts));
  };
  for (int part = 0; part < parts; part += 2) panel.stroke(at(part), at(part + 1), 1.2F, color);
}

}  // namespace

ChangeLayer::ChangeLayer(const Simulation& sim)
    : sim_(sim), tiles_(changed_tiles(sim)), links_off_(links_switched_off(sim)) {}

void ChangeLayer::add_to_legend(Legend& legend) const {
  const auto has_obstacle = [this](bool stops_eyes) {
    return std::ranges::any_of(sim_.state.obstacles, [=](const ObstacleRow& row) {
      return row.count > 0 && (row.stops_eyes != 0) == stops_eyes;
    });
  };
  if (has_obstacle(true)) legend.patch("obstacle", style::obstacle);
  if (has_obstacle(false)) legend.patch("see-through obstacle", style::open_obstacle);
  if (!tiles_.empty()) legend.line("changed tile", style::changed_tile);
  if (!links_off_.empty()) legend.line("link that is off", style::low_wall);
}

void ChangeLayer::draw_tiles(const Panel& panel) const {
  const auto square_of = [&](const ChangedTile& tile) {
    return Rect{panel.place(tile.square.low), panel.place(tile.square.high)};
  };
  // A little larger, to cover the line of a wall that was there.
  for (const TileType type : {TileType::floor, TileType::gap, TileType::wall}) {
    for (const ChangedTile& tile : tiles_) {
      if (tile.type == type)
        panel.drawing.fill(square_of(tile).grown(lesser(0.07F * panel.scale, 1.3F)), tile_color(type));
    }
  }
  for (const ChangedTile& tile : tiles_) {
    const auto [low, high] = square_of(tile).grown(-0.15F * panel.scale);
    panel.drawing.outline(std::vector<Vec2>{low, {high.x, low.y}, high, {low.x, high.y}},
                          lesser(0.06F * panel.scale, 1), style::changed_tile);
  }
}

void ChangeLayer::draw_links(const Panel& panel) const {
  for (const Crossing& link : links_off_) stroke_dashed(panel, link, style::low_wall);
}

void ChangeLayer::draw_obstacles(const Panel& panel) const {
  for (const ObstacleRow& obstacle : sim_.state.obstacles) {
    if (obstacle.count == 0 || obstacle.at.h >= panel.floor.top ||
        obstacle.at.h + obstacle.height <= panel.floor.bottom)
      continue;
    const std::vector<Vec2> outline = panel.place_all(outline_of(obstacle));
    panel.drawing.fill(outline, obstacle.stops_eyes != 0 ? style::obstacle : style::open_obstacle);
    panel.drawing.outline(outline, 1.3F, style::ink);
  }
}

}  // namespace skulk::tools
