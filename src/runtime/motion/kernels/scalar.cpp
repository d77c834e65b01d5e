#include <cmath>

#include "runtime/motion/kernels/avoid.hpp"

namespace skulk::motion {
namespace {

struct ScalarPack {
  using Real = float;
  static constexpr std::size_t width = 1;

  static float load(const float* from) { return *from; }
  static void store(float* to, float value) { *to = value; }
  static float root(float value) { return std::sqrt(value); }
  static float choose(bool first, float a, float b) { return first ? a : b; }
};

}  // namespace

void avoid_scalar(AvoidanceBlock* blocks, std::size_t count, std::size_t threats) {
  avoid_with<ScalarPack>(blocks, count, threats);
}

}  // namespace skulk::motion
