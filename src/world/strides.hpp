// A game reports its bodies once a frame, and a frame may run several ticks. Taken as it comes, such a body would leap
// in the first tick and stand in the others: at 30 frames a second, it would never be seen to move.
#pragma once

#include <cstdint>
#include <vector>

#include "world/command.hpp"
#include "world/simulation.hpp"

namespace skulk {

/// Shares out the way that each of the game's bodies has come among the ticks of a frame. It does so by host calls, so
/// that a recording holds the result.
class Strides {
 public:
  /// Call at the start of a frame of several ticks.
  void plan(const State& state);

  /// Calls `put(command)` for the next tick, which is the last if `ticks_left` is 1.
  template <class Put>
  void take(const State& state, std::uint32_t ticks_left, Put put) {
    for (Stride& stride : strides_) {
      // Whatever the game has done to a body since then has the last word.
      if (!state.exists(stride.actor) || state.body(stride.actor.index).position != stride.at) continue;
      const Point from = state.routes[stride.actor.index].last_position;
      stride.at = ticks_left > 1 ? between(from, stride.goal, 1 / static_cast<float>(ticks_left)) : stride.goal;
      put(Command{.type = Command::Type::set_position, .actor = stride.actor, .point = stride.at});
    }
    if (ticks_left <= 1) strides_.clear();
  }

 private:
  struct Stride {
    ActorId actor;
    Point at;
    Point goal;
  };

  std::vector<Stride> strides_;
};

}  // namespace skulk
