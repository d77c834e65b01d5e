#include "runtime/nav/relief.hpp"

#include <algorithm>

namespace skulk::nav {
namespace {

float true_height(const std::array<Point, 3>& triangle, Point point, const Surface& surface) {
  const auto is_nearer = [&](Point a, Point b) {
    return length_squared(a.ground() - point.ground()) < length_squared(b.ground() - point.ground());
  };
  return surface(point, *std::min_element(triangle.begin(), triangle.end(), is_nearer)).value_or(point.h);
}

// The triangle's longest side is its first. A small one is taken to follow.
bool follows(const std::array<Point, 3>& triangle, float spacing, const Surface& surface) {
  const auto samples_in = [&](float way) { return static_cast<int>(clamp(way / spacing, 2, 24)); };
  const auto [a, b, tip] = triangle;
  const float width = distance(a.ground(), b.ground());
  if (width < 2 * spacing) return true;
  const int rows = samples_in(cross(b.ground() - a.ground(), tip.ground() - a.ground()) / width);
  for (int row = 0; row < rows; ++row) {
    const float up = static_cast<float>(row) / static_cast<float>(rows);
    const int columns = samples_in(width * (1 - up));
    for (int column = 0; column <= columns; ++column) {
      const Point point = between(between(a, b, static_cast<float>(column) / static_cast<float>(columns)), tip, up);
      if (std::fabs(true_height(triangle, point, surface) - point.h) > relief_error) return false;
    }
  }
  return true;
}

std::array<Point, 3> longest_side_first(const std::array<Point, 3>& triangle) {
  const auto side = [&](int i) { return distance(triangle[i].ground(), triangle[(i + 1) % 3].ground()); };
  const int longest = side(0) >= greater(side(1), side(2)) ? 0 : side(1) >= side(2) ? 1 : 2;
  return {triangle[longest], triangle[(longest + 1) % 3], triangle[(longest + 2) % 3]};
}

void add_halves(Vector<Point>& relief, const std::array<Point, 3>& triangle, float spacing, const Surface& surface) {
  const std::array turned = longest_side_first(triangle);
  if (follows(turned, spacing, surface)) {
    relief.insert(relief.end(), triangle.begin(), triangle.end());
    return;
  }
  Point middle = between(turned[0], turned[1], 0.5F);
  middle.h = true_height(turned, middle, surface);
  add_halves(relief, {turned[0], middle, turned[2]}, spacing, surface);
  add_halves(relief, {middle, turned[1], turned[2]}, spacing, surface);
}

}  // namespace

Point on_relief(std::span<const Point> triangles, Point point) {
  ReliefProbe probe{point.ground(), point.h};
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    if (probe.visit(&triangles[i])) break;
  }
  return lifted(probe.at, probe.height);
}

void add_relief(Vector<Point>& relief, std::array<Point, 3> triangle, float spacing, const Surface& surface) {
  constexpr float thinnest = 0.02F;
  const auto [a, b, tip] = longest_side_first(triangle);
  const Vec2 across = perpendicular(unit_or(b.ground() - a.ground(), {}));
  if (std::fabs(dot(tip.ground() - a.ground(), across)) >= thinnest || follows({a, b, tip}, spacing, surface))
    return add_halves(relief, triangle, spacing, surface);
  // Rounding would move the halves of a sliver off it, so a strip that covers it takes its place.
  const auto beside = [&](Point point, float side) {
    const Vec2 at = point.ground() + across * (side * thinnest);
    return Point{clamp(at.x, -max_coordinate, max_coordinate), clamp(at.y, -max_coordinate, max_coordinate), point.h};
  };
  add_halves(relief, {beside(a, -1), beside(b, -1), beside(b, 1)}, spacing, surface);
  add_halves(relief, {beside(a, -1), beside(b, 1), beside(a, 1)}, spacing, surface);
}

}  // namespace skulk::nav
