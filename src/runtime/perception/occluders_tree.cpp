// Sight on a 3D level.
#include <algorithm>

#include "runtime/nav/plane.hpp"
#include "runtime/perception/occluders_index.hpp"

namespace skulk::perception {
namespace {

Point lowest(Point a, Point b) { return {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.h, b.h)}; }
Point highest(Point a, Point b) { return {greater(a.x, b.x), greater(a.y, b.y), greater(a.h, b.h)}; }
float along_axis(Point point, int axis) { return axis == 0 ? point.x : axis == 1 ? point.y : point.h; }

// Doubles keep the products of floats exact, so a ray cannot slip between two triangles that share an edge.
struct Offset {
  double x;
  double y;
  double h;
};

Offset offset_of(Point point, Point origin) { return {point.x - origin.x, point.y - origin.y, point.h - origin.h}; }

double volume(Offset a, Offset b, Offset c) {
  return a.x * (b.y * c.h - b.h * c.y) + a.y * (b.h * c.x - b.x * c.h) + a.h * (b.x * c.y - b.y * c.x);
}

// The share of the way at which the ray's line meets the triangle, or a negative number.
float share_to(const Point (&corners)[3], Point from, Offset way) {
  const Offset a = offset_of(corners[0], from);
  const Offset b = offset_of(corners[1], from);
  const Offset c = offset_of(corners[2], from);
  const double u = volume(way, b, c);
  const double v = volume(way, c, a);
  if (u * v < 0) return -1;
  const double w = volume(way, a, b);
  if ((u + v) * w < 0 || u + v + w == 0) return -1;
  const double share = volume(a, b, c) / (u + v + w);
  return share > 0 && share < 1 ? static_cast<float>(share) : -1;
}

// To the line in which the triangle cuts the level plane through `at`.
float distance_to_cut(const Point (&corners)[3], Point at) {
  Vec2 ends[2];
  int count = 0;
  for (int i = 0; i < 3; ++i) {
    const Point a = corners[i];
    const Point b = corners[(i + 1) % 3];
    if ((a.h > at.h) != (b.h > at.h)) ends[count++] = between(a, b, (at.h - a.h) / (b.h - a.h)).ground();
  }
  return count == 2 ? distance(at.ground(), nav::nearest_on_segment(ends[0], ends[1], at.ground())) : infinity;
}

}  // namespace

void TriangleTree::build(std::span<const Point> points, std::span<const std::uint32_t> gates) {
  triangles_.clear();
  nodes_.clear();
  for (std::size_t i = 0; 3 * i < points.size(); ++i) {
    triangles_.push_back({{points[3 * i], points[3 * i + 1], points[3 * i + 2]}, i < gates.size() ? gates[i] : none});
  }
  if (!triangles_.empty()) add_node(0, static_cast<std::uint32_t>(triangles_.size()), 0);
}

void TriangleTree::add_node(std::uint32_t first, std::uint32_t count, int depth) {
  const auto centre_of = [](const Triangle& t) {
    return between(between(t.corners[0], t.corners[1], 0.5F), t.corners[2], 0.33F);
  };
  const auto begin = triangles_.begin() + first;
  const auto end = begin + count;
  Node node{begin->corners[0], begin->corners[0], first, count};
  Point low = centre_of(*begin);
  Point high = low;
  for (auto triangle = begin; triangle != end; ++triangle) {
    for (const Point corner : triangle->corners) {
      node.low = lowest(node.low, corner);
      node.high = highest(node.high, corner);
    }
    low = lowest(low, centre_of(*triangle));
    high = highest(high, centre_of(*triangle));
  }
  constexpr float margin = 0.01F;  // Covers the rounding of the test against the box.
  node.low = {node.low.x - margin, node.low.y - margin, node.low.h - margin};
  node.high = {node.high.x + margin, node.high.y + margin, node.high.h + margin};
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);
  if (count <= 4) return;

  const Point extent{high.x - low.x, high.y - low.y, high.h - low.h};
  const int axis = extent.x >= extent.y && extent.x >= extent.h ? 0 : extent.y >= extent.h ? 1 : 2;
  const float middle = along_axis(between(low, high, 0.5F), axis);
  const auto is_low = [&](const Triangle& triangle) { return along_axis(centre_of(triangle), axis) < middle; };
  auto lower = static_cast<std::uint32_t>(std::stable_partition(begin, end, is_low) - begin);
  if (lower == 0 || lower == count || depth > 40) lower = count / 2;
  add_node(first, lower, depth + 1);
  add_node(first + lower, count - lower, depth + 1);
  nodes_[index].first = static_cast<std::uint32_t>(nodes_.size());
  nodes_[index].count = 0;
}

float TriangleTree::hit(const SightRay& ray) const {
  const Point from = ray.from;
  const float size = distance(from, ray.to);
  if (!(size > 2 * touching && size < infinity)) return 1;
  const auto inverse = [](float step) { return std::fabs(step) > 1e-20F ? 1 / step : 1e20F; };
  const Point scale{inverse(ray.to.x - from.x), inverse(ray.to.y - from.y), inverse(ray.to.h - from.h)};
  const auto shares_at = [&](Point p) {
    return Point{(p.x - from.x) * scale.x, (p.y - from.y) * scale.y, (p.h - from.h) * scale.h};
  };
  const float end = touching / size;
  float best = 1;
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index++];
    const Point enters = lowest(shares_at(node.low), shares_at(node.high));
    const Point leaves = highest(shares_at(node.low), shares_at(node.high));
    if (greater(greater(enters.x, enters.y), greater(enters.h, 0)) >
        lesser(lesser(leaves.x, leaves.y), lesser(leaves.h, best))) {
      if (node.count == 0) index = node.first;
      continue;
    }
    for (std::uint32_t i = node.first; i < node.first + node.count; ++i) {
      const float share = share_to(triangles_[i].corners, from, offset_of(ray.to, from));
      if (share <= end || share >= lesser(best, 1 - end) || ray.passes(triangles_[i].gate)) continue;
      if (ray.any) return share;
      best = share;
    }
  }
  return best;
}

float TriangleTree::distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open) const {
  float best = infinity;
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index++];
    const Vec2 nearest = Box{node.low.ground(), node.high.ground()}.nearest(at.ground());
    if (at.h < node.low.h || at.h > node.high.h || distance(nearest, at.ground()) > lesser(best, reach)) {
      if (node.count == 0) index = node.first;
      continue;
    }
    for (const Triangle& triangle : std::span(triangles_).subspan(node.count > 0 ? node.first : 0, node.count)) {
      if (!lets_sight_by(triangle.gate, gates_open)) best = lesser(distance_to_cut(triangle.corners, at), best);
    }
  }
  return best <= reach ? best : infinity;
}

}  // namespace skulk::perception
