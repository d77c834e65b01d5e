// Plays, pauses, rewinds and branches one timeline.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/server/breakpoint_tracer.hpp"
#include "tools/server/event_log.hpp"
#include "tools/server/sandbox.hpp"

namespace skulk::server {

enum class BranchCause : std::uint8_t { input, save, restart };
std::string_view name_of_cause(BranchCause cause);

/// A part of the timeline that has been set aside, as something else was run in its place.
struct Branch {
  BranchCause cause = BranchCause::input;
  Sandbox::Future future;
  EventLog event_log;
};

class Playback {
 public:
  /// `breakpoints` must outlive it.
  Playback(std::unique_ptr<Timeline> timeline, Breakpoints& breakpoints);

  Timeline& timeline() { return *timeline_; }
  const World& world() const { return timeline_->world(); }
  const EventLog& event_log() const { return event_log_; }
  /// From now on the log holds only what is added to the result, and a seek need not play through what it lacks.
  EventLog& hand_over_event_log();
  /// Null for a recording.
  Sandbox* sandbox() { return dynamic_cast<Sandbox*>(timeline_.get()); }
  /// Differs whenever a tick that has run before may now hold something else.
  std::uint32_t revision() const { return revision_; }

  bool playing = false;
  double speed = 1;
  /// Why it last paused by itself.
  std::optional<BreakpointHit> hit;

  /// The input holds for every tick until the user lets go, time is moved or the actor dies. In the past it makes a
  /// branch, and so it is ignored unless the user has a hold already or `takes_over`.
  void drive(const Input& input, bool takes_over);
  void let_go() { input_.reset(); }
  bool has_driver() const { return input_.has_value(); }

  /// Runs the ticks that fit in this much real time. Without a driver, the past is replayed as it was.
  Status advance(double seconds);
  /// Runs these ticks, or as many as there is time for in one frame. Pauses at a breakpoint.
  Status run(std::uint32_t ticks);
  Status seek(std::uint32_t tick);
  /// Jumps ahead, which leaves a gap in the event log.
  Status skip_to(std::uint32_t tick);

  // The rest is only for a sandbox.
  Result<LoadReport> reload(const Pack& pack);
  Status restart(const Pack& pack, BranchCause cause);
  /// What `undo_branch` and `redo_branch` would bring back; null if nothing.
  const Branch* last_branch() const { return branches_.empty() ? nullptr : &branches_.back(); }
  const Branch* undone_branch() const { return undone_.empty() ? nullptr : &undone_.back(); }
  void forget_branches() {
    branches_.clear();
    undone_.clear();
  }
  /// Each pauses where the two parted.
  Status undo_branch() { return swap_branch(branches_, undone_); }
  Status redo_branch() { return swap_branch(undone_, branches_); }

 private:
  Status run_one();
  Status play_new_tick(const std::function<void(const BreakpointTracer&)>& observe);
  void log_tick();
  /// Call once the sandbox has dropped that future.
  void set_aside(Sandbox::Future future, BranchCause cause);
  Status swap_branch(std::vector<Branch>& from, std::vector<Branch>& to);

  std::unique_ptr<Timeline> timeline_;
  Breakpoints* breakpoints_;
  EventLog event_log_;
  bool fills_log_ = true;
  double spare_ticks_ = 0;
  std::optional<Input> input_;
  std::vector<Branch> branches_;
  std::vector<Branch> undone_;
  std::uint32_t revision_ = 0;
  std::uint32_t hits_ = 0;
};

}  // namespace skulk::server
