// Moves one run of bodies through one tick.
#pragma once

#include <array>

#include "runtime/motion/active_bodies.hpp"
#include "runtime/motion/avoidance.hpp"

namespace skulk::motion {

/// One for each thread.
class Mover : public memory::Allocated {
 public:
  Mover(State& state, const Navigator& navigator, const Crowd& crowd)
      : state_(state), context_(navigator, crowd), active_(navigator, crowd) {}

  /// Takes a run of body indices.
  void move(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox);

 private:
  struct Steered {
    BodyIndex body_index{};
    Intent intent;
  };

  void steer_all(std::span<const BodyIndex> body_indices, const Kernel& kernel);

  State& state_;
  MoveContext context_;
  ActiveBodies active_;
  std::array<Steered, run_length> steered_;
  Avoidance avoidance_;
};

}  // namespace skulk::motion
