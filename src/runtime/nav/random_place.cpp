// Uniformly random places. Each method throws darts evenly at a superset of the places wanted, and rejects the misses.
#include <algorithm>

#include "runtime/nav/discs.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {
namespace {

Vec2 point_in_triangle(Vec2 a, Vec2 b, Vec2 c, Random& random) {
  const float u = random.unit();
  const float v = random.unit();
  return u + v <= 1 ? a + (b - a) * u + (c - a) * v : a + (b - a) * (1 - u) + (c - a) * (1 - v);
}

// `corner` gives the points of a convex outline by index.
template <class GetCorner>
Vec2 point_in_outline(std::size_t count, float size, GetCorner corner, Random& random) {
  float left = 2 * size * random.unit();
  std::size_t i = 2;
  for (; i + 1 < count; ++i) {
    left -= cross(corner(i - 1) - corner(0), corner(i) - corner(0));
    if (left < 0) break;
  }
  return point_in_triangle(corner(0), corner(i - 1), corner(i), random);
}

class Darts {
 public:
  Darts(const Terrain& terrain, std::uint32_t from, Point centre, float radius, Random& random)
      : terrain_(terrain), mesh_(*terrain.mesh), from_(from), centre_(centre), radius_(radius), random_(random) {
    const Box around = Box{centre.ground(), centre.ground()}.grown(radius);
    box_ = {mesh_.grid().bounds().nearest(around.low), mesh_.grid().bounds().nearest(around.high)};
  }

  // The size of all that `at_box` throws at.
  float box_size() const {
    return (box_.high.x - box_.low.x) * (box_.high.y - box_.low.y) * static_cast<float>(layers());
  }

  // Where floors are stacked, the dart also picks one of several layers, each of which may hold a floor.
  Location at_box() {
    const float x = random_.between(box_.low.x, box_.high.x);
    const Vec2 at{x, random_.between(box_.low.y, box_.high.y)};
    if (length_squared(at - centre_.ground()) > square(radius_)) return {};
    Location chosen;
    std::uint32_t floors = 0;
    for (const std::uint32_t polygon : mesh_.grid().items_at(at)) {
      if (!(mesh_.depth(polygon, at) > 0)) continue;
      const Location place = judged(polygon, at);
      if (mesh_.flat()) return place;
      if (place && random_.below(++floors) == 0) chosen = place;
    }
    return random_.below(layers()) < floors ? chosen : Location{};
  }

  Location at_pool() {
    const std::uint32_t polygon = terrain_.islands->pool_polygon(mesh_, from_, random_.next() * 0x1p-32);
    if (polygon == none) return {};
    const std::span<const Edge> edges = mesh_.edges_of(polygon);
    const auto corner = [&](std::size_t i) { return edges[i].at; };
    return judged(polygon, point_in_outline(edges.size(), mesh_.size(polygon), corner, random_));
  }

  // Goes through every polygon in range, and so finds the smallest parts too. One pass picks the pieces for all darts.
  Location at_pieces() {
    constexpr int dart_count = 24;
    double total = 0;
    each_piece([&](std::uint32_t, const Patch&, float size) { total += size; });
    double marks[dart_count];
    for (double& mark : marks) mark = total * random_.unit();
    Location best;
    int best_dart = dart_count;
    double sum = 0;
    each_piece([&](std::uint32_t polygon, const Patch& piece, float size) {
      const auto corner = [&](std::size_t i) { return piece.points()[i]; };
      for (int dart = 0; dart < best_dart; ++dart) {
        if (marks[dart] < sum || marks[dart] >= sum + size) continue;
        const Location hit = judged(polygon, point_in_outline(piece.points().size(), size, corner, random_));
        if (!hit) continue;
        best = hit;
        best_dart = dart;
      }
      sum += size;
    });
    return best;
  }

  // The last resort, for a circle that barely touches the floor or is nearly filled by discs.
  Location any() {
    const Location near = nearest_reachable(terrain_, from_, centre_, radius_);
    if (!near) return {};
    Location found = judged(near.polygon, near.point.ground());
    each_piece([&](std::uint32_t polygon, const Patch& piece, float) {
      for (const Vec2 corner : piece.points()) {
        if (!found) found = judged(polygon, centre_.ground() + limited(corner - centre_.ground(), radius_ * 0.999F));
      }
    });
    return found;
  }

 private:
  // How many floors, 2 m apart, the sphere can hold. Beyond four, each gets a little less than its share.
  std::uint32_t layers() const { return mesh_.flat() ? 1 : 1 + static_cast<std::uint32_t>(lesser(radius_, 3)); }

  bool is_reached(std::uint32_t polygon) const {
    return terrain_.islands->connects(from_, polygon) && terrain_.is_open(polygon) && !terrain_.forbids(from_, polygon);
  }

  Location judged(std::uint32_t polygon, Vec2 at) const {
    if (!is_reached(polygon)) return {};
    const Location place = mesh_.locate(polygon, mesh_.clamped(polygon, at));
    const bool fits = distance_squared(place.point, centre_) <= square(radius_);
    return fits && !in_disc(terrain_, place.point) ? place : Location{};
  }

  template <class Use>
  void each_piece(Use use) const {
    mesh_.grid().each_touching(box_, mesh_.boxes(), [&](std::uint32_t polygon) {
      const Vec2 near = mesh_.boxes()[polygon].nearest(centre_.ground());
      if (!is_reached(polygon) || length_squared(near - centre_.ground()) > square(radius_)) return;
      Patch piece;
      for (const Vec2 corner : {box_.low, {box_.high.x, box_.low.y}, box_.high, {box_.low.x, box_.high.y}}) {
        piece.add(corner);
      }
      for (const Edge& edge : mesh_.edges_of(polygon)) piece.clip(edge.at, -perpendicular(edge.normal));
      if (const float size = signed_area(piece.points()); size > 0) use(polygon, piece, size);
    });
  }

  const Terrain& terrain_;
  const Mesh& mesh_;
  std::uint32_t from_;
  Point centre_;
  float radius_;
  Random& random_;
  Box box_;
};

}  // namespace

Location random_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point centre, float radius,
                          Random& random) {
  if (terrain.islands->island(from_polygon) == none || !(radius >= 0) || !(distance_squared(centre, {}) < infinity))
    return {};
  Darts darts(terrain, from_polygon, centre, radius, random);
  const bool use_box = darts.box_size() < terrain.islands->pool_size(from_polygon);
  for (int tries = 0; tries < 64; ++tries) {
    if (const Location place = use_box ? darts.at_box() : darts.at_pool()) return place;
  }
  for (int tries = 0; tries < 4; ++tries) {
    if (const Location place = darts.at_pieces()) return place;
  }
  return darts.any();
}

}  // namespace skulk::nav
