// The triangles that give a polygon its heights.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// Takes a height from the triangle that a point lies deepest in, or least far outside.
struct ReliefProbe {
  Vec2 at;
  float height = 0;
  float deepest = -infinity;

  /// True if the triangle, which is anticlockwise, holds the point.
  bool visit(const Point* triangle) {
    const Vec2 a = triangle[0].ground() - at;
    const Vec2 b = triangle[1].ground() - at;
    const Vec2 c = triangle[2].ground() - at;
    const float weights[3] = {cross(b, c), cross(c, a), cross(a, b)};
    const float least = lesser(lesser(weights[0], weights[1]), weights[2]);
    const float kept[3] = {greater(weights[0], 0), greater(weights[1], 0), greater(weights[2], 0)};
    const float sum = kept[0] + kept[1] + kept[2];
    if (!(sum > 0 && least > deepest * sum)) return false;
    deepest = least / sum;
    height = (kept[0] * triangle[0].h + kept[1] * triangle[1].h + kept[2] * triangle[2].h) / sum;
    return least >= 0;
  }
};

/// The point at the height of the triangles, or as it is if there are none.
Point on_relief(std::span<const Point> triangles, Point point);

/// How far a relief may lie from the surface that it follows, in metres.
inline constexpr float relief_error = 0.12F;

/// The true height of the floor near a point, where that is known. `corner` is the nearest of the point's triangle.
using Surface = std::function<std::optional<float>(Point point, Point corner)>;

/// Adds a triangle to a relief, halved until it follows the surface. That is sampled about `spacing` apart.
void add_relief(Vector<Point>& relief, std::array<Point, 3> triangle, float spacing, const Surface& surface);

}  // namespace skulk::nav
