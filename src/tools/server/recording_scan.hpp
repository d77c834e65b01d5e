// Reads the events of a recording a piece at a time, on a replay of its own, so that a long one opens at once.
#pragma once

#include <chrono>

#include "skulk/replay.hpp"
#include "tools/server/event_log.hpp"

namespace skulk::server {

class RecordingScan {
 public:
  explicit RecordingScan(Replay replay) : replay_(std::move(replay)), log_(replay_.first_tick()) {}

  bool is_done() const { return !status_ || replay_.tick() == replay_.last_tick(); }
  /// An error once it has met damage, where it stops.
  const Status& status() const { return status_; }

  /// Plays on for about that long, and returns what has happened.
  EventLog read_on(std::chrono::milliseconds time);

 private:
  Replay replay_;
  EventLog log_;
  Status status_;
};

}  // namespace skulk::server
