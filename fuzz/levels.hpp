// What the targets for level readers share.
#pragma once

#include <algorithm>

#include "author/level/read.hpp"
#include "target.hpp"

namespace skulk::fuzz {

/// What baking relies on.
inline void require_sound(const level::Geometry& geometry) {
  const auto flat_in_bounds = [](const std::vector<Vec2>& points) {
    return std::all_of(points.begin(), points.end(), [](Vec2 point) { return in_bounds(lifted(point, 0)); });
  };
  const level::TileGrid& grid = geometry.grid;
  require(grid.tiles.size() == std::size_t{grid.width} * grid.height, "the grid has all its tiles");
  require(!grid.tiles.empty() || !geometry.floors.empty() || !geometry.triangles.empty(), "there is ground");
  for (const auto& floor : geometry.floors) require(flat_in_bounds(floor), "floors are in bounds");
  for (const level::Obstacle& obstacle : geometry.obstacles) {
    require(flat_in_bounds(obstacle.points), "obstacles are in bounds");
    require(obstacle.points.size() >= (obstacle.closed ? 3U : 2U), "obstacles have enough corners");
  }
  for (const Point vertex : geometry.vertices) require(in_bounds(vertex), "vertices are in bounds");
  require(geometry.triangles.size() % 3 == 0, "triangles are whole");
  for (const std::uint32_t index : geometry.triangles) require(index < geometry.vertices.size(), "indices are valid");
  for (const level::Mark& mark : geometry.marks) require(in_bounds(mark.at) && mark.radius >= 0, "marks are in bounds");
}

/// The input is the file `name`. A line `@@ OTHER` in it starts another file, such as a tileset.
inline void read_as_level(const std::string& name, std::string_view input) {
  FileContents files;
  for (std::string file = name; true;) {
    const std::size_t end = input.find("\n@@ ");
    files.emplace(file, input.substr(0, end));
    if (end == std::string_view::npos) break;
    input.remove_prefix(end + 4);
    file = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(file.size() + 1, input.size()));
  }
  const MemoryFiles provider(files);
  auto geometry = level::read_level(name, {}, provider);
  if (!geometry && geometry.error().code == ErrorCode::unknown_name) {
    geometry = level::read_level(name, {.solid = {"none"}}, provider);
  }
  if (geometry) return require_sound(*geometry);
  const auto is_named = [&](const auto& file) { return geometry.error().message.starts_with(file.first + ":"); };
  require(std::any_of(files.begin(), files.end(), is_named), "a refusal starts with its file");
}

}  // namespace skulk::fuzz
