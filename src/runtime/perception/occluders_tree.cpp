// Sight on a 3D level.
#include <algorithm>

#include "runtime/nav/plane.hpp"
#include "runtime/perception/occluders_index.hpp"

namespace skulk::perception {
namespace {

Point lowest(Point a, Point b) { return {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.h, b.h)}; }
Point highest(Point a, Point b) { return {greater(a.x, b.x), greater(a.y, b.y), greater(a.h, b.h)}; }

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
float distance_to_cut(const Point (&corners)[3], Point at, const Voids* voids) {
  Vec2 ends[2];
  int count = 0;
  for (int i = 0; i < 3; ++i) {
    const Point a = corners[i];
    const Point b = corners[(i + 1) % 3];
    if ((a.h > at.h) != (b.h > at.h)) ends[count++] = between(a, b, (at.h - a.h) / (b.h - a.h)).ground();
  }
  const Vec2 near = nav::nearest_on_segment(ends[0], ends[1], at.ground());
  return count == 2 && !is_void(voids, none, lifted(near, at.h)) ? distance(at.ground(), near) : infinity;
}

}  // namespace

void TriangleTree::build(std::span<const Point> points, std::span<const std::uint32_t> gates) {
  triangles_.clear();
  nodes_.clear();
  Vector<Centre> centres(points.size() / 3);
  if (centres.empty()) return;
  for (std::uint32_t i = 0; i < centres.size(); ++i) {
    const Point* corners = &points[3 * std::size_t{i}];
    centres[i] = {between(between(corners[0], corners[1], 0.5F), corners[2], 0.33F), i};
  }
  Vector<Centre> spare(centres.size());
  triangles_.reserve(centres.size());
  nodes_.reserve(centres.size() / 4 * 3);
  add_node(points, centres, spare, 0);
  for (std::size_t i = 0; i < centres.size(); ++i) {
    if (centres[i].triangle < gates.size()) triangles_[i].gate = gates[centres[i].triangle];
  }
}

void TriangleTree::add_node(std::span<const Point> points, std::span<Centre> centres, std::span<Centre> spare,
                            int depth) {
  if (centres.size() <= 4) {
    const Point any = points[3 * std::size_t{centres[0].triangle}];
    Node leaf{any, any, static_cast<std::uint32_t>(triangles_.size()), static_cast<std::uint32_t>(centres.size())};
    for (const Centre& centre : centres) {
      const Point* corners = &points[3 * std::size_t{centre.triangle}];
      triangles_.push_back({{corners[0], corners[1], corners[2]}});
      leaf.low = lowest(lowest(leaf.low, corners[0]), lowest(corners[1], corners[2]));
      leaf.high = highest(highest(leaf.high, corners[0]), highest(corners[1], corners[2]));
    }
    constexpr float margin = 0.01F;  // Covers the rounding of the test against the box.
    leaf.low = {leaf.low.x - margin, leaf.low.y - margin, leaf.low.h - margin};
    leaf.high = {leaf.high.x + margin, leaf.high.y + margin, leaf.high.h + margin};
    nodes_.push_back(leaf);
    return;
  }

  Point low = centres[0].at;
  Point high = low;
  for (const Centre& centre : centres) {
    low = lowest(low, centre.at);
    high = highest(high, centre.at);
  }
  const Point extent{high.x - low.x, high.y - low.y, high.h - low.h};
  const auto axis = extent.x >= extent.y && extent.x >= extent.h ? &Point::x
                    : extent.y >= extent.h                       ? &Point::y
                                                                 : &Point::h;
  const float middle = between(low, high, 0.5F).*axis;
  // A stable partition without a branch.
  std::size_t lower = 0;
  std::size_t upper = 0;
  for (const Centre centre : centres) {
    const std::size_t is_low = centre.at.*axis < middle ? 1 : 0;
    centres[lower] = spare[upper] = centre;
    lower += is_low;
    upper += 1 - is_low;
  }
  std::copy_n(spare.data(), upper, centres.data() + lower);
  if (lower == 0 || upper == 0 || depth > 40) lower = centres.size() / 2;

  const std::size_t index = nodes_.size();
  nodes_.emplace_back();
  add_node(points, centres.first(lower), spare, depth + 1);
  const std::size_t second = nodes_.size();
  add_node(points, centres.subspan(lower), spare, depth + 1);
  nodes_[index] = {lowest(nodes_[index + 1].low, nodes_[second].low),
                   highest(nodes_[index + 1].high, nodes_[second].high), static_cast<std::uint32_t>(nodes_.size()), 0};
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
      if (share <= end || share >= lesser(best, 1 - end) || ray.passes(triangles_[i].gate, share)) continue;
      if (ray.any) return share;
      best = share;
    }
  }
  return best;
}

float TriangleTree::distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open,
                                  const Voids* voids) const {
  float best = infinity;
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index++];
    const Vec2 nearest = Box{node.low.ground(), node.high.ground()}.nearest(at.ground());
    if (at.h < node.low.h || at.h > node.high.h || distance(nearest, at.ground()) > lesser(best, reach)) {
      if (node.count == 0) index = node.first;
      continue;
    }
    for (const Triangle& triangle : std::span(triangles_).subspan(node.count > 0 ? node.first : 0, node.count)) {
      if (!lets_sight_by(triangle.gate, gates_open))
        best = lesser(distance_to_cut(triangle.corners, at, triangle.gate == none ? voids : nullptr), best);
    }
  }
  return best <= reach ? best : infinity;
}

}  // namespace skulk::perception
