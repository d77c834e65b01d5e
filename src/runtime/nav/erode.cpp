#include "runtime/nav/erode.hpp"

#include <algorithm>

#include "runtime/nav/cutter.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/nav/outline.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

Mesh working_mesh(const MeshData& data) {
  MeshData ordinary = data;
  ordinary.way = 0;
  Mesh mesh(std::move(ordinary));
  // Only a polygon with too many corners fails, and leaves a mesh without polygons. `add_mesh` then reports it.
  static_cast<void>(mesh.restore({}));
  return mesh;
}

class Eroder {
 public:
  Eroder(const MeshData& data, float margin)
      : mesh_(working_mesh(data)), cutter_(data), margin_(margin), last_wall_(mesh_.polygon_count(), none) {}

  void run(MeshData& data) {
    for (std::uint32_t polygon = 0; polygon < mesh_.polygon_count(); ++polygon) {
      const Polygon& own = mesh_.polygon(polygon);
      for (std::uint32_t edge = own.first; edge < own.first + own.count; ++edge) {
        if (mesh_.edge(edge).twin != none) continue;
        const Corner wall = mesh_.wall_after({edge, polygon});
        clear_beside(wall, mesh_.edge(edge).normal, mesh_.edge(mesh_.wall_after(wall).edge).normal);
      }
    }
    cutter_.merge();
    cutter_.finish(data);
  }

 private:
  // `before` and `after` are the normals of the walls that it continues.
  void clear_beside(Corner wall, Vec2 before, Vec2 after) {
    const Edge& edge = mesh_.edge(wall.edge);
    const Vec2 a = edge.at;
    const Vec2 b = mesh_.edge(edge.next).at;
    if (edge.normal == Vec2{}) return;

    // Each side touches the set of points within the margin. Walls that meet share the sides round their corner.
    shape_.sides.clear();
    const auto add_side = [&](Vec2 outward) {
      if (outward == Vec2{}) return;
      shape_.sides.push_back({(dot(b - a, outward) > 0 ? b : a) + outward * margin_, perpendicular(outward)});
    };
    const auto add_corner = [&](Vec2 first, Vec2 last) {
      if (cross(first, last) >= 0 && dot(first, last) > -0.99F) return;
      add_side(first == edge.normal ? last : first);
      if (dot(first, last) > 0.7F) return;
      const Vec2 middle = unit_or(perpendicular(last - first), {});
      add_side(middle);
      if (dot(first, last) > -0.1F) return;
      add_side(unit_or(first + middle, {}));
      add_side(unit_or(last + middle, {}));
    };
    add_side(edge.normal);
    add_corner(before, edge.normal);
    add_corner(edge.normal, after);
    const std::size_t shared = shape_.sides.size();
    Vec2 outward = edge.normal;
    for (int eighth = 1; eighth < 8; ++eighth) {
      outward = rotated(outward, {0.70710678F, 0.70710678F});
      // A side that nearly repeats another would only add a vertex.
      const auto is_like = [&](CutLine side) { return cross(outward, side.along) > 0.93F; };
      const auto own = std::span(shape_.sides).first(shared).subspan(1);
      if (std::none_of(own.begin(), own.end(), is_like)) add_side(outward);
    }

    // Floors above and below are not reached.
    open_.assign(1, wall.polygon);
    last_wall_[wall.polygon] = wall.edge;
    for (std::size_t next = 0; next < open_.size(); ++next) {
      cutter_.remove(open_[next], shape_);
      for (const Edge& side : mesh_.edges_of(open_[next])) {
        if (side.neighbour == none || last_wall_[side.neighbour] == wall.edge) continue;
        if (!meets_shape(side.at, mesh_.edge(side.next).at)) continue;
        last_wall_[side.neighbour] = wall.edge;
        open_.push_back(side.neighbour);
      }
    }
  }

  bool meets_shape(Vec2 a, Vec2 b) const {
    float first = 0;
    float last = 1;
    for (const CutLine line : shape_.sides) {
      const float from = line.side(a);
      const float to = line.side(b);
      if (from < 0 && to < 0) return false;
      if (from < 0) first = greater(first, from / (from - to));
      if (to < 0) last = lesser(last, from / (from - to));
    }
    return first <= last;
  }

  const Mesh mesh_;
  Cutter cutter_;
  float margin_;
  Vector<std::uint32_t> last_wall_;  // That reached each polygon.
  Vector<std::uint32_t> open_;
  CutShape shape_;
};

// The part of a triangle that lies over a polygon or within `margin` of it, with heights measured from the polygon.
Vector<Point> part_over(const Mesh& mesh, std::uint32_t polygon, std::span<const Point> triangle, float margin) {
  Vector<Point> part(triangle.begin(), triangle.end());
  const auto keep = [&](Vec2 through, Vec2 inward) {
    part = part_where(part, [&](Point point) { return dot(point.ground() - through, inward) + margin; });
  };
  for (const Edge& edge : mesh.edges_of(polygon)) keep(edge.at, edge.normal);
  for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
    keep(mesh.boxes()[polygon].low, axis);
    keep(mesh.boxes()[polygon].high, -axis);
  }
  for (Point& point : part) point.h -= mesh.height(polygon, mesh.clamped(polygon, point.ground()));
  return part;
}

}  // namespace

MeshData bare_floor(const MeshData& data) {
  return {.radius = data.radius,
          .vertices = data.vertices,
          .corners = data.corners,
          .sizes = data.sizes,
          .relief = data.relief,
          .relief_spans = data.relief_spans,
          .height = data.height,
          .way = data.way};
}

void erode(MeshData& data, float margin) {
  // What is left of a passage must be wider than the cuts are exact.
  const float whole = margin - 1.25F * Cutter::baking_error;
  // A wall reaches every polygon within the margin, so a wide margin is taken in steps, each of which leaves fewer.
  for (float done = 0; done < whole && !data.sizes.empty();) {
    const float most = greater(2 * done, 1);
    const float next = whole < 1.5F * most ? whole : most;
    Eroder(data, next - done).run(data);
    done = next;
  }
}

void cut_out_low_ceilings(MeshData& data, std::span<const Point> solids, float height) {
  // Walls lie about a radius from the mesh, and slopes and steps within this margin stay under `lowest`.
  const float margin = data.radius / 2;
  const float lowest = greater(0.9F * data.height, data.radius + 0.5F);
  if (height <= lowest) return;
  const Mesh mesh = working_mesh(data);
  Cutter cutter(data);
  std::vector<Vec2> outline;
  CutShape shape;
  for (std::size_t i = 0; i < solids.size(); i += 3) {
    const std::span<const Point> triangle = solids.subspan(i, 3);
    Box box;
    for (const Point point : triangle) box.add(point.ground());
    mesh.grid().each_touching(box.grown(margin), mesh.boxes(), [&](std::uint32_t polygon) {
      Vector<Point> part = part_over(mesh, polygon, triangle, margin);
      part = part_where(part, [&](Point point) { return point.h - lowest; });
      part = part_where(part, [&](Point point) { return height - point.h; });
      outline.clear();
      for (const Point point : part) outline.push_back(point.ground());
      for (const Vector<Vec2>& piece : convex_shapes(outline, margin)) {
        shape.set(piece, 0);
        cutter.remove(polygon, shape);
      }
    });
  }
  cutter.merge();
  cutter.finish(data);
}

}  // namespace skulk::nav
