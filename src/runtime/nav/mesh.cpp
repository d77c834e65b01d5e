#include "runtime/nav/mesh.hpp"

#include <algorithm>

#include "runtime/nav/plane.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::nav {

bool Mesh::holds(std::uint32_t polygon, Vec2 at) const {
  bool inside = length_squared(at) < 1e10F;
  for (const Edge& edge : edges_of(polygon)) inside &= side_of(edge.at, edges_[edge.next].at, at) >= 0;
  return inside;
}

Vec2 Mesh::clamped(std::uint32_t polygon, Vec2 at) const {
  if (holds(polygon, at)) return at;
  const std::span<const Edge> edges = edges_of(polygon);
  Vec2 best = edges[0].at;
  Vec2 middle;
  for (const Edge& edge : edges) {
    const Vec2 point = nearest_on_segment(edge.at, edges_[edge.next].at, at);
    if (length_squared(point - at) < length_squared(best - at)) best = point;
    middle += edge.at - edges[0].at;
  }
  if (holds(polygon, best)) return best;

  // Rounding left the point just outside. Going straight in keeps a body that slides along a wall from drifting.
  const float grain = (std::fabs(best.x) + std::fabs(best.y) + 1) * 0x1p-24F;
  for (const Edge& edge : edges) {
    if (side_of(edge.at, edges_[edge.next].at, best) >= 0) continue;
    for (const float grains : {1.0F, 4.0F}) {
      if (const Vec2 point = best + edge.normal * (grain * grains); holds(polygon, point)) return point;
    }
  }
  const Vec2 inwards = edges[0].at - best + middle * (1 / static_cast<float>(edges.size()));
  float share = tolerance_ / (8 * length(inwards));
  // A sliver may hold no point near by, and a far one would hold a body back for good.
  const float most = lesser(32 * tolerance_ / length(inwards), 2);
  for (int tries = 0; tries < 24 && share < most; ++tries, share *= 2) {
    const Vec2 point = best + inwards * lesser(share, 1);
    if (holds(polygon, point)) return point;
  }
  return best;
}

float Mesh::size(std::uint32_t polygon) const {
  const std::span<const Edge> edges = edges_of(polygon);
  float twice = 0;
  for (std::size_t i = 2; i < edges.size(); ++i)
    twice += cross(edges[i - 1].at - edges[0].at, edges[i].at - edges[0].at);
  return greater(twice / 2, 0);
}

Corner Mesh::wall_after(Corner wall) const {
  Corner corner{edges_[wall.edge].next, wall.polygon};
  while (edges_[corner.edge].twin != none) corner = clockwise(corner);
  return corner;
}

float Mesh::surface_height(std::uint32_t polygon, Vec2 at) const {
  if (is_live())
    return surfaces_[polygon].mesh != nullptr ? surfaces_[polygon].mesh->height(surfaces_[polygon].polygon, at) : 0;
  const Point origin = corner(polygon, 0);
  ReliefProbe probe{at, origin.h + dot(at - origin.ground(), slopes_[polygon])};
  const auto holds_point = [&](std::size_t index) { return probe.visit(&data_.relief[3 * index]); };

  constexpr std::uint32_t few = 8;
  const std::uint32_t first = data_.relief_spans.empty() ? 0 : data_.relief_spans[2 * polygon];
  const std::uint32_t count = data_.relief_spans.empty() ? 0 : data_.relief_spans[2 * polygon + 1];
  if (count > few) {
    for (const std::uint32_t index : relief_grid_.items_at(at)) {
      if (index - first < count && holds_point(index)) break;
    }
  }
  if (probe.deepest == -infinity) {
    for (std::uint32_t index = first; index < first + count; ++index) {
      if (holds_point(index)) break;
    }
  }
  return clamp(probe.height, -max_coordinate, max_coordinate);
}

}  // namespace skulk::nav
