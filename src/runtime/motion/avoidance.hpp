// Fifteen times a second a body notes whom it could touch, and picks a velocity that keeps clear of those ahead.
#pragma once

#include "runtime/motion/agent.hpp"
#include "runtime/motion/kernels/kernel.hpp"
#include "runtime/motion/neighbours.hpp"

namespace skulk::motion {

bool is_avoidance_due(const Agent& agent);

/// Bodies pick their velocities in batches, a body to each lane of a vector.
class Avoidance {
 public:
  /// Notes whom the body could touch, and decides how it deals with them: it waits, gets in line, or joins the batch.
  void avoid_neighbours(const Agent& agent, const Intent& intent);
  /// Sets the `swerve` of all in the batch, and empties it.
  void avoid(State& state, const Kernel& kernel);

 private:
  void queue_avoidance(const Agent& agent, const Intent& intent, ProxyList threats);

  /// Those with as many threats as each other, rounded up to an even number.
  struct Avoiders {
    std::array<AvoidanceBlock, run_length / lanes> blocks{};
    std::array<BodyIndex, run_length> body_indices{};
    std::uint32_t count = 0;
  };
  std::array<Avoiders, max_threats / 2> avoiders_;
};

}  // namespace skulk::motion
