// Vectors on the ground plane, and points above it. Only operations that IEEE 754 rounds exactly are used.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace skulk {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// Stands for "no such item" wherever an index is expected.
inline constexpr std::uint32_t none = 0xffffffffU;

/// No coordinate of a level or a point lies further from the origin, in metres. Floats resolve 1 mm up to here.
inline constexpr float max_coordinate = 16384;

// Compare-and-select, as vector units do it: with a NaN, the second argument wins.
constexpr float lesser(float a, float b) { return a < b ? a : b; }
constexpr float greater(float a, float b) { return a > b ? a : b; }
/// A NaN gives `low`, so the result is always safe to convert to an integer.
constexpr float clamp(float value, float low, float high) { return lesser(greater(value, low), high); }
constexpr float square(float value) { return value * value; }
/// `&&` without its branch.
constexpr bool both(bool a, bool b) { return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0; }

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float scale) { return {a.x * scale, a.y * scale}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` lies a positive angle (from +x towards +y) from `a`.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Turned by +90 degrees.
constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
/// Turned by the angle of `turn`, and scaled by its length.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) { return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x}; }
constexpr float length_squared(Vec2 a) { return dot(a, a); }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }

inline Vec2 unit_or(Vec2 a, Vec2 fallback) {
  const float size = length(a);
  return size > 1e-6F ? a * (1 / size) : fallback;
}

inline Vec2 limited(Vec2 a, float most) {
  const float size_squared = length_squared(a);
  return size_squared > most * most ? a * (most / std::sqrt(size_squared)) : a;
}

/// A place in a level. `x` and `y` span the ground on every level, and `h` is the height: a 3D level's [x, y, z] is
/// {x, z, y} here. On a 2D level `h` is 0.
struct Point {
  float x = 0;
  float y = 0;
  float h = 0;

  constexpr Vec2 ground() const { return {x, y}; }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point lifted(Vec2 ground, float h) { return {ground.x, ground.y, h}; }
constexpr float distance_squared(Point a, Point b) { return square(a.x - b.x) + square(a.y - b.y) + square(a.h - b.h); }
inline float distance(Point a, Point b) { return std::sqrt(distance_squared(a, b)); }
constexpr Point between(Point a, Point b, float share) {
  return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.h + (b.h - a.h) * share};
}

/// False for NaN and infinity too.
inline bool in_bounds(float coordinate) { return std::fabs(coordinate) <= max_coordinate; }
inline bool in_bounds(Point point) { return in_bounds(point.x) && in_bounds(point.y) && in_bounds(point.h); }

}  // namespace skulk
