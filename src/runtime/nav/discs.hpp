// Blocking discs: finding those in the way, and how a search sees them.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {

/// Calls `visit(disc)` for every disc whose edge is within `gap` of `centre`, and for others too.
template <class Visit>
void discs_near(const Terrain& terrain, Vec2 centre, float gap, Visit&& visit) {
  const auto run = [&](std::size_t begin, std::size_t end) {
    for (const Disc& disc : terrain.discs.subspan(begin, end - begin)) visit(disc);
  };
  if (terrain.disc_grid == nullptr) return run(0, terrain.discs.size());
  terrain.disc_grid->runs(centre, gap, run);
}

/// Whether a body at this point overlaps a disc.
bool in_disc(const Terrain& terrain, Point point);

/// Of the discs that a body touches going straight from one place to the other, the one that it passes first; or null.
/// The `known` do not count.
const Disc* first_disc(const Terrain& terrain, Location from, Vec2 to, std::span<const Disc> known = {});
inline bool meets_disc(const Terrain& terrain, Location from, Vec2 to) {
  return !terrain.discs.empty() && first_disc(terrain, from, to) != nullptr;
}

/// Appends `disc`, and all that are joined to it by gaps too narrow for a body, but none that `discs` holds already.
/// It stops at `most` in all, and then returns false.
bool add_cluster(const Terrain& terrain, const Disc& disc, std::size_t most, Vector<Disc>& discs);

/// A world's discs, sorted for `Terrain`.
class DiscIndex {
 public:
  void reserve(std::uint32_t count);
  void update(std::span<const Disc> discs);
  std::span<const Disc> discs() const { return sorted_; }
  /// Null while they are few.
  const CircleGrid* grid() const { return sorted_.size() > 8 ? &grid_ : nullptr; }

 private:
  CircleGrid grid_{4};
  Vector<Disc> sorted_;
};

/// The directions from `right` anticlockwise to `left`, less than a half turn apart.
struct Cone {
  Vec2 right;
  Vec2 left;
};

/// Discs as twelve-sided outlines that cast shadows, with corners to walk round.
class Blockers {
 public:
  static constexpr std::uint32_t sides = 12;

  void reserve(std::size_t count);
  /// A disc that holds `from` shrinks until it does not, so that the path leads no deeper.
  void reset(const Terrain& terrain, Location from, Location to);
  bool empty() const { return all_.empty(); }

  /// Picks the discs that touch a polygon, to which the members below apply. False if there is none.
  bool focus(std::uint32_t polygon);
  bool is_clear(Vec2 from, Vec2 to) const;
  /// The parts of a cone that reach the edge from `a` to `b`, which are given relative to `apex`.
  std::span<const Cone> unshaded(Vec2 apex, Cone cone, Vec2 a, Vec2 b);

  /// How many discs `focus` had to look at, and how many it picked.
  std::uint32_t count() const { return static_cast<std::uint32_t>(all_.size()); }
  std::uint32_t focused() const { return static_cast<std::uint32_t>(near_.size()); }

  /// Calls `use(number, point)` for each corner that a path from `source` may bend at: those that it only grazes.
  template <class Use>
  void each_corner(Vec2 source, Use use) const {
    for (const std::uint32_t index : near_) {
      const Blocker& blocker = all_[index];
      const Vec2 offset = source - blocker.centre.ground();
      const float slack = 4 * margin_;
      const bool is_beside = length_squared(offset) < square((blocker.radius + slack) * bulge);
      // How far the source lies outside the line of a side. A corner is grazed where that changes its sign.
      const auto outside = [&](std::uint32_t side) {
        return dot(offset, rotated(direction(2 * side), blocker.facing)) - blocker.radius - margin_;
      };
      float before = outside(0);
      for (std::uint32_t side = 0; side < sides; ++side) {
        const float after = outside(side + 1);
        if (is_beside || (lesser(before, after) <= slack && greater(before, after) >= -slack))
          use(index * sides + side, blocker.centre.ground() + corner(blocker, side, margin_));
        before = after;
      }
    }
  }

 private:
  struct Blocker {
    Point centre;
    float radius = 0;
    Vec2 facing;  // The middle of a side lies this way.
  };

  static constexpr float bulge = 1.0353F;  // How much further out the corners lie than the middles of the sides.

  /// In steps of half a side.
  static Vec2 direction(std::uint32_t step) {
    constexpr float sines[] = {0,  0.25881905F,  0.5F,        0.70710678F,  0.8660254F,  0.96592583F,
                               1,  0.96592583F,  0.8660254F,  0.70710678F,  0.5F,        0.25881905F,
                               0,  -0.25881905F, -0.5F,       -0.70710678F, -0.8660254F, -0.96592583F,
                               -1, -0.96592583F, -0.8660254F, -0.70710678F, -0.5F,       -0.25881905F};
    return {sines[(step + 6) % (2 * sides)], sines[step % (2 * sides)]};
  }
  static Vec2 corner(const Blocker& blocker, std::uint32_t side, float margin) {
    return rotated(direction(2 * side + 1), blocker.facing) * ((blocker.radius + margin) * bulge);
  }
  float reach_of(float radius) const { return (radius + 2 * margin_) * bulge; }
  void shade(Cone shadow);

  const Mesh* mesh_ = nullptr;
  float margin_ = 0;
  Vector<Blocker> all_;
  Vector<std::uint32_t> near_;
  Vector<Cone> cones_;
};

}  // namespace skulk::nav
