// The integer coordinates in which 2D levels are baked.
#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

#include "runtime/base/vec.hpp"

namespace skulk::level {

/// At this resolution, a float holds every coordinate up to `max_coordinate` exactly.
inline constexpr int units_per_metre = 1024;

struct LatticePoint {
  std::int32_t x = 0;
  std::int32_t y = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the code that the compiler makes for it.
  friend constexpr auto operator<=>(const LatticePoint&, const LatticePoint&) = default;
};

inline std::int32_t to_units(float metres) { return static_cast<std::int32_t>(std::lround(metres * units_per_metre)); }
inline Vec2 to_metres(LatticePoint point) {
  return Vec2{static_cast<float>(point.x), static_cast<float>(point.y)} * (1.0F / units_per_metre);
}

/// Positive if `c` lies to the left of the line from `a` to `b`. Exact.
constexpr std::int64_t orientation(LatticePoint a, LatticePoint b, LatticePoint c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// The dot product of `b - a` and `c - a`. Exact.
constexpr std::int64_t dot_from(LatticePoint a, LatticePoint b, LatticePoint c) {
  return std::int64_t{b.x - a.x} * (c.x - a.x) + std::int64_t{b.y - a.y} * (c.y - a.y);
}

/// The Morton code: close points mostly get close keys. Less than 2 to the power of 56.
inline std::uint64_t z_order(LatticePoint point) {
  const auto spread = [](std::int32_t coordinate) {
    auto bits = static_cast<std::uint64_t>(std::int64_t{coordinate} + (1 << 26));
    bits = (bits | bits << 16) & 0x0000ffff0000ffffULL;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ffULL;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fULL;
    bits = (bits | bits << 2) & 0x3333333333333333ULL;
    return (bits | bits << 1) & 0x5555555555555555ULL;
  };
  return spread(point.x) | spread(point.y) << 1;
}

/// A stretch of the floor's boundary, which has the floor on its left.
struct Wall {
  LatticePoint from;
  LatticePoint to;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the code that the compiler makes for it.
  friend constexpr auto operator<=>(const Wall&, const Wall&) = default;
};

}  // namespace skulk::level
