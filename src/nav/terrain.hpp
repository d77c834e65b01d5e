// A mesh as one kind of body finds it at one moment. Queries on it are const, thread-safe and allocate nothing.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "nav/ground.hpp"

namespace skulk::nav {

/// Which polygons lead to which, given the gates. Derived from the world's state, and never saved.
class Islands {
 public:
  /// Allocates only the first time that it is called for a mesh.
  void update(const Mesh& mesh, std::span<const std::uint32_t> gates_open);
  /// Whether a whole path leads from one to the other, by links too. Discs are not considered.
  bool connects(std::uint32_t from_polygon, std::uint32_t to_polygon) const {
    if (from_polygon >= island_of_.size() || to_polygon >= island_of_.size()) return false;
    const std::uint32_t from = island_of_[from_polygon];
    const std::uint32_t to = island_of_[to_polygon];
    if (from == none || to == none) return false;
    return from == to || leads(islands_[from].row, islands_[to].row);
  }

  /// The number of parts that no walk or two-way link joins.
  std::uint32_t count() const { return static_cast<std::uint32_t>(islands_.size()); }
  /// Which of them holds a polygon; `none` in a closed gate.
  std::uint32_t island(std::uint32_t polygon) const { return polygon < island_of_.size() ? island_of_[polygon] : none; }

  /// Polygons that include all those reached from one, with the running sum of their sizes.
  struct Pool {
    std::span<const std::uint32_t> polygons;
    std::span<const double> sums;  ///< One more than there are polygons.
  };
  Pool pool(std::uint32_t from_polygon) const;

 private:
  struct Island {
    std::uint32_t first = 0;  // In `order_`.
    std::uint32_t count = 0;
    std::uint32_t row = none;  // In `leads_`, if a one-way link starts or ends here.
  };

  bool leads(std::uint32_t from_row, std::uint32_t to_row) const {
    return from_row != none && to_row != none &&
           (leads_[from_row * row_words_ + to_row / 64] >> (to_row % 64) & 1) != 0;
  }
  void flood(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::uint32_t seed);
  void follow_one_way_links(const Mesh& mesh);

  std::vector<std::uint32_t> island_of_;
  std::vector<Island> islands_;
  std::vector<std::uint32_t> order_;  // Open polygons, island by island.
  std::vector<double> sums_;
  std::vector<std::uint64_t> leads_;  // A matrix of bits.
  std::size_t row_words_ = 0;
};

struct Terrain {
  const Mesh* mesh = nullptr;
  const Islands* islands = nullptr;
  std::span<const std::uint32_t> gates_open;  ///< One for each gate of the level: 0 or 1.
  std::span<const float> area_costs;          ///< One for each area: at least 1, or infinity to keep paths out.
  std::span<const Disc> discs;                ///< Their own radii, without the body's.

  bool is_open(std::uint32_t polygon) const { return mesh->is_open(polygon, gates_open); }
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

/// A disc blocks the floor from this far below its centre to this far above, in metres.
inline constexpr float disc_half_height = 1.5F;

/// The nearest place outside closed gates that is within `reach`, or none. On a 3D level, the floor that the point
/// stands on or hangs just above wins over a nearer one overhead or underneath.
Location nearest(const Terrain& terrain, Point point, float reach);

/// Like `nearest`, among the places that a whole path reaches from `from_polygon`.
Location nearest_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point point, float reach);

/// A uniformly random place within `radius` of `centre`, outside discs, that a whole path reaches from `from_polygon`.
/// None only if there is no such place. The work is bounded.
Location random_reachable(const Terrain& terrain, std::uint32_t from_polygon, Point centre, float radius,
                          Random& random);

struct Walk {
  Location end;
  bool blocked = false;
  Vec2 wall_normal;  ///< Of the wall that was met: a unit vector that points to the open side.
};

/// Goes straight until a wall or a closed gate is in the way. A line that only touches a corner or runs along a wall
/// is free. Discs are not considered.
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
