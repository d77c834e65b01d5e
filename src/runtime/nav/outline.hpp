// The outline of a gate or an area, as convex shapes to cut a mesh with.
#pragma once

#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// Anticlockwise shapes that together cover all within `margin` of the outline, which may be concave, wound either way,
/// or a bare line.
std::vector<std::vector<Vec2>> convex_shapes(std::span<const Vec2> outline, float margin);

}  // namespace skulk::nav
