#include "author/level/triangulate.hpp"

#include <span>

namespace skulk::level {
namespace {

/// The face as seen along its normal's longest axis, winding positively.
std::vector<Vec2> flattened(const std::vector<Point>& vertices, std::span<const std::uint32_t> face) {
  const Point first = vertices[face[0]];
  std::vector<Vec2> best;
  float best_area = -1;
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<Vec2> flat;
    for (const std::uint32_t index : face) {
      const Point p{vertices[index].x - first.x, vertices[index].y - first.y, vertices[index].h - first.h};
      flat.push_back({axis == 0 ? p.h : p.x, axis == 1 ? p.h : p.y});
    }
    float area = 0;
    for (std::size_t i = 2; i < flat.size(); ++i) area += cross(flat[i - 1], flat[i]);
    if (std::fabs(area) <= best_area) continue;
    for (Vec2& p : flat) p.x = area < 0 ? -p.x : p.x;
    best_area = std::fabs(area);
    best = std::move(flat);
  }
  return best;
}

bool is_ear(const std::vector<Vec2>& ring, std::size_t corner) {
  const Vec2 a = ring[(corner + ring.size() - 1) % ring.size()];
  const Vec2 b = ring[corner];
  const Vec2 c = ring[(corner + 1) % ring.size()];
  if (cross(b - a, c - b) <= 0) return false;
  for (const Vec2 p : ring) {
    if (p == a || p == b || p == c) continue;
    if (cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 && cross(a - c, p - c) >= 0) return false;
  }
  return true;
}

bool turns_one_way(const std::vector<Vec2>& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec2 corner = ring[(i + 1) % ring.size()];
    if (cross(corner - ring[i], ring[(i + 2) % ring.size()] - corner) <= 0) return false;
  }
  return true;
}

}  // namespace

// Clips ears, as a fan would roof over the notch of an L-shaped floor. What is convex or has no ear becomes a fan.
std::size_t triangulate(Geometry& geometry, std::vector<std::uint32_t>& face) {
  const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
    geometry.triangles.insert(geometry.triangles.end(), {face[a], face[b], face[c]});
  };
  std::size_t work = 0;
  std::vector<Vec2> ring = face.size() > 3 ? flattened(geometry.vertices, face) : std::vector<Vec2>();
  if (!turns_one_way(ring)) {
    for (std::size_t corner = 1, misses = 0; face.size() > 3 && misses < face.size(); corner %= face.size()) {
      work += face.size();
      if (!is_ear(ring, corner)) {
        ++corner;
        ++misses;
        continue;
      }
      add((corner + face.size() - 1) % face.size(), corner, (corner + 1) % face.size());
      face.erase(face.begin() + static_cast<std::ptrdiff_t>(corner));
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(corner));
      misses = 0;
    }
  }
  for (std::size_t i = 2; i < face.size(); ++i) add(0, i - 1, i);
  return work;
}

}  // namespace skulk::level
