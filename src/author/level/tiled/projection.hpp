// From the editor's screen to the ground. Whatever a map's orientation, a cell covers one square metre.
#pragma once

#include <cstdint>
#include <vector>

#include "author/level/flat/geometry_builder.hpp"
#include "author/level/markup/document.hpp"

namespace skulk::level::tiled {

/// A map of the plane, given by where it takes the two axes and the origin.
struct Affine {
  Vec2d x{1, 0};
  Vec2d y{0, 1};
  Vec2d origin;

  Vec2d operator()(Vec2d point) const { return origin + x * point.x + y * point.y; }
  /// First `inner`, then this.
  Affine operator*(const Affine& inner) const {
    return {(*this)(inner.x) - origin, (*this)(inner.y) - origin, (*this)(inner.origin)};
  }
  Affine inverse() const;

  static Affine shift(Vec2d by) { return {{1, 0}, {0, 1}, by}; }
  static Affine scaling(double across, double down) { return {{across, 0}, {0, down}}; }
  /// Clockwise on the screen.
  static Affine rotation(double degrees);
  /// From the coordinates of objects to the screen, for isometric cells of that size.
  static Affine isometric(Vec2d cell);
};

/// Columns and rows, the last ones included.
struct CellRange {
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t right = -1;
  std::int64_t bottom = -1;
};

class Projection {
 public:
  explicit Projection(Item map);

  /// Otherwise cells are staggered diamonds or hexagons, and the level has no tile grid.
  bool has_square_cells() const { return !staggered_; }

  /// The lower left corner of the box around a cell, on the screen. The editor draws a tile from there.
  Vec2d tile_anchor(std::int64_t column, std::int64_t row) const;
  /// Of a staggered cell, on the screen.
  std::vector<Vec2d> cell_outline(std::int64_t column, std::int64_t row) const;
  std::vector<Vec2d> outline_of(CellRange cells) const;

  Vec2d tile_size;
  bool isometric = false;
  bool hexagonal = false;
  Affine screen_from_object;
  Affine ground_from_screen;

 private:
  void set_up_staggered(Item map);
  /// Corners count clockwise from the top. Lines and places are rows and columns, or the reverse if columns are
  /// staggered.
  Vec2d corner(std::int64_t place, std::int64_t line, int which) const;

  Affine screen_from_cell_;
  bool staggered_ = false;
  bool columns_staggered_ = false;
  bool even_shifted_ = false;
  double half_cell_ = 0;  ///< Along a line.
  double slope_ = 0;      ///< The extent across a line of a cell's slanted edge.
  double side_ = 0;
};

}  // namespace skulk::level::tiled
