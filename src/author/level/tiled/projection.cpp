#include "author/level/tiled/projection.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "author/files/text.hpp"

namespace skulk::level::tiled {

Affine Affine::inverse() const {
  const double scale = 1 / (x.x * y.y - x.y * y.x);
  const Affine linear{Vec2d{y.y, -x.y} * scale, Vec2d{-y.x, x.x} * scale};
  return linear * shift(origin * -1);
}

Affine Affine::rotation(double degrees) {
  const double angle = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
}

Affine Affine::isometric(Vec2d cell) {
  // Objects count a cell's height in pixels along both of its edges.
  const double across = cell.x / cell.y / 2;
  return {{across, 0.5}, {-across, 0.5}, {cell.x / 2, 0}};
}

Projection::Projection(Item map)
    : tile_size{static_cast<double>(map["tilewidth"].whole(1, 1 << 20)),
                static_cast<double>(map["tileheight"].whole(1, 1 << 20))} {
  const std::string_view orientation = map["orientation"] ? map["orientation"].text() : "orthogonal";
  isometric = orientation == "isometric";
  hexagonal = orientation == "hexagonal";
  if (hexagonal || orientation == "staggered") {
    set_up_staggered(map);
    return;
  }
  if (isometric) {
    screen_from_object = Affine::isometric(tile_size);
  } else if (orientation == "oblique") {
    // The pixels by which each row moves across, and each column down.
    const Vec2d skew{map["skewx"].number_or(0), map["skewy"].number_or(0)};
    if (skew.x * skew.y == tile_size.x * tile_size.y) map["skewx"].refuse("with this skew, the cells have no area");
    screen_from_object = {{1, skew.y / tile_size.x}, {skew.x / tile_size.y, 1}};
  } else if (orientation != "orthogonal") {
    map["orientation"].refuse("the orientation " + in_quotes(orientation) +
                              " is not known; skulk reads orthogonal, isometric, staggered, hexagonal and oblique");
  }
  screen_from_cell_ = screen_from_object * Affine::scaling(isometric ? tile_size.y : tile_size.x, tile_size.y);
  ground_from_screen = screen_from_cell_.inverse();
}

void Projection::set_up_staggered(Item map) {
  staggered_ = true;
  columns_staggered_ = map["staggeraxis"].text() == "x";
  even_shifted_ = map["staggerindex"].text() == "even";
  const Vec2d size = columns_staggered_ ? Vec2d{tile_size.y, tile_size.x} : tile_size;
  if (hexagonal && map["hexsidelength"]) {
    side_ = static_cast<double>(map["hexsidelength"].whole(0, static_cast<std::int64_t>(size.y)));
  }
  // The editor works in whole pixels.
  half_cell_ = std::floor(size.x / 2);
  slope_ = std::floor((size.y - side_) / 2);
  if (half_cell_ == 0 || slope_ + side_ == 0)
    map["tilewidth"].refuse("staggered tiles must be 2 pixels or more in size");
  // Undoes the foreshortening: diamonds become squares, and hexagons lie on a regular lattice.
  const double line_spacing = side_ > 0 ? std::sqrt(std::sqrt(3.0) / 2) : std::sqrt(0.5);
  const double along = 1 / line_spacing / (2 * half_cell_);
  const double across = line_spacing / (slope_ + side_);
  ground_from_screen = columns_staggered_ ? Affine::scaling(across, along) : Affine::scaling(along, across);
}

Vec2d Projection::corner(std::int64_t place, std::int64_t line, int which) const {
  const bool shifted = ((line & 1) != 0) != even_shifted_;
  const std::array<double, 6> along{1, 2, 2, 1, 0, 0};
  const std::array<double, 6> across{0, slope_, slope_ + side_, 2 * slope_ + side_, slope_ + side_, slope_};
  const Vec2d point{(2 * static_cast<double>(place) + (shifted ? 1 : 0) + along[which]) * half_cell_,
                    static_cast<double>(line) * (slope_ + side_) + across[which]};
  return columns_staggered_ ? Vec2d{point.y, point.x} : point;
}

Vec2d Projection::tile_anchor(std::int64_t column, std::int64_t row) const {
  if (staggered_) {
    if (columns_staggered_) return {corner(row, column, 0).x, corner(row, column, 1).y};
    return {corner(column, row, 5).x, corner(column, row, 3).y};
  }
  const Vec2d top = screen_from_cell_({static_cast<double>(column), static_cast<double>(row)});
  return top + (isometric ? Vec2d{-tile_size.x / 2, tile_size.y} : screen_from_cell_.y);
}

std::vector<Vec2d> Projection::cell_outline(std::int64_t column, std::int64_t row) const {
  return outline_of({column, row, column, row});
}

std::vector<Vec2d> Projection::outline_of(CellRange cells) const {
  const auto [first, top, last, bottom] =
      columns_staggered_ ? CellRange{cells.top, cells.left, cells.bottom, cells.right} : cells;
  std::vector<Vec2d> outline;
  const auto add = [&](std::int64_t place, std::int64_t line, int from) {
    outline.insert(outline.end(), {corner(place, line, from), corner(place, line, (from + 1) % 6)});
  };
  for (std::int64_t place = first; place <= last; ++place) add(place, top, 5);
  for (std::int64_t line = top; line <= bottom; ++line) add(last, line, 1);
  for (std::int64_t place = last; place >= first; --place) add(place, bottom, 2);
  for (std::int64_t line = bottom; line >= top; --line) add(first, line, 4);
  outline.pop_back();
  return outline;
}

}  // namespace skulk::level::tiled
