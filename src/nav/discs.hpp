// Blocking discs, as a search sees them: twelve-sided outlines that cast shadows, with corners to walk round.
#pragma once

#include <vector>

#include "nav/terrain.hpp"

namespace skulk::nav {

/// Whether a body at this point overlaps a disc.
bool in_disc(const Terrain& terrain, Point point);

/// Whether a body that goes straight from one place to the other touches a disc.
bool meets_disc(const Terrain& terrain, Location from, Vec2 to);

/// The directions from `right` anticlockwise to `left`, less than a half turn apart.
struct Cone {
  Vec2 right;
  Vec2 left;
};

class Blockers {
 public:
  static constexpr std::uint32_t sides = 12;

  void reserve(std::size_t count);
  /// A disc that holds `from` shrinks until it does not, so that the path leads no deeper.
  void reset(const Terrain& terrain, Point from, Point to);
  bool empty() const { return all_.empty(); }

  /// Picks the discs that touch a polygon, to which the members below apply. False if there is none.
  bool focus(std::uint32_t polygon);
  bool is_clear(Vec2 from, Vec2 to) const;
  /// The parts of a cone that reach the edge from `a` to `b`, which are given relative to `apex`.
  std::span<const Cone> unshaded(Vec2 apex, Cone cone, Vec2 a, Vec2 b);

  /// Calls `use(number, point)` for each corner that a path may bend at.
  template <class Use>
  void each_corner(Use use) const {
    for (const std::uint32_t index : near_) {
      for (std::uint32_t side = 0; side < sides; ++side) {
        use(index * sides + side, all_[index].centre.ground() + corner(all_[index], side, margin_));
      }
    }
  }

 private:
  struct Blocker {
    Point centre;
    float radius = 0;
    Vec2 facing;  // The middle of a side lies this way.
  };

  static Vec2 corner(const Blocker& blocker, std::uint32_t side, float margin);
  void shade(Cone shadow);

  const Mesh* mesh_ = nullptr;
  float margin_ = 0;
  std::vector<Blocker> all_;
  std::vector<std::uint32_t> near_;
  std::vector<Cone> cones_;
};

}  // namespace skulk::nav
