#include "runtime/nav/ear_clipping.hpp"

#include <algorithm>

namespace skulk::nav {
namespace {

bool is_convex_corner(Vec2 a, Vec2 b, Vec2 c, ClipUntil until) {
  const float turn = cross(b - a, c - b);
  return turn > 0 || (turn == 0 && until == ClipUntil::convex);
}

bool has_only_convex_corners(const Vector<Vec2>& polygon, ClipUntil until) {
  const std::size_t size = polygon.size();
  for (std::size_t i = 0; i < size; ++i) {
    if (!is_convex_corner(polygon[i], polygon[(i + 1) % size], polygon[(i + 2) % size], until)) return false;
  }
  return true;
}

bool is_ear(const Vector<Vec2>& polygon, Vec2 a, Vec2 b, Vec2 c, ClipUntil until) {
  const auto is_inside = [&](Vec2 p) {
    return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
           cross(a - c, p - c) >= 0;
  };
  return is_convex_corner(a, b, c, until) && std::none_of(polygon.begin(), polygon.end(), is_inside);
}

}  // namespace

std::size_t clip_ears(Vector<Vec2>& polygon, ClipUntil until, const OnEar& on_ear) {
  if (has_only_convex_corners(polygon, until)) return 0;
  std::size_t work = 0;
  std::size_t tip = until == ClipUntil::convex ? 0 : 1;
  for (std::size_t misses = 0; polygon.size() > 3 && misses < polygon.size(); tip %= polygon.size()) {
    const std::size_t before = (tip + polygon.size() - 1) % polygon.size();
    const std::size_t after = (tip + 1) % polygon.size();
    work += polygon.size();
    if (!is_ear(polygon, polygon[before], polygon[tip], polygon[after], until)) {
      ++tip;
      ++misses;
      continue;
    }
    on_ear(before, tip, after);
    polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(tip));
    misses = 0;
    if (until == ClipUntil::triangle) continue;
    if (has_only_convex_corners(polygon, until)) break;
    tip = 0;
  }
  return work;
}

}  // namespace skulk::nav
