#include "runtime/base/trig.hpp"

#include <initializer_list>

namespace skulk {
namespace {

constexpr double radians_per_degree = 0.017453292519943295;

/// Taylor series, for |x| up to tan 22.5 degrees.
double small_arctangent(double x) {
  const double xx = x * x;
  double sum = 0;
  for (const double term : {-1 / 15.0, 1 / 13.0, -1 / 11.0, 1 / 9.0, -1 / 7.0, 1 / 5.0, -1 / 3.0, 1.0}) {
    sum = sum * xx + term;
  }
  return sum * x;
}

}  // namespace

Vec2 direction_of(float degrees) {
  const double angle = clamp(degrees, -1e9F, 1e9F);
  const double quarters = std::floor(angle / 90 + 0.5);
  const double x = (angle - quarters * 90) * radians_per_degree;
  const double xx = x * x;
  const auto sine = static_cast<float>(x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72)))));
  const auto cosine = static_cast<float>(1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56 * (1 - xx / 90)))));
  switch (static_cast<std::int64_t>(quarters) & 3) {
    case 0: return {cosine, sine};
    case 1: return {0 - sine, cosine};
    case 2: return {-cosine, 0 - sine};
    default: return {sine, -cosine};
  }
}

float degrees_of(Vec2 direction) {
  const double x = std::fabs(direction.x);
  const double y = std::fabs(direction.y);
  if (!(x + y > 0)) return 0;
  const double ratio = x > y ? y / x : x / y;
  double angle = ratio > 0.41421356 ? 45 + small_arctangent((ratio - 1) / (ratio + 1)) / radians_per_degree
                                    : small_arctangent(ratio) / radians_per_degree;
  if (y > x) angle = 90 - angle;
  if (direction.x < 0) angle = 180 - angle;
  if (direction.y < 0) angle = 360 - angle;
  const auto rounded = static_cast<float>(angle);
  return rounded < 360 ? rounded : 0;
}

}  // namespace skulk
