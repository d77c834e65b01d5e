// A mesh as one kind of body finds it at one moment. Queries on it are const, thread-safe and allocate nothing.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "runtime/base/circle_grid.hpp"
#include "runtime/base/random.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/nav/islands.hpp"

namespace skulk::nav {

/// What stands between a polygon and its neighbour.
struct Barrier {
  float toll = 0;
  std::uint32_t gate = none;  ///< One of those that close the second, and not the first.
};

struct Terrain {
  const Mesh* mesh = nullptr;
  const Islands* islands = nullptr;
  std::span<const std::uint32_t> gates_open;  ///< One for each gate of the level: 0 or 1.
  std::span<const float> area_costs;          ///< One for each area: at least 1, or infinity to keep paths out.
  std::span<const Disc> discs;                ///< Their own radii, without the body's.
  const CircleGrid* disc_grid = nullptr;      ///< If set, `discs` are in its order. Without it, all are looked at.
  float body_radius = 0;
  const AvoidedLinks* avoided_links = nullptr;
  const Tolls* tolls = nullptr;  ///< Null for a kind that passes nothing.

  /// How far a body's centre keeps from a disc's edge. A ready mesh says nothing of the bodies on it.
  float clearance() const { return greater(mesh->radius(), body_radius); }
  bool is_open(std::uint32_t polygon) const { return mesh->is_open(polygon, gates_open); }
  Barrier barrier(std::uint32_t from_polygon, std::uint32_t polygon) const {
    Barrier found;
    mesh->all_closed(polygon, gates_open, [&](std::uint32_t gate) {
      if (mesh->all_closed(from_polygon, gates_open, [gate](std::uint32_t own) { return own != gate; }))
        found = {found.toll + (tolls != nullptr ? tolls->of(gate) : infinity), gate};
      return true;
    });
    return found;
  }
  bool avoids(const Jump& jump) const { return avoided_links != nullptr && avoided_links->has(jump.link); }
  bool has_costs() const {
    return std::any_of(area_costs.begin(), area_costs.end(), [](float cost) { return cost > 1; });
  }
  /// What a metre in the polygon counts as.
  float cost(std::uint32_t polygon) const {
    const std::uint32_t area = mesh->polygon(polygon).area;
    return area < area_costs.size() ? greater(area_costs[area], 1) : 1;
  }
  /// Whether a polygon lies in an area that keeps paths out, other than the one in which they start.
  bool forbids(std::uint32_t from_polygon, std::uint32_t polygon) const {
    return cost(polygon) == infinity && mesh->polygon(polygon).area != mesh->polygon(from_polygon).area;
  }
};

/// The same terrain with other discs, which need no index.
inline Terrain with_discs(Terrain terrain, std::span<const Disc> discs) {
  terrain.discs = discs;
  terrain.disc_grid = nullptr;
  return terrain;
}

/// A disc blocks the floor from this far below its centre to this far above, in metres.
inline constexpr float disc_half_height = 1.5F;

/// The nearest place outside closed gates that is within `reach`, or none. On a 3D level, the floor that the point
/// stands on or hangs just above wins over a nearer one overhead or underneath.
Location nearest(const Terrain& terrain, Point point, float reach);

/// Like `nearest`, among the places that a whole path reaches from `from_polygon`.
Location nearest_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point point, float reach);

/// Like `nearest`, among the polygons whose nearest place suits.
Location nearest_where(const Terrain& terrain, Point point, float reach, const std::function<bool(Point)>& suits);

/// A uniformly random place within `radius` of `centre`, outside discs, that a whole path reaches from `from_polygon`.
/// None only if there is no such place. The work is bounded.
Location random_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point centre, float radius,
                          Random& random);

struct Walk {
  Location end;
  bool blocked = false;
  Vec2 wall_normal;             ///< Of the wall that was met: a unit vector that points to the open side.
  std::uint32_t beyond = none;  ///< The polygon that it could not enter, if that was no wall.
};

/// Goes straight until a wall, a closed gate or a forbidden area is in the way. A line that only touches a corner or
/// runs along a wall is free. Discs are not considered.
Walk cast(const Terrain& terrain, Location from, Vec2 to);

/// The part of `slide` for a step that leaves its polygon.
Walk slide_out(const Terrain& terrain, Location from, Vec2 to);

/// One short step of a body: like `cast`, but slides along what it meets. The end is always on the mesh.
inline Walk slide(const Terrain& terrain, Location from, Vec2 to) {
  const Mesh& mesh = *terrain.mesh;
  if (from.polygon < mesh.polygon_count() && mesh.depth(from.polygon, to) > 0) return {mesh.locate(from.polygon, to)};
  return slide_out(terrain, from, to);
}

/// Whether going straight is sure to be the best path: it ends on `to`'s floor, and meets no wall, closed gate, disc or
/// costly area.
bool is_straight(const Terrain& terrain, Location from, Location to);

/// What going straight costs, with the areas on the way; infinity if a wall, closed gate or disc is in the way.
float straight_cost(const Terrain& terrain, Location from, Location to);

}  // namespace skulk::nav
