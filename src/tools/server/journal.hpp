// What has happened along a timeline: its events, and where actors have been. The oldest make room for the newest.
#pragma once

#include <deque>
#include <string>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"
#include "tools/common/json.hpp"

namespace skulk::server {

class Journal {
 public:
  explicit Journal(std::uint32_t first_tick = 0) : until_(first_tick) {}

  /// The last tick that it has seen.
  std::uint32_t until() const { return until_; }
  /// Call after each tick. One that it has seen is passed over.
  void observe(const World& world, std::uint32_t tick);
  void forget_after(std::uint32_t tick);

  /// The last events up to `tick` that a game would show, oldest first.
  void write_news(tools::Json& json, std::uint32_t tick) const;
  /// An actor's events, and the hits that it took.
  void write_story(tools::Json& json, ActorId actor) const;
  /// Seconds spent in each square metre up to `tick`, by players or by all others: x, y, height and seconds in turn.
  void write_heat(tools::Json& json, std::uint32_t tick, bool of_players) const;

 private:
  struct Line {
    std::uint32_t tick = 0;
    EventType type = EventType::spawned;
    ActorId actor;
    ActorId other;
    std::string who;
    std::string name;
    std::string detail;
  };

  struct Visit {
    std::uint32_t tick = 0;
    Point at;
    float seconds = 0;
    bool by_player = false;
  };

  static void write_line(tools::Json& json, const Line& line);
  void note_visits(const World& world, std::uint32_t tick);

  std::uint32_t until_;
  std::deque<Line> lines_;
  std::deque<Visit> visits_;
};

}  // namespace skulk::server
