// From a wish to a new pose: acceleration, contact with others, and walls.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

/// Moves and turns a body that has steered in this tick.
void advance(const Agent& agent, const Intent& intent);
/// The fast path, for bodies that keep the velocity that they chose at their last avoidance update.
void cruise(const MoveContext& context, State& state, std::span<const BodyIndex> body_indices);
/// For a body that the game moves: measures how it went, and says which velocity it wants.
void follow_host(const Agent& agent, Vec2 wish);

}  // namespace skulk::motion
