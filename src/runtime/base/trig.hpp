// Trigonometry in degrees that gives the same bits on every platform, which the C library's does not.
#pragma once

#include "runtime/base/vec.hpp"

namespace skulk {

inline constexpr float degrees_per_radian = 57.29577951308232F;

/// The unit vector {cos, sin} of an angle. Exact at multiples of 90 degrees.
Vec2 direction_of(float degrees);

/// The angle of a vector, at least 0 and under 360; 0 for the zero vector.
float degrees_of(Vec2 direction);

}  // namespace skulk
