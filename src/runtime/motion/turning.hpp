// Which way a body faces.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

inline std::uint8_t nearest_quarter(Vec2 way) {
  return std::fabs(way.x) + 1e-3F >= std::fabs(way.y) ? (way.x >= 0 ? 0 : 2) : (way.y >= 0 ? 1 : 3);
}

inline std::uint8_t nearest_eighth(Vec2 way) {
  const int quarter = nearest_quarter(way);
  const float aside = cross(eight_ways[2 * quarter], way);
  constexpr float sin_22_5 = 0.38268343F;
  return static_cast<std::uint8_t>(
      (2 * quarter + static_cast<int>(aside > sin_22_5) - static_cast<int>(aside < -sin_22_5)) & 7);
}

/// One step of Newton's method, for a vector that is nearly a unit long.
inline Vec2 unit_again(Vec2 way) { return way * (1.5F - 0.5F * length_squared(way)); }

/// Sets the directions that sprites show, which change only once `way` is well past the edge of the present one.
void show_direction(Body& body, Vec2 way);

/// True while it is still turning.
bool turn(const Agent& agent, const Intent& intent);

}  // namespace skulk::motion
