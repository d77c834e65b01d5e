// Walking up to a closed gate or an obstacle that a path leads through.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

/// Whether its next waypoint lies on one.
inline bool nears_barrier(const State& state, Slot slot) {
  const Travel& travel = state.travel(slot);
  return travel.is(Travel::at_link) && state.routes[slot].waypoints[travel.next].is_at_barrier();
}

/// Whether a body that stands at `other` is before it in the queue for the barrier that its route leads to.
bool is_before_at_barrier(const Agent& agent, const Proxy& other);
/// Whether it stands at a barrier, or waits behind those who do.
bool queues_at_barrier(const Agent& agent);

/// Ends its order as `blocked` by that gate or `ObstacleTag`. False if that is no longer in the way.
bool stop_at_barrier(const Agent& agent, std::uint32_t barrier);

/// It has bumped into that closed polygon. Near the place that it was making for, that is as good as getting there.
void touch_barrier(const Agent& agent, std::uint32_t polygon);

}  // namespace skulk::motion
