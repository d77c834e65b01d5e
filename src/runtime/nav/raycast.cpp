// Straight lines over the mesh.
#include <algorithm>
#include <utility>

#include "runtime/nav/discs.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {
namespace {

class Walker {
 public:
  Walker(const Terrain& terrain, Location from, Vec2 to)
      : terrain_(terrain),
        mesh_(*terrain.mesh),
        polygon_(from.polygon),
        first_polygon_(from.polygon),
        own_gates_(mesh_.polygon(from.polygon).gates),
        origin_(from.point.ground()),
        to_(to) {
    if (!(mesh_.depth(polygon_, origin_) > -mesh_.tolerance())) origin_ = mesh_.clamped(polygon_, origin_);
    charged_to_ = origin_;
  }

  /// What the areas on the way added to its length.
  float surcharge() const { return surcharge_; }

  Walk run() {
    if (!(length_squared(to_) < 1e30F)) return {inside(origin_), true, {1, 0}};
    if (length_squared(to_) > 1e10F) to_ = origin_ + limited(to_ - origin_, 4 * max_coordinate);
    for (std::size_t steps = 2 * mesh_.edge_count(); steps > 0; --steps) {
      const Exit exit = find_exit();
      if (exit.edge == none) return arrive(mesh_.locate(polygon_, to_));
      const Edge& edge = mesh_.edge(exit.edge);
      const bool is_wall = !can_enter(edge.neighbour);
      if (left_ <= square(mesh_.tolerance()) || ((is_wall || !exit.clear) && ends_at_wall()))
        return arrive(inside(to_));
      if (!exit.clear && graze()) continue;
      if (is_wall && mesh_.is_live() && passes_notch_near(exit.edge)) continue;
      if (is_wall) return {inside(crossing(edge)), true, edge.normal, edge.neighbour};
      if (!terrain_.area_costs.empty()) charge(crossing(edge));
      polygon_ = edge.neighbour;
    }
    return {inside(origin_), true, {1, 0}};
  }

 private:
  struct Exit {
    std::uint32_t edge;
    bool clear;  // Of both its ends.
  };

  // A body that a gate closed on may leave it.
  bool can_enter(std::uint32_t polygon) const {
    return polygon != none && (mesh_.polygon(polygon).gates == own_gates_ || terrain_.is_open(polygon)) &&
           !terrain_.forbids(first_polygon_, polygon);
  }

  Location inside(Vec2 at) const { return mesh_.locate(polygon_, mesh_.clamped(polygon_, at)); }

  Walk arrive(Location end) {
    if (!terrain_.area_costs.empty()) charge(to_);
    return {end};
  }

  // Of the edges that the end lies beyond, the one that the line passes through or misses most narrowly.
  Exit find_exit() const {
    const Vec2 way = to_ - origin_;
    const Polygon& polygon = mesh_.polygon(polygon_);
    std::uint32_t exit = none;
    float least_miss = infinity;
    for (std::uint32_t index = polygon.first; index < polygon.first + polygon.count; ++index) {
      const Vec2 a = mesh_.edge(index).at;
      const Vec2 b = mesh_.edge(mesh_.edge(index).next).at;
      const float miss = side_of(a, b, to_) < 0 ? greater(cross(way, a - origin_), cross(b - origin_, way)) : infinity;
      exit = miss < least_miss ? index : exit;
      least_miss = lesser(miss, least_miss);
    }
    return {exit, least_miss < 0 && square(least_miss) > square(mesh_.tolerance()) * length_squared(way)};
  }

