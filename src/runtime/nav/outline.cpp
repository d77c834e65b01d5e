#include "runtime/nav/outline.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/base/level_rows.hpp"
#include "runtime/nav/ear_clipping.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

using Shape = Vector<Vec2>;

// Andrew's monotone chain.
Shape hull_of(Shape points) {
  std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
  Shape hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= kept + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

// Each corner becomes tangents to a circle, so that the shape is nowhere nearer than the margin.
Shape grown(const Shape& shape, float margin) {
  if (margin == 0) return shape;
  Shape points;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const Vec2 at = shape[i];
    const Vec2 in = unit_or(at - shape[(i + shape.size() - 1) % shape.size()], {i == 0 ? -1.0F : 1.0F, 0});
    const Vec2 out = unit_or(shape[(i + 1) % shape.size()] - at, -in);
    const Vec2 first = -perpendicular(in);
    const Vec2 last = -perpendicular(out);
    const Vec2 middle = unit_or(first + last + in - out, first);
    const auto between_tangents = [&](Vec2 a, Vec2 b) { points.push_back(at + (a + b) * (margin / (1 + dot(a, b)))); };
    for (const Vec2 side : {first, last}) {
      const Vec2 half_way = unit_or(side + middle, side);
      if (dot(side, middle) > 0.7F) {
        between_tangents(side, middle);
      } else {
        between_tangents(side, half_way);
        between_tangents(half_way, middle);
      }
    }
  }
  return hull_of(std::move(points));
}

}  // namespace

const char* obstacle_fault(std::span<const Vec2> outline) {
  if (outline.size() < 3 || outline.size() > ObstacleRow::max_corners) return "needs from 3 to 32 corners";
  if (!std::ranges::all_of(outline, [](Vec2 corner) { return length(corner) <= ObstacleRow::max_reach; }))
    return "has a corner more than 100 m from its position";
  const float area = signed_area(outline);
  if (std::fabs(area) < 1e-6F) return "covers no ground";
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 along = unit_or(outline[(i + 1) % outline.size()] - outline[i], {}) * (area > 0 ? 1.0F : -1.0F);
    if (std::ranges::any_of(outline, [&](Vec2 corner) { return cross(along, corner - outline[i]) < -0.001F; }))
      return "is not convex: make it of several";
  }
  return nullptr;
}

Vector<Shape> convex_shapes(std::span<const Vec2> outline, float margin) {
  Shape rest(outline.begin(), outline.end());
  rest.erase(std::unique(rest.begin(), rest.end()), rest.end());
  if (rest.size() > 1 && rest.front() == rest.back()) rest.pop_back();
  if (signed_area(rest) < 0) std::reverse(rest.begin(), rest.end());
  Vector<Shape> shapes;
  const auto add = [&](Shape points) {
    if (points.size() == 1) points.push_back(points[0]);
    Shape shape = grown(hull_of(std::move(points)), margin);
    if (signed_area(shape) > 0) shapes.push_back(std::move(shape));
  };
  clip_ears(rest, ClipUntil::convex, [&](auto a, auto b, auto c) { add({rest[a], rest[b], rest[c]}); });
  // If the outline crosses itself, the rest may be concave, and its hull is used.
  if (!rest.empty()) add(rest);
  return shapes;
}

}  // namespace skulk::nav
