#include "tools/server/playback.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace skulk::server {
namespace {

/// A world that cannot keep its speed slows down, so that the page stays responsive.
constexpr std::chrono::milliseconds frame_budget{60};
constexpr double longest_frame = 0.25;

}  // namespace

Playback::Playback(std::unique_ptr<Timeline> timeline)
    : timeline_(std::move(timeline)), event_log_(timeline_->first_tick()) {}

Status Playback::advance(double seconds, const std::optional<Input>& input) {
  if (!playing) return {};
  spare_ticks_ += std::min(seconds, longest_frame) * speed * world().pack().tick_rate();
  const auto due = static_cast<std::uint32_t>(spare_ticks_);
  spare_ticks_ -= due;
  return run(due, input);
}

Status Playback::run(std::uint32_t ticks, const std::optional<Input>& input) {
  action_pending_ = input && (action_pending_ || input->action);
  const auto deadline = std::chrono::steady_clock::now() + frame_budget;
  const BreakpointTracer tracer(world(), breakpoints);
  for (std::uint32_t i = 0; i < ticks && std::chrono::steady_clock::now() < deadline; ++i) {
    if (sandbox() == nullptr && timeline_->tick() >= timeline_->last_tick()) break;
    Status ran = run_one(input);
    if (ran) event_log_.observe(world(), timeline_->tick());
    hit = tracer.hit();
    if (!ran || hit) {
      playing = false;
      return ran;
    }
  }
  return {};
}

Status Playback::run_one(const std::optional<Input>& input) {
  Sandbox* const live = sandbox();
  if (live == nullptr || (!input && live->is_current() && live->tick() < live->last_tick())) {
    return timeline_->replay_tick();
  }
  Input now = input.value_or(Input{live->driven()});
  now.action = std::exchange(action_pending_, false);
  event_log_.forget_after(live->tick());
  return live->play_tick(now);
}

Status Playback::seek(std::uint32_t tick) {
  tick = std::clamp(tick, timeline_->first_tick(), timeline_->last_tick());
  hit.reset();
  // What the event log has not seen is played through, so that it has no gap.
  Status status = timeline_->seek(std::clamp(event_log_.last_tick(), timeline_->first_tick(), tick));
  while (status && timeline_->tick() < tick) {
    status = timeline_->replay_tick();
    event_log_.observe(world(), timeline_->tick());
  }
  return status;
}

Status Playback::skip_to(std::uint32_t tick) {
  Status status = timeline_->seek(tick);
  if (status) event_log_.observe(world(), tick);
  return status;
}

Result<LoadReport> Playback::reload(const Pack& pack) {
  Result<LoadReport> report = sandbox()->reload(pack);
  if (report) event_log_.forget_after(timeline_->tick());
  return report;
}

}  // namespace skulk::server
