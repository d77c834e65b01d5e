// Finds the drops and jumps that a mesh offers, and the flights across the gaps of a 3D level.
#pragma once

#include <cmath>
#include <span>

#include "runtime/base/level_rows.hpp"
#include "runtime/nav/ground.hpp"

namespace skulk::nav {

struct Leap {
  Location from;
  Location to;
};

/// How far along the ground a body on this mesh leaps at most; 0 if it never does.
float leap_reach(const Mesh& mesh, bool flat);

/// Of a drop's or a jump's middle, over the straight line. It sets off no steeper than it needs to.
inline float arc_height(Point from, Point to) {
  return greater(0.2F * distance(from.ground(), to.ground()), 0.1F) + std::fabs(from.h - to.h) / 4;
}

/// Whether flyers and jumpers get over it.
inline bool is_low(const ObstacleRow& obstacle, bool flat) {
  constexpr float highest = 1.25F;
  return obstacle.stops_eyes == 0 && (flat || obstacle.height <= highest);
}

/// What a search of the same polygons found, before the level changed in those boxes alone.
struct EarlierLeaps {
  std::span<const Leap> leaps;
  std::span<const Box> changes;
};

/// Appends those that start at the walls of `count` polygons from `first` on.
void find_leaps(const Mesh& mesh, const Ground& ground, const Sight& sight, std::uint32_t first, std::uint32_t count,
                Vector<Leap>& leaps, const EarlierLeaps* earlier = nullptr);

}  // namespace skulk::nav