  bool ends_at_wall() const {
    const std::span<const Edge> edges = mesh_.edges_of(polygon_);
    return std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) {
      return !can_enter(edge.neighbour) &&
             segment_distance_squared(edge.at, mesh_.edge(edge.next).at, to_) <= square(mesh_.tolerance());
    });
  }

  // Near a vertex, rounding decides which side the line passes. So it goes on from the last vertex that it touches.
  bool graze() {
    const Polygon& polygon = mesh_.polygon(polygon_);
    Corner start{none, polygon_};
    for (std::uint32_t index = polygon.first; index < polygon.first + polygon.count; ++index) {
      const Vec2 at = mesh_.edge(index).at;
      const float left = length_squared(to_ - at);
      if (left >= left_ || segment_distance_squared(origin_, to_, at) > square(mesh_.tolerance())) continue;
      left_ = left;
      start.edge = index;
    }
    if (start.edge != none) go_on_from(start);
    return start.edge != none;
  }

  // Where the tiles of a live mesh meet, a wall may have a step of a millimetre or so, on which a body would catch.
  bool passes_notch_near(std::uint32_t wall) {
    const Vec2 at = crossing(mesh_.edge(wall));
    // Rounding may have the line meet the wall that leads up to it.
    const auto is_passed = [&](std::uint32_t beside) {
      const Edge& edge = mesh_.edge(beside);
      return !can_enter(edge.neighbour) && distance(edge.at, at) < 2 * mesh_.tolerance() && passes_notch(beside);
    };
    return passes_notch(wall) || is_passed(mesh_.edge(wall).next) || is_passed(mesh_.edge_before({wall, polygon_}));
  }

  bool passes_notch(std::uint32_t wall) {
    const Edge& edge = mesh_.edge(wall);
    if (length_squared(mesh_.edge(edge.next).at - edge.at) > square(0.003F) || ++notches_ > 64) return false;
    // At an obstacle that some kinds pass, paths may bend round any vertex.
    const auto is_tip = [&](std::uint32_t vertex, std::uint32_t other_edge) {
      return edge.neighbour == none ? mesh_.pivot(vertex).bend != Bend::never
                                    : can_enter(mesh_.edge(other_edge).neighbour);
    };
    const bool starts_at_tip = is_tip(edge.vertex, mesh_.edge_before({wall, polygon_}));
    if (!starts_at_tip && !is_tip(mesh_.edge(edge.next).vertex, edge.next)) return false;
    go_on_from({starts_at_tip ? wall : edge.next, polygon_});
    return true;
  }

  void go_on_from(Corner start) {
    origin_ = mesh_.edge(start.edge).at;
    charge(origin_);
    float best = -infinity;
    for (const bool clockwise : {true, false}) {
      Corner corner = start;
      do {
        if (const float fit = fit_of(corner); fit > best) {
          best = fit;
          polygon_ = corner.polygon;
        }
        corner = clockwise ? mesh_.clockwise(corner) : mesh_.anticlockwise(corner);
      } while (can_enter(corner.polygon) && corner.edge != start.edge);
    }
  }

  // Positive if the way on starts inside the corner; otherwise the higher, the smaller the angle to it.
  float fit_of(Corner corner) const {
    const Vec2 way = to_ - origin_;
    const Vec2 after = mesh_.edge(corner.edge).normal;
    const Vec2 before = mesh_.edge(mesh_.edge_before(corner)).normal;
    if (dot(way, after) >= 0 && dot(way, before) >= 0) return infinity;
    return greater(cross(way, after), cross(before, way));
  }

  Vec2 crossing(const Edge& edge) const {
    const float before = dot(origin_ - edge.at, edge.normal);
    return origin_ + (to_ - origin_) * clamp(before / (before - dot(to_ - edge.at, edge.normal)), 0, 1);
  }

  void charge(Vec2 up_to) {
    const float way = distance(std::exchange(charged_to_, up_to), up_to);
    if (way > mesh_.tolerance()) surcharge_ += (terrain_.cost(polygon_) - 1) * way;
  }

  const Terrain& terrain_;
  const Mesh& mesh_;
  std::uint32_t polygon_;
  std::uint32_t first_polygon_;
  std::uint32_t own_gates_;
  Vec2 origin_;
  Vec2 to_;
  Vec2 charged_to_;
  float surcharge_ = 0;
  int notches_ = 0;
  float left_ = infinity;  // Squared, from the last vertex touched. It only falls, so no vertex is taken twice.
};

Vec2 middle_of(const Mesh& mesh, std::uint32_t polygon) {
  const std::span<const Edge> edges = mesh.edges_of(polygon);
  Vec2 offsets;
  for (const Edge& edge : edges) offsets += edge.at - edges[0].at;
  return edges[0].at + offsets * (1 / static_cast<float>(edges.size()));
}

// What going straight costs beyond its length.
float straight_surcharge(const Terrain& terrain, Location from, Location to) {
  const Mesh& mesh = *terrain.mesh;
  if (from.polygon >= mesh.polygon_count() || to.polygon >= mesh.polygon_count()) return infinity;
  if (!in_bounds(to.point) || !terrain.is_open(to.polygon)) return infinity;
  Walker walker(terrain, from, to.point.ground());
  const Walk line = walker.run();
  if (line.blocked) return infinity;
  // A goal on an edge or a vertex lies in several polygons. But the line may also have ended on another floor, or
  // across a point at which two walls touch.
  if (line.end.polygon != to.polygon && cast(terrain, line.end, middle_of(mesh, to.polygon)).end.polygon != to.polygon)
    return infinity;
  return meets_disc(terrain, from, to.point.ground()) ? infinity : walker.surcharge();
}

}  // namespace

Walk cast(const Terrain& terrain, Location from, Vec2 to) {
  if (from.polygon >= terrain.mesh->polygon_count()) return {{}, true, {1, 0}};
  return Walker(terrain, from, to).run();
}

Walk slide_out(const Terrain& terrain, Location from, Vec2 to) {
  const Vec2 wish = to - from.point.ground();
  Walk result = cast(terrain, from, to);
  Walk last = result;
  for (int walls = 0; walls < 3 && last.blocked && last.end; ++walls) {
    const Vec2 at = last.end.point.ground();
    const Vec2 along = perpendicular(last.wall_normal);
    const Vec2 rest = along * dot(to - at, along);
    if (!(dot(rest, wish) > 0)) break;
    to = at + rest;
    last = cast(terrain, last.end, to);
    result.end = last.end;
    if (last.blocked) result.wall_normal = last.wall_normal;
    if (last.beyond != none) result.beyond = last.beyond;
  }
  return result;
}

bool is_straight(const Terrain& terrain, Location from, Location to) {
  return straight_surcharge(terrain, from, to) == 0;
}

float straight_cost(const Terrain& terrain, Location from, Location to) {
  return distance(from.point.ground(), to.point.ground()) + straight_surcharge(terrain, from, to);
}

}  // namespace skulk::nav
