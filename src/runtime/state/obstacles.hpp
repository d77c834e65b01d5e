// Reading the obstacles of a world, and what has stopped a body.
#pragma once

#include <optional>

#include "runtime/state/setup.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Null if it is gone.
const ObstacleRow* find_obstacle(const State& state, std::uint32_t id);

/// The nearest point of all the obstacles that an actor owns, unless the actor itself is as near.
std::optional<Point> nearest_part(const State& state, const Setup& setup, Slot slot, Point from);

/// Metres along the ground from a point to the outline; 0 inside it.
float distance_to(const ObstacleRow& obstacle, Vec2 point);

/// Whether a gate or an `ObstacleTag` is in the way now.
bool is_closed(const State& state, std::uint32_t barrier);

/// The gate or `ObstacleTag` that has stopped a body, while that is still closed and the body still there; or `none`.
std::uint32_t barrier_of(const State& state, Slot slot);

/// Null for a gate, and for `none`.
ActorId owner_of_barrier(const State& state, std::uint32_t barrier);

}  // namespace skulk
