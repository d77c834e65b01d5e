// The integer coordinates in which 2D levels are baked.
#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

#include "runtime/base/vec.hpp"

namespace skulk::level {

/// With this many, a float holds every coordinate up to `max_coordinate` exactly.
inline constexpr int units_per_metre = 1024;

struct LatticeSpot {
  std::int32_t x = 0;
  std::int32_t y = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the code that the compiler makes for it.
  friend constexpr auto operator<=>(const LatticeSpot&, const LatticeSpot&) = default;
};

inline std::int32_t to_units(float metres) { return static_cast<std::int32_t>(std::lround(metres * units_per_metre)); }
inline Vec2 to_metres(LatticeSpot spot) {
  return Vec2{static_cast<float>(spot.x), static_cast<float>(spot.y)} * (1.0F / units_per_metre);
}

/// Positive if `c` lies to the left of the line from `a` to `b`. Exact.
constexpr std::int64_t turn(LatticeSpot a, LatticeSpot b, LatticeSpot c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Positive if `b` and `c` lie the same way from `a`.
constexpr std::int64_t alignment(LatticeSpot a, LatticeSpot b, LatticeSpot c) {
  return std::int64_t{b.x - a.x} * (c.x - a.x) + std::int64_t{b.y - a.y} * (c.y - a.y);
}

/// A key under which near spots mostly sort near one another. Under 2 to the 56.
inline std::uint64_t z_order(LatticeSpot spot) {
  const auto spread = [](std::int32_t coordinate) {
    auto bits = static_cast<std::uint64_t>(std::int64_t{coordinate} + (1 << 26));
    bits = (bits | bits << 16) & 0x0000ffff0000ffffULL;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ffULL;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fULL;
    bits = (bits | bits << 2) & 0x3333333333333333ULL;
    return (bits | bits << 1) & 0x5555555555555555ULL;
  };
  return spread(spot.x) | spread(spot.y) << 1;
}

/// A stretch of the floor's boundary, which has the floor on its left.
struct Wall {
  LatticeSpot from;
  LatticeSpot to;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the code that the compiler makes for it.
  friend constexpr auto operator<=>(const Wall&, const Wall&) = default;
};

}  // namespace skulk::level
