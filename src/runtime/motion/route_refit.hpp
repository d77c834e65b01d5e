// After the level has changed, finds the polygons of a goal and a route again, and sees whether the route still holds.
#pragma once

#include <array>
#include <span>

#include "runtime/motion/navigator.hpp"
#include "runtime/state/actor_rows.hpp"

namespace skulk::motion {

/// The changes that bodies have yet to be fitted to.
class ChangedPlaces {
 public:
  static constexpr std::size_t max_count = 64;

  /// `reach` is how far from a change any mesh may differ. Unless they `alter` the floor, they have only renumbered it.
  ChangedPlaces(const State& state, const nav::Tiling& tiling, float reach, bool alter);

  /// Whether polygons may have other numbers there.
  bool is_renumbered(Vec2 at) const { return is_renumbered(at, at); }
  bool is_renumbered(Vec2 from, Vec2 to) const;
  /// Whether the floor itself may differ there, for a body of that radius.
  bool is_altered(Vec2 at, float radius) const;

 private:
  std::size_t count_ = 0;
  bool alter_;
  Box all_;
  std::array<Box, max_count> boxes_;
  std::array<Box, max_count> tiles_;
};

/// The same place, or the nearest within `reach` if that is no floor now.
Location refit(const nav::Terrain& terrain, Location place, float reach);

/// Finds the goal of its order on the floor again. If it is gone, that ends the order, and returns false.
bool refit_goal(const Navigator& navigator, ActorRows own);

/// For a body that has been fitted itself. True if it needs a path: the caller then puts it in the path queue.
[[nodiscard]] bool refit_route(const Navigator& navigator, ActorRows own, const ChangedPlaces& changed);

}  // namespace skulk::motion
