// Projectiles in flight. Each tick begins with their step: a segment that is tested as a whole against walls and
// bodies, so that no speed takes one through either. What they hit is hurt once all have thought, like the victim of
// any blow.
#pragma once

#include "runtime/actions/line_of_fire.hpp"
#include "runtime/actions/services.hpp"
#include "runtime/base/workers.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk {

class Projectiles {
 public:
  Projectiles(State& state, TeamIndex& teams, const actions::Services& services)
      : state_(state), setup_(services.navigator.setup), teams_(teams), services_(services) {}

  void reserve(std::uint32_t actors);

  void launch(const Volley& volley);

  /// Sends its `shot` event.
  void announce(const Projectile& projectile);

  /// Finds how far each gets in this tick. Where the game casts the rays, walls are left to it. The crowd must be up to
  /// date.
  void plan_steps(const Workers& workers);

  /// Calls `visit(projectile, body or null, end)` for each step about which the game is to be asked.
  template <class Visit>
  void each_ray(const Visit& visit) const {
    for (std::size_t i = 0; i < state_.projectiles.size(); ++i) {
      const Projectile& projectile = state_.projectiles[i];
      if (projectile.is_hosts == 0) visit(projectile, steps_[i].body, projectile.after(steps_[i].metres));
    }
  }

  /// `is_clear()` gives the game's answers to those, in turn.
  template <class IsClear>
  void take_answers(const IsClear& is_clear) {
    for (std::size_t i = 0; i < state_.projectiles.size(); ++i) {
      if (state_.projectiles[i].is_hosts == 0 && !is_clear()) stop_at_wall(state_.projectiles[i], steps_[i]);
    }
  }

  /// Moves them. Those that have ended become `State::impacts`.
  void take_steps();

  /// Ends one that is in flight, at that place and perhaps on that body.
  void end(std::uint32_t id, Point at, ActorId body);

  /// After a gate has closed.
  void note_new_walls();

 private:
  struct Step {
    float metres = 0;
    ActorId body;
    TextId cause = word::empty;  ///< Of its end.
  };

  Step ending_at_wall(const Projectile& projectile, float metres) const;
  bool can_touch(const Projectile& projectile, float metres, Slot slot) const;
  Step plan_step(Projectile& projectile) const;
  float metres_to_wall(const Projectile& projectile, float metres) const;
  void stop_at_wall(const Projectile& projectile, Step& step) const;

  State& state_;
  const Setup& setup_;
  TeamIndex& teams_;
  const actions::Services& services_;
  Vector<Step> steps_;
  float highest_head_ = infinity;
};

}  // namespace skulk
