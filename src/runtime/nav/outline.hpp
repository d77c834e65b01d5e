// The outline of a gate or an area, as convex shapes to cut a mesh with.
#pragma once

#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// Anticlockwise shapes that together cover all within `margin` of the outline, which may be concave, wound either way,
/// or a bare line.
Vector<Vector<Vec2>> convex_shapes(std::span<const Vec2> outline, float margin);

/// Why it cannot be the outline of an obstacle, or null. It may be wound either way.
const char* obstacle_fault(std::span<const Vec2> outline);

}  // namespace skulk::nav
