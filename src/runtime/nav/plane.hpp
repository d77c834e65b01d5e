// Geometry on the ground plane that several parts of navigation share.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "runtime/base/cell_grid.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// Positive if `point` lies to the left of the line from `a` to `b`. Swapping those changes the sign and nothing else.
inline double side_of(Vec2 a, Vec2 b, Vec2 point) {
  const double x = point.x;
  const double y = point.y;
  return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
}

/// How far along the segment its point nearest to `point` lies, from 0 to 1.
inline float nearest_share(Vec2 a, Vec2 b, Vec2 point) {
  return clamp(dot(point - a, b - a) / length_squared(b - a), 0, 1);
}

inline bool encloses(std::span<const Vec2> outline, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
  }
  return inside;
}

inline Vec2 nearest_on_segment(Vec2 a, Vec2 b, Vec2 point) {
  const float share = nearest_share(a, b, point);
  return share < 1 ? a + (b - a) * share : b;
}

inline float segment_distance_squared(Vec2 a, Vec2 b, Vec2 point) {
  return length_squared(a - point + (b - a) * nearest_share(a, b, point));
}

inline bool line_meets(const Box& box, Vec2 from, Vec2 to) {
  Box own{from, from};
  own.add(to);
  if (!own.touches(box)) return false;
  const Vec2 half = (box.high - box.low) * 0.5F;
  const Vec2 way = to - from;
  return std::fabs(cross(way, box.low + half - from)) <= half.x * std::fabs(way.y) + half.y * std::fabs(way.x);
}

/// Positive if the outline runs anticlockwise.
inline float signed_area(std::span<const Vec2> outline) {
  float twice = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return twice / 2;
}

/// What is left of a convex outline where `measure`, which is linear over it, is positive.
template <class Measure>
Vector<Point> part_where(std::span<const Point> outline, Measure measure) {
  Vector<Point> kept;
  kept.reserve(outline.size() + 1);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point next = outline[(i + 1) % outline.size()];
    const float a = measure(outline[i]);
    const float b = measure(next);
    if (a > 0) kept.push_back(outline[i]);
    if ((a > 0) != (b > 0)) kept.push_back(between(outline[i], next, a / (a - b)));
  }
  return kept;
}

/// A small convex outline, anticlockwise, that can be cut down without allocating.
class Patch {
 public:
  static constexpr std::size_t capacity = 24;

  void add(Vec2 point) {
    if (count_ < capacity) points_[count_++] = point;
  }
  std::span<const Vec2> points() const { return {points_, count_}; }

  /// Keeps what lies to the left of a line.
  void clip(Vec2 through, Vec2 direction) {
    const Patch whole = *this;
    count_ = 0;
    for (std::size_t i = 0; i < whole.count_; ++i) {
      const Vec2 a = whole.points_[i];
      const Vec2 b = whole.points_[i + 1 < whole.count_ ? i + 1 : 0];
      const float side_a = cross(direction, a - through);
      const float side_b = cross(direction, b - through);
      if (side_a >= 0) add(a);
      if ((side_a > 0 && side_b < 0) || (side_a < 0 && side_b > 0)) add(a + (b - a) * (side_a / (side_a - side_b)));
    }
  }

 private:
  Vec2 points_[capacity];
  std::size_t count_ = 0;
};

}  // namespace skulk::nav
