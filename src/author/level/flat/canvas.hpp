// Builds a 2D level's geometry, within the limits.
#pragma once

#include <span>
#include <vector>

#include "author/level/reading.hpp"

namespace skulk::level {

/// A place in pixels or metres, before it is rounded to a float.
struct Spot {
  double x = 0;
  double y = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, double scale) { return {a.x * scale, a.y * scale}; }
};

inline std::vector<Spot> rectangle(Spot corner, Spot size) {
  return {corner, {corner.x + size.x, corner.y}, corner + size, {corner.x, corner.y + size.y}};
}

/// Everything is in metres. Make the floor first.
class Canvas {
 public:
  explicit Canvas(Reading& reading) : reading_(reading) {}

  void floor_of_tiles(Spot corner, double width, double height);
  void floor_within(std::span<const Spot> outline);

  /// A row of square cells. Where those are not the grid's own, runs of them become obstacles.
  void add_row(Spot corner, double cell_size, std::span<const Tile> row);
  /// An outline with no area becomes a thin wall, and a single point is passed over.
  void add_obstacle(std::span<const Spot> outline, bool closed, Tile tile);
  /// False for one without a name that can be used.
  bool add_mark(std::string_view name, Spot at, double radius, std::span<const Spot> points);

 private:
  Vec2 rounded(Spot spot) const;
  std::vector<Vec2> rounded(std::span<const Spot> spots);
  /// False unless `corner` is that of one of the grid's cells, or of a cell beyond them.
  bool paint(Vec2 corner, std::span<const Tile> row);

  Reading& reading_;
  std::size_t points_ = 0;
};

}  // namespace skulk::level
