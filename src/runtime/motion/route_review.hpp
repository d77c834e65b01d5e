// After gates, discs or the level have changed, finds the routes that the change touches, a share of them in each tick.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/motion/crowd.hpp"
#include "runtime/motion/detour.hpp"
#include "runtime/motion/navigator.hpp"

namespace skulk::motion {

void note_gate_change(State& state, std::uint32_t gate);
void note_disc_change(State& state, bool is_removal);
/// So that they step out from under them.
void wake_bodies_under_new_discs(State& state, const Crowd& crowd);

class RouteReview {
 public:
  RouteReview(State& state, const Navigator& navigator);

  /// Puts bodies in the path queue. Returns its steps of work, and stops soon after `most`.
  std::uint32_t run(std::uint32_t most);

 private:
  bool could_shorten(Slot slot, Circle opening) const;
  bool is_touched_by_gate(Slot slot, std::uint32_t gate) const;
  bool is_touched_by_disc(Slot slot, std::uint32_t& work);

  const Navigator& navigator_;
  State& state_;
  Vector<Circle> gates_;  ///< Round each one.
  Barriers barriers_;
  Vector<Disc> discs_;
};

}  // namespace skulk::motion
