#include "tools/playtest/bot_attack.hpp"

#include <algorithm>
#include <utility>

#include "runtime/actions/catalogue.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/sim/stats.hpp"
#include "tools/common/world_access.hpp"

// A bot's host calls are refused only once its actor or its enemy is gone, which it sees on its next tick.
namespace skulk::tools {
namespace {

/// Between the bodies, for an attack that has no `range`.
constexpr float arms_length = 0.8F;
/// Every strike reaches a body that is this near to touching.
constexpr float touching_gap = 0.1F;
/// Between strikes that have neither a windup nor a recovery.
constexpr float click_seconds = 0.25F;

}  // namespace

BotAttack::BotAttack(const Weapon& weapon, World& world, ActorId actor, Random random)
    : weapon_(&weapon), world_(&world), sim_(&simulation_of(world)), actor_(actor), random_(random) {}

Tick BotAttack::ticks_of(const float& seconds) const {
  return sim_->setup.ticks(stat_of(*sim_, actor_.index, seconds));
}

float BotAttack::range_of(std::uint32_t strike) const {
  const float range = stat_of(*sim_, actor_.index, kind().strikes[strike].range);
  // A brain has no target beyond its own sight.
  const bool needs_sight = weapon_->use == Weapon::Use::key_signal && kind().sight.range > 0;
  return needs_sight ? lesser(range, senses_of(sim_->state, kind(), actor_.index).view.range) : range;
}

float BotAttack::reach() const {
  float longest = 0;
  for (const std::uint32_t strike : weapon_->strikes) longest = greater(range_of(strike), longest);
  return longest;
}

float BotAttack::gap_to(const BotSenses::Foe& foe) const {
  return distance(foe.at, body().position) - body().radius - sim_->state.body(foe.actor.index).radius;
}

bool BotAttack::reaches(std::uint32_t strike, const BotSenses::Foe& foe) const {
  return distance(foe.at, body().position) <= range_of(strike) || gap_to(foe) <= touching_gap;
}

bool BotAttack::is_in_reach(const BotSenses::Foe& foe) const {
  if (weapon_->strikes.empty()) return gap_to(foe) < arms_length;
  return std::ranges::any_of(weapon_->strikes, [&](std::uint32_t strike) { return reaches(strike, foe); });
}

/// One of those that reach, each as often as its damage a second deserves. `none` if none does.
std::uint32_t BotAttack::choose_strike(const BotSenses::Foe& foe) {
  std::uint32_t chosen = none;
  float total = 0;
  for (const std::uint32_t strike : weapon_->strikes) {
    if (!reaches(strike, foe)) continue;
    const StrikeDef& def = kind().strikes[strike];
    const float seconds = sim_->setup.seconds(later(ticks_of(def.windup), ticks_of(def.recover)));
    // One that only pushes or stuns is still used.
    const float worth = clamp(stat_of(*sim_, actor_.index, def.damage), 1, 1e6F) / clamp(seconds, click_seconds, 1e3F);
    total += worth;
    if (chosen == none || random_.between(0, total) <= worth) chosen = strike;
  }
  return chosen;
}

void BotAttack::follow_brain() {
  for (const Event& event : world_->events()) {
    if (event.actor != actor_ || (event.type != EventType::start && event.type != EventType::done)) continue;
    const brain::Action* action = actions::find_action(event.name);
    if (action == nullptr || !action->attacks) continue;
    brain_attacks_ = event.type == EventType::start;
    if (weapon_->use != Weapon::Use::host_call) continue;
    winding_up_ = none;
    // The brain attacks unasked, and has its own reasons to pause.
    ready_at_ = never;
  }
}

void BotAttack::face(Point place) {
  constexpr float near_enough = 0.99F;
  const Vec2 way = unit_or(place.ground() - body().position.ground(), body().facing);
  if (dot(way, body().facing) < near_enough) static_cast<void>(world_->set_view(actor_, degrees_of(way)));
}

void BotAttack::press_key(float least_pause, float most_pause) {
  static_cast<void>(world_->signal(actor_, action_key));
  ready_at_ = now() + sim_->setup.ticks(random_.between(least_pause, most_pause));
}

void BotAttack::wind_up(const BotSenses::Foe& foe) {
  winding_up_ = choose_strike(foe);
  if (winding_up_ != none) ready_at_ = later(now(), ticks_of(kind().strikes[winding_up_].windup));
}

/// If the foe has got out of view meanwhile, the blow goes to where it was.
void BotAttack::release(const BotSenses::Foe& foe) {
  const StrikeDef& def = kind().strikes[std::exchange(winding_up_, none)];
  const Tick recovery = ticks_of(def.recover);
  ready_at_ = later(now(), recovery > 0 || ticks_of(def.windup) > 0 ? recovery : sim_->setup.ticks(click_seconds));
  static_cast<void>(foe.is_in_view ? world_->strike(actor_, def.name, foe.actor)
                                   : world_->strike(actor_, def.name, {}, to_level_form(foe.at, sim_->setup.flat)));
}

AssumedBlow BotAttack::deal_assumed_blow(ActorId victim) {
  const float full = max_health_of(sim_->state, sim_->setup, victim.index);
  const AssumedBlow blow{actor_, victim, full == infinity ? 1 : full / 5};
  static_cast<void>(world_->damage(victim, blow.damage, actor_));
  return blow;
}

std::optional<AssumedBlow> BotAttack::update(const BotSenses& senses, bool wants_to) {
  const BotSenses::Foe& foe = senses.foe();
  follow_brain();
  const bool has_chance = wants_to && senses.can_aim() && is_in_reach(foe);
  is_aiming_ = is_armed() && foe.is_in_view && (has_chance || brain_attacks_ || winding_up_ != none);
  if (is_aiming_) face(foe.at);
  if (has_chance && now() >= ready_at_ && winding_up_ == none && !brain_attacks_) {
    switch (weapon_->use) {
      case Weapon::Use::assumed: press_key(0.4F, 1); return deal_assumed_blow(foe.actor);
      case Weapon::Use::key_signal: press_key(0.12F, 0.3F); break;
      case Weapon::Use::host_call: wind_up(foe); break;
    }
  }
  if (winding_up_ != none && now() >= ready_at_) release(foe);
  return std::nullopt;
}

}  // namespace skulk::tools
