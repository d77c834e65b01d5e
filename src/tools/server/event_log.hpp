// The events of a timeline, and samples of the actors' positions. When it is full, the oldest are dropped.
#pragma once

#include <deque>
#include <string>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"

namespace skulk::server {

class EventLog {
 public:
  struct Entry {
    std::uint32_t tick = 0;
    EventType type = EventType::spawned;
    ActorId actor;
    ActorId other;
    std::string who;  ///< The actor's name.
    std::string name;
    std::string detail;
  };

  struct Impact {
    std::uint32_t tick = 0;
    Point at;
    float blast = 0;
  };

  struct PositionSample {
    std::uint32_t tick = 0;
    Point at;
    float seconds = 0;  ///< The time between two samples.
    bool is_player = false;
  };

  explicit EventLog(std::uint32_t first_tick = 0) : last_tick_(first_tick) {}

  /// The last tick that it has seen.
  std::uint32_t last_tick() const { return last_tick_; }
  /// Call after each tick. It ignores a tick that it has seen before.
  void observe(const World& world, std::uint32_t tick);
  void forget_after(std::uint32_t tick);

  // All are in order of time.
  const std::deque<Entry>& entries() const { return entries_; }
  const std::deque<PositionSample>& positions() const { return positions_; }
  const std::deque<Impact>& impacts() const { return impacts_; }

 private:
  void sample_positions(const World& world, std::uint32_t tick);

  std::uint32_t last_tick_;
  std::deque<Entry> entries_;
  std::deque<PositionSample> positions_;
  std::deque<Impact> impacts_;
};

}  // namespace skulk::server
