// Standing bodies that make way: for an ally, for a larger body, or for those whose turn it is at a doorway.
#pragma once

#include "runtime/motion/agent.hpp"
#include "runtime/motion/neighbours.hpp"

namespace skulk::motion {

/// One that makes way does so for walkers within this many metres of it.
inline constexpr float dodging_gap = 0.9F;

/// Makes a standing body step out of the way of walkers for a while, and then go back.
void begin_yielding(ActorRows own, const Setup& setup);

/// Asks the smaller bodies that stand in its way to make way, and allies too if `of_allies`.
void ask_for_way(const Agent& agent, ProxyList neighbours, const Intent& intent, bool of_allies);
void update_yielding(const Agent& agent, ProxyList neighbours);

}  // namespace skulk::motion
