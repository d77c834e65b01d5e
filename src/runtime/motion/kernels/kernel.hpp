// The vector kernel of avoidance: of a fan of velocities around the wished one, it picks the one that best trades
// progress against the time to a collision (velocity obstacles: Fiorini and Shiller, 1998). Their reciprocal form, in
// which each trusts the other to do half, covers less ground here and overlaps more.
//
// Each lane is one actor and lanes never mix, so every vector width gives the same bits.
#pragma once

#include <cstddef>

namespace skulk::motion {

inline constexpr std::size_t lanes = 8;
inline constexpr std::size_t max_threats = 6;

struct alignas(32) AvoidanceBlock {
  using Lanes = float[lanes];

  struct Threat {
    Lanes x, y;  ///< Where it is, from the actor.
    Lanes velocity_x, velocity_y;
    Lanes gap;  ///< The squared distance less the squared sum of radii; above 0.
  };

  Lanes wish_x, wish_y;
  Lanes current_x, current_y;  ///< The present velocity, as a multiple of the wished one in the manner of `swerve`.
  Lanes caution;               ///< What a collision in one second costs, against 1 for standing still.
  Lanes bias;                  ///< What a turn towards positive angles earns.
  Lanes swerve_x, swerve_y;    ///< The result.
  Threat threats[max_threats];
};

struct Kernel {
  const char* name;
  /// Only the first `threats` of each block count.
  void (*avoid)(AvoidanceBlock* blocks, std::size_t count, std::size_t threats);
};

void avoid_scalar(AvoidanceBlock* blocks, std::size_t count, std::size_t threats);
void avoid_sse2(AvoidanceBlock* blocks, std::size_t count, std::size_t threats);
void avoid_avx2(AvoidanceBlock* blocks, std::size_t count, std::size_t threats);
void avoid_neon(AvoidanceBlock* blocks, std::size_t count, std::size_t threats);

/// Those that this build and this CPU can run, the widest first. One whose name is null ends the list.
const Kernel* kernels();

}  // namespace skulk::motion
