// Closed outlines for Clipper. What they enclose lies to their left.
#pragma once

#include <clipper.hpp>

#include "author/level/bake/lattice.hpp"
#include "author/level/geometry.hpp"

namespace skulk::level {

using Loop = ClipperLib::Path;
using Loops = ClipperLib::Paths;

Loop rectangle(LatticePoint low, LatticePoint high);

/// Loops that do not cross themselves, for an outline that may.
Loops loops_of(const std::vector<Vec2>& outline);

/// A loop a few units wide along a line.
Loops loops_along(const std::vector<Vec2>& line);

/// The outlines of a grid's solid tiles, of those that touch the rectangle.
Loops solid_tiles(const TileGrid& grid, LatticePoint low, LatticePoint high, bool for_sight);

/// Moves a loop outwards. It may then cross itself, and encloses the right points by the non-zero rule. Corners are
/// made of tangents to the circle, two vertices for a right angle, so that no part is nearer than `radius`.
Loop offset(const Loop& loop, double radius);

}  // namespace skulk::level
