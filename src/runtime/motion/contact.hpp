// Bodies that touch. One on a path nudges other walkers aside, which keeps a crowd flowing. In all other meetings a
// body slides round and never presses, so a horde that heads for one spot neither sinks into itself nor shakes.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

inline bool are_opposed(const Body& body, const Proxy& other) {
  return ((body.heading8 - other.heading8 - 3U) & 7) < 3;
}

/// The share of their radii that two walkers keep apart. Those jammed face to face squeeze past each other, more so the
/// longer it lasts, so that no doorway stays blocked for good.
inline float squeeze(const Body& body, const Proxy& other) {
  constexpr float patience = 4;
  const auto jam = static_cast<float>(std::max(body.jam, other.jam));
  return are_opposed(body, other) ? clamp(1 + 0.25F * (patience - jam), 0, 1) : 1;
}

/// A `Body::jam` that takes three seconds to build up.
inline constexpr std::uint8_t wedged_jam = 6;

/// A body makes way for one that is this many times as wide.
inline constexpr float outweighing = 1.5F;
template <class Any>
bool outweighs(const Any& body, const Proxy& other) {
  return both(body.radius >= outweighing * other.radius, other.can_be_moved());
}

/// Whether one that makes way has no room to, and lets walkers squeeze past. For a body or a proxy.
template <class Any>
bool lets_pass(const Any& body) {
  return body.is(Body::yielding) && body.jam > 0;
}

/// Changes `step` for the bodies that it touches. True if it had to.
bool resolve_contacts(const Agent& agent, Vec2& step);

}  // namespace skulk::motion
