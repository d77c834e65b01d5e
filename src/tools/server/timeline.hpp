// A world that can be taken to any moment of its past.
#pragma once

#include <cstdint>

#include "skulk/world.hpp"

namespace skulk::server {

class Timeline {
 public:
  virtual ~Timeline() = default;

  virtual const World& world() const = 0;
  virtual std::uint32_t tick() const = 0;
  virtual std::uint32_t first_tick() const = 0;
  virtual std::uint32_t last_tick() const = 0;

  /// Runs the next tick as it ran before. `tick` must be below `last_tick`.
  virtual Status replay_tick() = 0;
  /// From `first_tick` to `last_tick`.
  virtual Status seek(std::uint32_t tick) = 0;
};

}  // namespace skulk::server
