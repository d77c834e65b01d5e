#include "tools/picture/trails.hpp"

#include <algorithm>

#include "runtime/pack/internals.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {

void Trails::observe(const World& world) {
  const std::uint32_t now = world.tick();
  // If the world was rewound, drop what came after that tick.
  if (now < last_tick_) *this = Trails(budget_);
  flights_.observe(world);
  // A crowd is drawn so small that fewer samples are enough.
  const auto interval = static_cast<std::uint32_t>(
      std::min<std::size_t>(1 + world.poses().size() / 500, 1 + world.pack().tick_rate() / 10));
  if (first_tick_ != none && now - last_tick_ < interval) return;
  const float seconds =
      first_tick_ == none ? 0 : static_cast<float>(now - last_tick_) / static_cast<float>(world.pack().tick_rate());
  first_tick_ = std::min(first_tick_, now);
  last_tick_ = now;

  const bool flat = !world.pack().is_3d();
  for (const Pose& pose : world.poses()) {
    const auto info = world.info(pose.actor);
    if (!info) continue;
    Trail& trail = trail_of(world, pose.actor, pose.kind);
    const std::string_view activity = activity_of(*info);
    // The tick between one action and the next does not count as a change of activity.
    const std::uint32_t index = activity.empty() && trail.was_busy ? trail.points.back().activity : index_of(activity);
    trail.was_busy = !activity.empty();
    extend(trail, {from_level_form(pose.position, flat), now, index}, 1 + (2 * pose.speed + 5) * seconds);
  }
  if (point_count_ > budget_) forget_older_half(now);
}

std::uint32_t Trails::index_of(std::string_view activity) {
  if (const auto found = doing_indices_.find(activity); found != doing_indices_.end()) return found->second;
  activities_.emplace_back(activity);
  return doing_indices_[activities_.back()] = static_cast<std::uint32_t>(activities_.size() - 1);
}

Trail& Trails::trail_of(const World& world, ActorId actor, std::uint32_t kind) {
  if (actor.index >= by_index_.size()) by_index_.resize(actor.index + 1, none);
  std::uint32_t& index = by_index_[actor.index];
  if (index == none || trails_[index].actor != actor) {
    index = static_cast<std::uint32_t>(trails_.size());
    trails_.push_back({actor, kind, world.name(actor)});
  }
  return trails_[index];
}

/// The last point moves with the actor until it is far enough from the previous point.
void Trails::extend(Trail& trail, TrailPoint next, float reach) {
  constexpr float stride = 0.25F;
  std::vector<TrailPoint>& steps = trail.points;
  next.jumped = !steps.empty() && distance(steps.back().at, next.at) > reach;
  if (steps.size() >= 2 && !next.jumped && !steps.back().jumped) {
    const TrailPoint& before = steps[steps.size() - 2];
    if (before.activity == steps.back().activity && distance(before.at, steps.back().at) < stride) {
      steps.back() = next;
      return;
    }
  }
  steps.push_back(next);
  ++point_count_;
}

void Trails::forget_older_half(std::uint32_t now) {
  first_tick_ += (now - first_tick_ + 1) / 2;
  point_count_ = 0;
  for (Trail& trail : trails_) {
    std::erase_if(trail.points, [&](const TrailPoint& step) { return step.tick < first_tick_; });
    point_count_ += trail.points.size();
  }
  std::erase_if(trails_, [](const Trail& trail) { return trail.points.empty(); });
  std::fill(by_index_.begin(), by_index_.end(), none);
  for (std::uint32_t i = 0; i < trails_.size(); ++i) by_index_[trails_[i].actor.index] = i;
}

}  // namespace skulk::tools
