// The body of the avoidance kernel, for any width. Each instruction set's file includes this with its own `Pack`, and
// nothing else that has inline code, so that the linker can never pick an AVX2 copy of a shared function.
#pragma once

#include "runtime/motion/kernels/kernel.hpp"

namespace skulk::motion {

struct Candidate {
  float x;
  float y;
};

/// Multiples of the wished velocity: turns of up to 110 degrees at full and lesser speeds, and a stop.
inline constexpr Candidate candidates[] = {
    {1, 0},
    {0.985F, 0.174F},
    {0.985F, -0.174F},
    {0.927F, 0.375F},
    {0.927F, -0.375F},
    {0.799F, 0.602F},
    {0.799F, -0.602F},
    {0.574F, 0.819F},
    {0.574F, -0.819F},
    {0.174F, 0.79F},
    {0.174F, -0.79F},
    {0.7F, 0},
    {0.5F, 0.3F},
    {0.5F, -0.3F},
    {0.3F, 0},
    {-0.2F, 0.55F},
    {-0.2F, -0.55F},
    {0, 0},
};

template <class Pack>
void avoid_with(AvoidanceBlock* blocks, std::size_t count, std::size_t threats) {
  using Real = typename Pack::Real;
  const Real zero(0.0F);
  const auto larger = [](Real a, Real b) { return Pack::choose(a > b, a, b); };
  for (AvoidanceBlock* block = blocks; block != blocks + count; ++block) {
    for (std::size_t lane = 0; lane < lanes; lane += Pack::width) {
      const auto load = [lane](const float* values) { return Pack::load(values + lane); };
      Real per_gap[max_threats];
      for (std::size_t i = 0; i < threats; ++i) per_gap[i] = Real(1.0F) / load(block->threats[i].gap);

      Real best_cost(1e30F);
      Real best_x = zero;
      Real best_y = zero;
      const auto weigh = [&](Real turn_x, Real turn_y) {
        const Real x = load(block->wish_x) * turn_x - load(block->wish_y) * turn_y;
        const Real y = load(block->wish_x) * turn_y + load(block->wish_y) * turn_x;
        // One over the time to the first collision.
        Real urgency = zero;
        for (std::size_t i = 0; i < threats; ++i) {
          const AvoidanceBlock::Threat& threat = block->threats[i];
          const Real closing_x = x - load(threat.velocity_x);
          const Real closing_y = y - load(threat.velocity_y);
          const Real along = closing_x * load(threat.x) + closing_y * load(threat.y);
          const Real reach = along * along - (closing_x * closing_x + closing_y * closing_y) * load(threat.gap);
          const Real own = (along + Pack::root(larger(reach, zero))) * per_gap[i];
          urgency = larger(Pack::choose(reach > zero, own, zero), urgency);
        }
        const Real change_x = turn_x - load(block->current_x);
        const Real change_y = turn_y - load(block->current_y);
        // Urgency saturates, so that one already touching others still has a best way out.
        const Real cost = Real(1.0F) - turn_x - turn_y * load(block->bias) +
                          (change_x * change_x + change_y * change_y) * Real(0.5F) +
                          load(block->caution) * urgency / (Real(1.0F) + urgency * Real(0.3F));
        const auto is_better = cost < best_cost;
        best_cost = Pack::choose(is_better, cost, best_cost);
        best_x = Pack::choose(is_better, turn_x, best_x);
        best_y = Pack::choose(is_better, turn_y, best_y);
      };
      for (const Candidate candidate : candidates) weigh(Real(candidate.x), Real(candidate.y));
      Pack::store(block->swerve_x + lane, best_x);
      Pack::store(block->swerve_y + lane, best_y);
    }
  }
}

}  // namespace skulk::motion
