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
std::vector<Wall> find_walls(const Geometry& geometry, float radius, bool for_sight,
                             const std::function<void(float done)>& progress);

}  // namespace skulk::level
