#include "author/level/face_triangles.hpp"

#include <span>

#include "runtime/base/assert.hpp"
#include "runtime/nav/ear_clipping.hpp"

namespace skulk::level {
namespace {

/// The face as seen along its normal's longest axis, winding positively.
Vector<Vec2> flattened(const std::vector<Point>& vertices, std::span<const std::uint32_t> face) {
  const Point first = vertices[face[0]];
  Vector<Vec2> best;
  float best_area = -1;
  for (int axis = 0; axis < 3; ++axis) {
    Vector<Vec2> flat;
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

}  // namespace

// A fan alone would cover the notch of an L-shaped floor, so it is only for what ear clipping leaves.
std::size_t triangulate(Geometry& geometry, std::vector<std::uint32_t>& face) {
  SKULK_ASSERT(face.size() >= 3);
  const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
    geometry.triangles.insert(geometry.triangles.end(), {face[a], face[b], face[c]});
  };
  const auto add_ear = [&](std::size_t before, std::size_t tip, std::size_t after) {
    add(before, tip, after);
    face.erase(face.begin() + static_cast<std::ptrdiff_t>(tip));
  };
  Vector<Vec2> polygon = face.size() > 3 ? flattened(geometry.vertices, face) : Vector<Vec2>();
  const std::size_t work = nav::clip_ears(polygon, nav::ClipUntil::triangle, add_ear);
  for (std::size_t i = 2; i < face.size(); ++i) add(0, i - 1, i);
  return work;
}

}  // namespace skulk::level
