#include "runtime/sim/host_substeps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skulk {
namespace {

/// A frame of exactly one tick may be this much off, by rounding.
constexpr float time_tolerance = 1e-4F;

}  // namespace

float HostSubsteps::Track::time_of(float way, const Times& times) {
  for (std::size_t i = 0; i < timer_count; ++i) {
    const float before = std::exchange(speed[i], way / times[i]);
    if (before > 0 && way > 0) roughness[i] = 0.9F * roughness[i] + std::fabs(speed[i] - before) / (speed[i] + before);
  }
  for (const Timer rival : {this_frame, last_frame, whole_ticks}) {
    if (2 * roughness[rival] + time_tolerance < roughness[timer]) timer = rival;
  }
  return times[timer];
}

void HostSubsteps::note_report(ActorId actor, std::uint32_t ticks_left) {
  if (tracks_.size() <= actor.index) tracks_.resize(actor.index + 1);
  Track& track = tracks_[actor.index];
  if (!track.is_reported) reported_.push_back(actor.index);
  if (track.actor != actor) {
    track = {.actor = actor, .each_tick = ticks_left > 0};
  } else if (has_ticked_ && ticks_left > 0) {
    track.each_tick = true;
  } else if (track.is_reported && track.frame != frame_) {
    track.each_tick = false;
  }
  track.frame = frame_;
  track.is_reported = true;
}

void HostSubsteps::begin_frame(double length) {
  ++frame_;
  has_ticked_ = false;
  passed_ += length;
  passed_before_ += std::exchange(frame_length_, length);
}

void HostSubsteps::plan(const State& state, std::uint32_t ticks) {
  const auto count = static_cast<float>(ticks);
  const auto bounded = [count](double time) { return time > 1e-3 ? static_cast<float>(std::min(time, 1e9)) : count; };
  const Times times{bounded(passed_), bounded(passed_before_), count};
  for (const Slot slot : reported_) {
    Track& track = tracks_[slot];
    if (!state.exists(track.actor) || state.body(slot).is(Body::outside)) continue;
    if (track.each_tick) {
      // It shows that again between the ticks of this frame, if it still holds.
      track.each_tick = ticks == 1;
      continue;
    }
    const Point at = state.body(slot).position;
    const float way = distance(at, state.routes[slot].last_position);
    const float time = track.time_of(way, times) / count;
    const bool is_one_tick = std::fabs(time - 1) < time_tolerance;
    if (way > 0 && (ticks > 1 || !is_one_tick)) substeps_.push_back({track.actor, at, at, is_one_tick ? 0 : time});
  }
}

std::span<const Command> HostSubsteps::take(const State& state, std::uint32_t ticks_left) {
  if (!std::exchange(has_ticked_, true) && ticks_left > 0) plan(state, ticks_left);
  passed_ = passed_before_ = 0;
  for (const Slot slot : reported_) tracks_[slot].is_reported = false;
  reported_.clear();
  return share_out(state, ticks_left);
}

std::span<const Command> HostSubsteps::share_out(const State& state, std::uint32_t ticks_left) {
  commands_.clear();
  for (Substep& substep : substeps_) {
    // Whatever the game has done to a body since then has the last word.
    if (!state.exists(substep.actor) || state.body(substep.actor.index).position != substep.at) continue;
    const Point from = state.routes[substep.actor.index].last_position;
    substep.at = ticks_left > 1 ? between(from, substep.goal, 1 / static_cast<float>(ticks_left)) : substep.goal;
    commands_.push_back(commands::set_position(substep.actor, substep.at, substep.time));
  }
  if (ticks_left <= 1) substeps_.clear();
  return commands_;
}

}  // namespace skulk
