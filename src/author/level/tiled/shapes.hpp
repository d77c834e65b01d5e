// Where the editor draws objects and tiles.
#pragma once

#include "author/level/tiled/map.hpp"
#include "author/level/tiled/projection.hpp"

namespace skulk::level::tiled {

/// From the object's own origin. Not for tile objects.
std::vector<Vec2d> outline_of(const Object& object);

/// From the object's own origin to the screen.
Affine placement_of(const Object& object, const Affine& screen_from_object);

/// The size of a tile's image, in pixels.
Vec2d image_size(TileRef tile, const Projection& projection);

/// From a tile's image to the screen, for a tile in a layer.
Affine placement_of_tile(TileRef tile, std::uint32_t gid, Vec2d anchor, const Projection& projection);

/// From a tile's image to the screen, for a tile object.
Affine placement_of_image(const Object& object, const Projection& projection);

/// From the coordinates of a tile's shapes to its image.
Affine image_from_shape(TileRef tile);

std::vector<Vec2d> mapped(const Affine& map, std::vector<Vec2d> points);

}  // namespace skulk::level::tiled
