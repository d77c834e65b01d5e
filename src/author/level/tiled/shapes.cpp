#include "author/level/tiled/shapes.hpp"

#include <algorithm>

namespace skulk::level::tiled {
namespace {

/// Four quarter ellipses of those radii in the corners of a box. With 8 steps each, a circle lacks 0.6% of its area.
std::vector<Spot> rounded_box(Spot size, Spot radii) {
  constexpr int steps = 8;
  std::vector<Spot> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Spot centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                      quarter < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= steps; ++step) {
      const Spot direction = Affine::turn(90.0 * (quarter * steps + step) / steps).x;
      outline.push_back(centre + Spot{direction.x * radii.x, direction.y * radii.y});
    }
  }
  return outline;
}

/// Fits a tile's image into a box of `size` whose upper left corner is the origin, flips it and offsets it.
Affine fitted_image(TileRef tile, Spot image, Spot size, std::uint32_t gid, bool hexagonal) {
  Spot scale{size.x / image.x, size.y / image.y};
  if (tile.tileset != nullptr && tile.tileset->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Spot offset = tile.tileset != nullptr ? tile.tileset->offset : Spot{};
  Affine map = Affine::stretch(scale.x, scale.y) * Affine::shift(image * -0.5);
  if (!hexagonal && (gid & flipped_diagonally) != 0) map = Affine{{0, 1}, {1, 0}} * map;
  map = Affine::stretch((gid & flipped_across) != 0 ? -1 : 1, (gid & flipped_down) != 0 ? -1 : 1) * map;
  if (hexagonal)
    map = Affine::turn(((gid & flipped_diagonally) != 0 ? 60 : 0) + ((gid & turned_120) != 0 ? 120 : 0)) * map;
  // A tile that is turned on its side keeps its lower left corner.
  const bool on_side = !hexagonal && (gid & flipped_diagonally) != 0;
  const Spot middle = on_side ? Spot{size.y / 2, size.y - size.x / 2} : size * 0.5;
  return Affine::shift(middle + Spot{offset.x * scale.x, offset.y * scale.y}) * map;
}

/// Where in its image a tile object's position lies, from 0 to 1.
Spot alignment_of(const Object& object, bool isometric) {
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

std::vector<Spot> mapped(const Affine& map, std::vector<Spot> spots) {
  for (Spot& spot : spots) spot = map(spot);
  return spots;
}

std::vector<Spot> outline_of(const Object& object) {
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
  return Affine::shift(screen_from_object(object.at)) * Affine::turn(object.rotation) * slant;
}

Spot image_size(TileRef tile, const Projection& projection) {
  const Spot size = tile.type != nullptr ? tile.type->size : tile.tileset != nullptr ? tile.tileset->tile_size : Spot{};
  return size.x > 0 && size.y > 0 ? size : projection.tile_size;
}

Affine placement_of_tile(TileRef tile, std::uint32_t gid, Spot anchor, const Projection& projection) {
  const Spot image = image_size(tile, projection);
  const Spot size = tile.tileset->fitted_to_grid ? projection.tile_size : image;
  return Affine::shift(anchor - Spot{0, size.y}) * fitted_image(tile, image, size, gid, projection.hexagonal);
}

Affine placement_of_image(const Object& object, const Projection& projection) {
  const Spot image = image_size(object.tile, projection);
  const Spot size = object.size.x > 0 && object.size.y > 0 ? object.size : image;
  const Spot alignment = alignment_of(object, projection.isometric);
  const Spot corner{-alignment.x * size.x, -alignment.y * size.y};
  return Affine::shift(projection.screen_from_object(object.at)) * Affine::turn(object.rotation) *
         Affine::shift(corner) * fitted_image(object.tile, image, size, object.gid, false);
}

Affine image_from_shape(TileRef tile) {
  const Spot cell = tile.tileset->isometric_grid;
  if (cell.x <= 0 || cell.y <= 0) return {};
  return Affine::shift({0, tile.type->size.y - cell.y}) * Affine::isometric(cell);
}

}  // namespace skulk::level::tiled
