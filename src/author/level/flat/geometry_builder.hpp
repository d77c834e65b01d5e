// Builds a 2D level's geometry, within the limits.
#pragma once

#include <span>
#include <vector>

#include "author/level/read_context.hpp"

namespace skulk::level {

/// A position in pixels or metres, before it is rounded to a float.
struct Vec2d {
  double x = 0;
  double y = 0;

  friend Vec2d operator+(Vec2d a, Vec2d b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec2d operator-(Vec2d a, Vec2d b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec2d operator*(Vec2d a, double scale) { return {a.x * scale, a.y * scale}; }
};

inline std::vector<Vec2d> rectangle(Vec2d corner, Vec2d size) {
  return {corner, {corner.x + size.x, corner.y}, corner + size, {corner.x, corner.y + size.y}};
}

/// Everything is in metres. Make the floor first.
class GeometryBuilder {
 public:
  explicit GeometryBuilder(ReadContext& context) : context_(context) {}

  void floor_of_tiles(Vec2d corner, double width, double height);
  void floor_within(std::span<const Vec2d> outline);

  /// A row of square cells. Where those are not the grid's own, runs of them become obstacles.
  void add_row(Vec2d corner, double cell_size, std::span<const Tile> row);
  /// An outline with no area becomes a thin wall, and a single point is ignored.
  void add_obstacle(std::span<const Vec2d> outline, bool closed, Tile tile);
  /// False if the name is empty or too long.
  bool add_mark(std::string_view name, Vec2d at, double radius, std::span<const Vec2d> points);

 private:
  Vec2 rounded(Vec2d point) const;
  std::vector<Vec2> rounded(std::span<const Vec2d> outline);
  /// False unless `corner` is that of one of the grid's cells, or of a cell beyond them.
  bool paint(Vec2 corner, std::span<const Tile> row);

  ReadContext& context_;
  std::size_t points_ = 0;
};

}  // namespace skulk::level
