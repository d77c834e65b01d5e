// The boundary of a 2D level's floor.
#pragma once

#include <functional>
#include <vector>

#include "author/level/bake/lattice.hpp"
#include "author/level/geometry.hpp"
#include "runtime/base/cell_grid.hpp"

namespace skulk::level {

/// The bounding box of the grid and the floors.
Box floor_bounds(const Geometry& geometry);

/// The boundary of the area that is at least `radius` from everything that blocks movement, or sight if `for_sight`.
std::vector<Wall> find_walls(const Geometry& geometry, float radius, bool for_sight, std::uint32_t threads,
                             const std::function<void(float done)>& progress);

/// The same walls for a square cut out of the level. It may be called on several threads, while the geometry lasts.
using WallsOfSquare = std::function<std::vector<Wall>(LatticePoint low, std::int32_t side)>;
WallsOfSquare walls_of_squares(const Geometry& geometry, float radius, bool for_sight);

}  // namespace skulk::level
