#include "tools/playtest/bot_senses.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/actions/line_of_fire.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/perception/sight.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::tools {
namespace {

// docs/playtesting.md states these.
constexpr float view_metres = 30;
constexpr float reaction_seconds = 0.25F;
constexpr float memory_seconds = 10;

/// Of the nearest enemies, so many are tested against the walls in one look.
constexpr std::size_t most_looked_at = 48;
/// The present foe counts as so much nearer, so that the bot does not swing between two.
constexpr float loyalty = 0.7F;
/// It minds a projectile that would reach it in this time.
constexpr float warning_seconds = 1.2F;

}  // namespace

BotSenses::BotSenses(const World& world, ActorId actor) : world_(&world), sim_(&simulation_of(world)), actor_(actor) {}

bool BotSenses::is_enemy(ActorId other) const {
  const State& state = sim_->state;
  return state.is_alive(other) && is_character(sim_->setup.kinds[state.identities[other.index].kind]) &&
         (perception::is_hostile(state, sim_->setup, other.index, actor_.index) ||
          perception::is_hostile(state, sim_->setup, actor_.index, other.index));
}

bool BotSenses::sees(const perception::Silhouette& other) const {
  return perception::is_in_the_open(sim_->state, sim_->setup, sim_->services.occluders,
                                    perception::eye_of(sim_->state, sim_->setup, actor_.index), other);
}

void BotSenses::attend_to(ActorId other, bool is_in_view) {
  // One who is in a fight turns to the next enemy at once.
  const bool is_alert = foe_.eye && now() - foe_.seen_at <= sim_->setup.ticks(reaction_seconds);
  foe_ = {other,      sim_->state.body(other.index).position, perception::eye_of(sim_->state, sim_->setup, other.index),
          is_in_view, is_alert ? foe_.noticed_at : now(),     now()};
}

void BotSenses::look(float range) {
  const State& state = sim_->state;
  candidates_.clear();
  for (const Slot slot : state.living) {
    const float away = distance(state.body(slot).position, body().position);
    if (away <= range && is_enemy(state.id(slot)))
      candidates_.emplace_back(state.id(slot) == foe_.actor ? loyalty * away : away, slot);
  }
  const auto end = candidates_.begin() + static_cast<std::ptrdiff_t>(std::min(candidates_.size(), most_looked_at));
  std::partial_sort(candidates_.begin(), end, candidates_.end());
  const auto seen = std::find_if(candidates_.begin(), end, [&](const auto& candidate) {
    return sees(perception::silhouette_of(state, sim_->setup, candidate.second));
  });
  foe_.is_in_view = false;
  if (seen != end) attend_to(state.id(seen->second), true);
}

void BotSenses::update(float reach) {
  const State& state = sim_->state;
  if (!state.is_alive(foe_.actor) || now() - foe_.seen_at > sim_->setup.ticks(memory_seconds)) lose_foe();
  if (now() >= look_at_) {
    look_at_ = now() + sim_->setup.poll_interval;
    look(greater(view_metres, reach));
  } else if (foe_.actor && foe_.is_in_view) {
    const bool is_still_seen = sees(perception::silhouette_of(state, sim_->setup, foe_.actor.index));
    foe_.is_in_view = is_still_seen;
    if (is_still_seen) attend_to(foe_.actor, true);
  }
  foe_.is_in_view = foe_.is_in_view && foe_.actor;
  for (const Event& event : world_->events()) {
    if (event.type != EventType::hit || event.other != actor_) continue;
    hit_at_ = now();
    // A game shows where a hit came from.
    if (!foe_.is_in_view && is_enemy(event.actor)) attend_to(event.actor, false);
  }
}

bool BotSenses::can_aim() const {
  return foe_.is_in_view && now() - foe_.noticed_at >= sim_->setup.ticks(reaction_seconds);
}

bool BotSenses::was_hit_within(float seconds) const {
  return hit_at_ != never && now() - hit_at_ <= sim_->setup.ticks(seconds);
}

Vec2 BotSenses::way_to_dodge(std::uint64_t salt) const {
  constexpr float margin = 0.2F;
  const Vec2 here = body().position.ground();
  for (const Projectile& projectile : sim_->state.projectiles) {
    const Vec2 offset = here - projectile.at.ground();
    const float ahead = dot(offset, projectile.way);
    const float aside = cross(projectile.way, offset);
    const float reach = lesser(projectile.left, projectile.speed * warning_seconds);
    const Vec2 from_end = offset - projectile.way * projectile.left;
    const bool is_in_blast = reach == projectile.left && length(from_end) < projectile.blast;
    const bool is_in_line = ahead > 0 && ahead < reach && std::fabs(aside) < body().radius + projectile.radius + margin;
    if ((!is_in_blast && !is_in_line) || now() - projectile.shot_at < sim_->setup.ticks(reaction_seconds) ||
        mix(salt + projectile.id) % 2 == 0 || !actions::harms(sim_->state, sim_->setup, projectile, actor_.index) ||
        !sees({lifted(projectile.at.ground(), sim_->setup.flat ? 0 : projectile.at.h), projectile.radius, 0}))
      continue;
    const Vec2 sideways = perpendicular(projectile.way) * std::copysign(1.0F, aside);
    return is_in_blast ? unit_or(from_end, sideways) : sideways;
  }
  return {};
}

}  // namespace skulk::tools
