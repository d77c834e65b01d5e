// When a bot attacks, and with what.
#pragma once

#include <optional>

#include "tools/playtest/bot_senses.hpp"
#include "tools/playtest/weapon.hpp"

namespace skulk::tools {

/// Of the assumed weapon, which sends no `hit`.
struct AssumedBlow {
  ActorId attacker;
  ActorId victim;
  float damage = 0;
};

class BotAttack {
 public:
  BotAttack(const Weapon& weapon, World& world, ActorId actor, Random random);

  bool is_armed() const { return weapon_->use != Weapon::Use::assumed; }
  /// Of its longest strike, now; 0 without one.
  float reach() const;
  /// Before each step. It ends an attack that it has begun even if it no longer `wants_to`.
  std::optional<AssumedBlow> update(const BotSenses& senses, bool wants_to);
  /// Whether it is keeping its face to the foe.
  bool is_aiming() const { return is_aiming_; }

 private:
  const Body& body() const { return sim_->state.body(actor_.index); }
  const Kind& kind() const { return sim_->setup.kinds[body().kind]; }
  Tick now() const { return sim_->state.now(); }
  Tick ticks_of(const float& seconds) const;
  float range_of(std::uint32_t strike) const;
  float gap_to(const BotSenses::Foe& foe) const;
  bool reaches(std::uint32_t strike, const BotSenses::Foe& foe) const;
  bool is_in_reach(const BotSenses::Foe& foe) const;
  std::uint32_t choose_strike(const BotSenses::Foe& foe);
  void follow_brain();
  void face(Point place);
  void press_key(float least_pause, float most_pause);
  void wind_up(const BotSenses::Foe& foe);
  void release(const BotSenses::Foe& foe);
  AssumedBlow deal_assumed_blow(ActorId victim);

  const Weapon* weapon_;
  World* world_;
  const Simulation* sim_;
  ActorId actor_;
  Random random_;

  Tick ready_at_ = 0;
  std::uint32_t winding_up_ = none;  ///< The strike that falls at `ready_at_`.
  bool brain_attacks_ = false;
  bool is_aiming_ = false;
};

}  // namespace skulk::tools
