// A way that keeps out of sight of a place.
#pragma once

#include <array>

#include "runtime/actions/services.hpp"

namespace skulk::actions {

struct HiddenWay {
  std::uint32_t count;
  std::uint32_t goes_on;  ///< It has more turns than these, and is to be searched again from the last.
  std::array<Point, 8> turns;
};

/// The places to go by, from where the actor is to within `stop_at` of `goal`. A metre that can be seen from `eye`
/// counts as six. `work` gains its steps, which are bounded: where they run out, the way ends at the nearest that it
/// got.
HiddenWay find_hidden_way(const Context& context, Location goal, float stop_at, Point eye, std::uint32_t& work);

}  // namespace skulk::actions
