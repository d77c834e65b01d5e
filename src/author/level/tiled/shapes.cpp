#include "author/level/tiled/shapes.hpp"

#include <algorithm>

namespace skulk::level::tiled {
namespace {

/// Four quarter ellipses of those radii in the corners of a box. With 8 steps each, a circle lacks 0.6% of its area.
std::vector<Vec2d> rounded_box(Vec2d size, Vec2d radii) {
  constexpr int steps = 8;
  std::vector<Vec2d> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2d centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                       quarter < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= steps; ++step) {
      const Vec2d direction = Affine::rotation(90.0 * (quarter * steps + step) / steps).x;
      outline.push_back(centre + Vec2d{direction.x * radii.x, direction.y * radii.y});
    }
  }
  return outline;
}

/// Fits a tile's image into a box of `size` whose upper left corner is the origin, flips it and offsets it.
Affine fitted_image(TileRef tile, Vec2d image, Vec2d size, std::uint32_t gid, bool hexagonal) {
  Vec2d scale{size.x / image.x, size.y / image.y};
  if (tile.tileset != nullptr && tile.tileset->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Vec2d offset = tile.tileset != nullptr ? tile.tileset->offset : Vec2d{};
  Affine map = Affine::scaling(scale.x, scale.y) * Affine::shift(image * -0.5);
  if (!hexagonal && (gid & flipped_diagonally) != 0) map = Affine{{0, 1}, {1, 0}} * map;
  map = Affine::scaling((gid & flipped_across) != 0 ? -1 : 1, (gid & flipped_down) != 0 ? -1 : 1) * map;
  if (hexagonal)
    map = Affine::rotation(((gid & flipped_diagonally) != 0 ? 60 : 0) + ((gid & turned_120) != 0 ? 120 : 0)) * map;
  // A tile that is turned on its side keeps its lower left corner.
  const bool on_side = !hexagonal && (gid & flipped_diagonally) != 0;
  const Vec2d middle = on_side ? Vec2d{size.y / 2, size.y - size.x / 2} : size * 0.5;
  return Affine::shift(middle + Vec2d{offset.x * scale.x, offset.y * scale.y}) * map;
}

/// Where in its image a tile object's position lies, from 0 to 1.
Vec2d alignment_of(const Object& object, bool isometric) {
  const std::string_view name = object.tile.tileset != nullptr ? object.tile.tileset->alignment : "";
  if (name.empty() || name == "unspecified") return {isometric ? 0.5 : 0, 1};
  return {name.ends_with("left")    ? 0
          : name.ends_with("right") ? 1
                                    : 0.5,
          name.starts_with("top")      ? 0
          : name.starts_with("bottom") ? 1
                                       : 0.5};
}

}  // namespace

std::vector<Vec2d> mapped(const Affine& map, std::vector<Vec2d> points) {
  for (Vec2d& point : points) point = map(point);
  return points;
}

std::vector<Vec2d> outline_of(const Object& object) {
  const double radius = std::min(object.size.x, object.size.y) / 2;
  switch (object.shape) {
    case Object::Shape::ellipse: return rounded_box(object.size, object.size * 0.5);
    case Object::Shape::capsule: return rounded_box(object.size, {radius, radius});
    case Object::Shape::polygon:
    case Object::Shape::polyline: return *object.points;
    case Object::Shape::rectangle: return rectangle({}, object.size);
    case Object::Shape::point:
    case Object::Shape::tile: break;
  }
  return {};
}

Affine placement_of(const Object& object, const Affine& screen_from_object) {
  const Affine slant{screen_from_object.x, screen_from_object.y};
  return Affine::shift(screen_from_object(object.at)) * Affine::rotation(object.rotation) * slant;
}

Vec2d image_size(TileRef tile, const Projection& projection) {
  const Vec2d size = tile.type != nullptr      ? tile.type->size
                     : tile.tileset != nullptr ? tile.tileset->tile_size
                                               : Vec2d{};
  return size.x > 0 && size.y > 0 ? size : projection.tile_size;
}

Affine placement_of_tile(TileRef tile, std::uint32_t gid, Vec2d anchor, const Projection& projection) {
  const Vec2d image = image_size(tile, projection);
  const Vec2d size = tile.tileset->fitted_to_grid ? projection.tile_size : image;
  return Affine::shift(anchor - Vec2d{0, size.y}) * fitted_image(tile, image, size, gid, projection.hexagonal);
}

Affine placement_of_image(const Object& object, const Projection& projection) {
  const Vec2d image = image_size(object.tile, projection);
  const Vec2d size = object.size.x > 0 && object.size.y > 0 ? object.size : image;
  const Vec2d alignment = alignment_of(object, projection.isometric);
  const Vec2d corner{-alignment.x * size.x, -alignment.y * size.y};
  return Affine::shift(projection.screen_from_object(object.at)) * Affine::rotation(object.rotation) *
         Affine::shift(corner) * fitted_image(object.tile, image, size, object.gid, false);
}

Affine image_from_shape(TileRef tile) {
  const Vec2d cell = tile.tileset->isometric_grid;
  if (cell.x <= 0 || cell.y <= 0) return {};
  return Affine::shift({0, tile.type->size.y - cell.y}) * Affine::isometric(cell);
}

}  // namespace skulk::level::tiled
