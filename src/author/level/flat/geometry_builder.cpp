#include "author/level/flat/geometry_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace skulk::level {
namespace {

/// The corner with the lowest x and y, if the outline is an axis-aligned square of 1 m.
std::optional<Vec2> unit_square(const std::vector<Vec2>& outline) {
  if (outline.size() != 4) return std::nullopt;
  for (std::size_t i = 0; i < 4; ++i) {
    const Vec2 side = outline[(i + 1) % 4] - outline[i];
    const bool upright = side.x == 0 || side.y == 0;
    if (!upright || length_squared(side) != 1 || outline[i] == outline[(i + 2) % 4]) return std::nullopt;
  }
  return Vec2{std::min(outline[0].x, outline[2].x), std::min(outline[0].y, outline[2].y)};
}

}  // namespace

Vec2 GeometryBuilder::rounded(Vec2d point) const {
  if (!(std::fabs(point.x) <= max_coordinate && std::fabs(point.y) <= max_coordinate)) {
    refuse(context_.path,
           fmt::format("something lies at {:g}, {:g}, past the limit of {:g} tiles from the origin", point.x, point.y,
                       max_coordinate),
           ErrorCode::limit);
  }
  // To a tenth of a millimetre, so that corners which meet in the editor still meet after a rotation.
  const auto snapped = [](double metres) { return static_cast<float>(std::round(metres * 1e4) / 1e4 + 0.0); };
  return {snapped(point.x), snapped(point.y)};
}

std::vector<Vec2> GeometryBuilder::rounded(std::span<const Vec2d> outline) {
  points_ += outline.size();
  check_limit(context_.path, points_, max_outline_points, "corners in the level's shapes");
  std::vector<Vec2> points;
  points.reserve(outline.size());
  for (const Vec2d point : outline) points.push_back(rounded(point));
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

void GeometryBuilder::floor_of_tiles(Vec2d corner, double width, double height) {
  context_.geometry.grid = floor_grid(context_.path, width, height);
  context_.geometry.grid.origin = rounded(corner);
  rounded(corner + Vec2d{width, height});
}

void GeometryBuilder::floor_within(std::span<const Vec2d> outline) {
  context_.geometry.floors.push_back(rounded(outline));
}

bool GeometryBuilder::paint(Vec2 corner, std::span<const Tile> row) {
  TileGrid& grid = context_.geometry.grid;
  const Vec2 cell = corner - grid.origin;
  if (grid.tiles.empty() || cell.x != std::floor(cell.x) || cell.y != std::floor(cell.y)) return false;
  if (cell.y < 0 || cell.y >= static_cast<float>(grid.height)) return true;
  Tile* const line = &grid.tiles[static_cast<std::size_t>(cell.y) * grid.width];
  auto column = static_cast<std::int64_t>(cell.x);
  for (const Tile tile : row) {
    if (tile != Tile::floor && column >= 0 && column < grid.width && line[column] != Tile::wall) line[column] = tile;
    ++column;
  }
  return true;
}

void GeometryBuilder::add_row(Vec2d corner, double cell_size, std::span<const Tile> row) {
  if (std::all_of(row.begin(), row.end(), [](Tile tile) { return tile == Tile::floor; })) return;
  if (cell_size == 1 && paint(rounded(corner), row)) return;
  for (std::size_t start = 0, end = 0; start < row.size(); start = end) {
    while (end < row.size() && row[end] == row[start]) ++end;
    const Vec2d run_corner = corner + Vec2d{static_cast<double>(start) * cell_size, 0};
    add_obstacle(rectangle(run_corner, Vec2d{static_cast<double>(end - start), 1} * cell_size), true, row[start]);
  }
}

void GeometryBuilder::add_obstacle(std::span<const Vec2d> outline, bool closed, Tile tile) {
  if (tile == Tile::floor) return;
  std::vector<Vec2> points = rounded(outline);
  if (closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
  if (points.size() < 2) return;
  if (const auto corner = closed ? unit_square(points) : std::nullopt; corner && paint(*corner, {&tile, 1})) {
    points_ -= 4;
    return;
  }
  const bool has_area = std::any_of(points.begin(), points.end(),
                                    [&](Vec2 point) { return cross(points[1] - points[0], point - points[0]) != 0; });
  context_.geometry.obstacles.push_back({std::move(points), closed && has_area, tile == Tile::wall});
}

bool GeometryBuilder::add_mark(std::string_view name, Vec2d at, double radius, std::span<const Vec2d> points) {
  Mark mark{std::string(name.substr(0, max_name_bytes + 1)), lifted(rounded(at), 0), rounded({radius, 0}).x};
  for (const Vec2 point : rounded(points)) mark.points.push_back(lifted(point, 0));
  const std::size_t before = context_.geometry.marks.size();
  context_.add_mark(std::move(mark));
  return context_.geometry.marks.size() > before;
}

}  // namespace skulk::level
