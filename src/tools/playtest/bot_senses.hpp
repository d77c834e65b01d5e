// What a bot knows of its enemies: no more than a person at the screen would.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "runtime/sim/simulation.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

class BotSenses {
 public:
  /// The enemy that it attends to.
  struct Foe {
    ActorId actor;  ///< Null if it has none. `at` and `eye` are then those of the last one.
    Point at;       ///< As last seen.
    std::optional<Point> eye;
    bool is_in_view = false;
    Tick noticed_at = 0;
    Tick seen_at = 0;
  };

  BotSenses(const World& world, ActorId actor);

  /// Before each step. It looks at least as far as `reach`.
  void update(float reach);
  /// It has come to where the foe was, and found nobody.
  void lose_foe() { foe_.actor = {}; }

  const Foe& foe() const { return foe_; }
  /// Whether it has the foe in view, and has had the time to react.
  bool can_aim() const;
  bool was_hit_within(float seconds) const;
  /// The way to step to avoid a projectile that it has seen coming; zero if there is none. `salt` says which half of
  /// all projectiles it overlooks.
  Vec2 way_to_dodge(std::uint64_t salt) const;

 private:
  const Body& body() const { return sim_->state.body(actor_.index); }
  Tick now() const { return sim_->state.now(); }
  bool is_enemy(ActorId other) const;
  bool sees(const perception::Silhouette& other) const;
  void attend_to(ActorId other, bool is_in_view);
  void look(float range);

  const World* world_;
  const Simulation* sim_;
  ActorId actor_;
  Foe foe_;
  Tick hit_at_ = never;
  Tick look_at_ = 0;
  std::vector<std::pair<float, Slot>> candidates_;
};

}  // namespace skulk::tools
