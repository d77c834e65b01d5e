// The boundary of a 2D level's floor.
#pragma once

#include <functional>
#include <vector>

#include "author/level/bake/lattice.hpp"
#include "author/level/geometry.hpp"
#include "runtime/base/cell_grid.hpp"

namespace skulk::level {

/// Round the grid and the floors.
Box floor_bounds(const Geometry& geometry);

/// The boundary of all that lies at least `radius` from what stops feet, or else eyes.
std::vector<Wall> find_walls(const Geometry& geometry, float radius, bool for_eyes,
                             const std::function<void(float done)>& progress);

}  // namespace skulk::level
