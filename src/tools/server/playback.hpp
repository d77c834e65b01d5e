// Plays, pauses and rewinds one timeline.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/server/breakpoints.hpp"
#include "tools/server/event_log.hpp"
#include "tools/server/sandbox.hpp"

namespace skulk::server {

class Playback {
 public:
  explicit Playback(std::unique_ptr<Timeline> timeline);

  Timeline& timeline() { return *timeline_; }
  const World& world() const { return timeline_->world(); }
  const EventLog& event_log() const { return event_log_; }
  /// Null for a recording.
  Sandbox* sandbox() { return dynamic_cast<Sandbox*>(timeline_.get()); }

  bool playing = false;
  double speed = 1;
  std::vector<Breakpoint> breakpoints;
  /// Why it last paused by itself.
  std::optional<BreakpointHit> hit;

  /// Runs the ticks that fit in this much real time. Without `input`, the past is replayed as it was.
  Status advance(double seconds, const std::optional<Input>& input);
  /// Runs these ticks, or as many as there is time for in one frame. Pauses at a breakpoint.
  Status run(std::uint32_t ticks, const std::optional<Input>& input);
  Status seek(std::uint32_t tick);
  /// Jumps ahead, which leaves a gap in the event log.
  Status skip_to(std::uint32_t tick);
  /// Only for a sandbox.
  Result<LoadReport> reload(const Pack& pack);

 private:
  Status run_one(const std::optional<Input>& input);

  std::unique_ptr<Timeline> timeline_;
  EventLog event_log_;
  double spare_ticks_ = 0;
  bool action_pending_ = false;  ///< The action key was pressed in a frame that was too short for a tick.
};

}  // namespace skulk::server
