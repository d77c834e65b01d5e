// A world that can be taken to any moment of its past.
#pragma once

#include <cstdint>
#include <functional>

#include "runtime/pack/internals.hpp"
#include "skulk/world.hpp"

namespace skulk::server {

inline bool is_same_pack(const Pack& a, const Pack& b) { return &Internals::data(a) == &Internals::data(b); }

class Timeline {
 public:
  virtual ~Timeline() = default;

  virtual const World& world() const = 0;
  virtual std::uint32_t tick() const = 0;
  virtual std::uint32_t first_tick() const = 0;
  virtual std::uint32_t last_tick() const = 0;

  /// Runs the next tick as it ran before. `tick` must be below `last_tick`. `observe` is called while the world has
  /// that tick's events, which a reload at its end then clears.
  virtual Status replay_tick(const std::function<void()>& observe) = 0;
  /// From `first_tick` to `last_tick`.
  virtual Status seek(std::uint32_t tick) = 0;
};

}  // namespace skulk::server
