// The floor of small parts of a level, for what can be told without baking all of it.
#pragma once

#include "author/level/bake.hpp"

namespace skulk::level {

enum class Fit : std::uint8_t {
  usual,
  generous,  ///< A little nearer to the walls, so that it covers the floor of the whole bake whatever the rounding.
};

/// It may be called on several threads, while the geometry lasts. Its polygons need not be joined.
using FloorOfSquare = std::function<Result<nav::MeshData>(Vec2 low, float side)>;
FloorOfSquare floors_of_squares(const Geometry& geometry, BodySize body, const BakeOptions& options, Fit fit);

/// What the level covers, seen from above.
Box ground_bounds(const Geometry& geometry);

}  // namespace skulk::level
