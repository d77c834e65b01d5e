// A level's own tiles, to judge bodies by without the navigation mesh.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "skulk/world.hpp"

namespace skulk::test {

struct Grid {
  std::vector<std::string> rows;

  bool is_floor(int column, int row) const {
    return row >= 0 && row < std::ssize(rows) && column >= 0 && column < std::ssize(rows[row]) &&
           rows[row][column] == '.';
  }

  /// For a radius under 1.
  bool fits(Vec3 at, float radius) const {
    for (const float left : {std::floor(at.x) - 1, std::floor(at.x), std::floor(at.x) + 1}) {
      for (const float top : {std::floor(at.y) - 1, std::floor(at.y), std::floor(at.y) + 1}) {
        if (is_floor(static_cast<int>(left), static_cast<int>(top))) continue;
        if (std::hypot(std::clamp(at.x, left, left + 1) - at.x, std::clamp(at.y, top, top + 1) - at.y) < radius)
          return false;
      }
    }
    return true;
  }

  bool fits_all(const World& world, float radius) const {
    return std::all_of(world.poses().begin(), world.poses().end(),
                       [&](const Pose& pose) { return fits(pose.position, radius); });
  }
};

}  // namespace skulk::test
