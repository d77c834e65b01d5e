#include "tools/server/playback.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

/// A world that cannot keep its speed slows down, so that the page stays responsive.
constexpr std::chrono::milliseconds frame_budget{25};
constexpr double longest_frame = 0.25;
constexpr std::size_t most_branches = 8;

}  // namespace

std::string_view name_of_cause(BranchCause cause) {
  switch (cause) {
    case BranchCause::input: return "input";
    case BranchCause::save: return "save";
    case BranchCause::restart: return "restart";
  }
  return {};
}

Playback::Playback(std::unique_ptr<Timeline> timeline, Breakpoints& breakpoints)
    : timeline_(std::move(timeline)), breakpoints_(&breakpoints), event_log_(timeline_->first_tick()) {}

EventLog& Playback::hand_over_event_log() {
  fills_log_ = false;
  return event_log_;
}

void Playback::drive(const Input& input, bool takes_over) {
  if (sandbox() == nullptr || !(input_ || takes_over)) return;
  if (!tools::simulation_of(world()).state.is_alive(input.actor)) return let_go();
  // The action key may have been pressed in a frame that was too short for a tick.
  const bool is_action_due = input.action || (input_ && input_->action);
  input_ = input;
  input_->action = is_action_due;
}

Status Playback::advance(double seconds) {
  if (!playing) return {};
  spare_ticks_ += std::min(seconds, longest_frame) * speed * world().pack().tick_rate();
  const auto due = static_cast<std::uint32_t>(spare_ticks_);
  spare_ticks_ -= due;
  return run(due);
}

Status Playback::run(std::uint32_t ticks) {
  const auto deadline = std::chrono::steady_clock::now() + frame_budget;
  for (std::uint32_t i = 0; i < ticks && (i == 0 || std::chrono::steady_clock::now() < deadline); ++i) {
    if (sandbox() == nullptr && timeline_->tick() >= timeline_->last_tick()) break;
    if (Status ran = run_one(); !ran || hit) {
      playing = false;
      return ran;
    }
  }
  return {};
}

Status Playback::run_one() {
  const auto observe = [this](const BreakpointTracer& tracer) {
    log_tick();
    hit = tracer.hit();
    if (hit) hit->number = ++hits_;
  };
  if (input_ || timeline_->tick() == timeline_->last_tick()) return play_new_tick(observe);
  const BreakpointTracer tracer(world(), *breakpoints_);
  return timeline_->replay_tick([&] { observe(tracer); });
}

Status Playback::play_new_tick(const std::function<void(const BreakpointTracer&)>& observe) {
  Sandbox& live = *sandbox();
  Sandbox::Future future = live.future_from(live.tick());
  if (!live.is_current()) {
    if (const auto reloaded = live.reload_newest(); !reloaded) return reloaded.error();
  }
  set_aside(std::move(future), BranchCause::input);
  const BreakpointTracer tracer(world(), *breakpoints_);
  if (Status ran = live.play_tick(input_.value_or(Input())); !ran) return ran;
  observe(tracer);
  if (input_) input_->action = false;
  if (input_ && !tools::simulation_of(world()).state.is_alive(input_->actor)) let_go();
  return {};
}

void Playback::log_tick() {
  if (fills_log_) event_log_.observe(world(), timeline_->tick());
}

Status Playback::seek(std::uint32_t tick) {
  tick = std::clamp(tick, timeline_->first_tick(), timeline_->last_tick());
  hit.reset();
  let_go();
  // What the event log has not seen is played through, so that it has no gap.
  Status status =
      timeline_->seek(fills_log_ ? std::clamp(event_log_.last_tick(), timeline_->first_tick(), tick) : tick);
  while (status && timeline_->tick() < tick) status = timeline_->replay_tick([this] { log_tick(); });
  return status;
}

Status Playback::skip_to(std::uint32_t tick) {
  Status status = timeline_->seek(tick);
  if (status) log_tick();
  return status;
}

Result<LoadReport> Playback::reload(const Pack& pack) {
  Sandbox::Future future = sandbox()->future_from(timeline_->tick());
  Result<LoadReport> report = sandbox()->reload(pack);
  if (report) set_aside(std::move(future), BranchCause::save);
  return report;
}

Status Playback::restart(const Pack& pack, BranchCause cause) {
  Sandbox::Future future = sandbox()->future_from(0);
  if (Status restarted = sandbox()->restart(pack); !restarted) return restarted;
  set_aside(std::move(future), cause);
  hit.reset();
  let_go();
  return {};
}

void Playback::set_aside(Sandbox::Future future, BranchCause cause) {
  if (future.inputs.empty()) return;
  if (branches_.size() == most_branches) branches_.erase(branches_.begin());
  EventLog events = event_log_.cut_after(future.tick);
  branches_.push_back({cause, std::move(future), std::move(events)});
  undone_.clear();
  ++revision_;
}

Status Playback::swap_branch(std::vector<Branch>& from, std::vector<Branch>& to) {
  if (from.empty()) return {};
  Branch wanted = std::move(from.back());
  from.pop_back();
  const std::uint32_t tick = wanted.future.tick;
  to.push_back({wanted.cause, sandbox()->future_from(tick), event_log_.cut_after(tick)});
  event_log_.append(std::move(wanted.event_log));
  playing = false;
  hit.reset();
  let_go();
  ++revision_;
  return sandbox()->set_future(wanted.future);
}

}  // namespace skulk::server
