// What expressions may ask of a world beyond its tables. The simulation answers, as a brain knows nothing of the level.
#pragma once

#include "runtime/brain/frozen_facts.hpp"
#include "runtime/brain/planner.hpp"
#include "runtime/state/actor_set.hpp"

namespace skulk::brain {

/// One for each thread. No question changes the state.
class Queries {
 public:
  Queries(const FrozenFacts& frozen, TeamIndex& teams) : frozen(frozen), teams_(teams) {}
  virtual ~Queries() = default;

  const FrozenFacts& frozen;
  mutable Planner planner;

  /// While facts are frozen, the simulation has prepared every team that a set or strike of the scene needs.
  const TeamIndex& teams_for(const Scope& scope, ActorSet set) const {
    return teams_with(scope, teams_of_set(scope.setup, scope.setup.kinds[scope.body().kind], set));
  }

  const TeamIndex& teams_with(const Scope& scope, std::uint32_t teams) const {
    if (!frozen.is_frozen()) teams_.prepare(scope.state, scope.setup, teams);
    return teams_;
  }

  const SquadIndex& squads(const Scope& scope) const { return teams_with(scope, 0).squads(); }

  /// Calls `visit(other, squared distance)`.
  template <class Visit>
  void each_in_set(const Scope& scope, ActorSet set, float radius, Visit&& visit) const {
    if (radius >= 0)
      skulk::each_in_set(scope.state, scope.setup, teams_for(scope, set), scope.slot, set,
                         reach_of(scope.state, scope.setup, scope.slot, radius), visit);
  }

  virtual float path_distance(Slot slot, Point to) const = 0;
  virtual float wall_distance(Point from) const = 0;
  virtual bool is_clear(const Place& a, const Place& b) const = 0;
  virtual bool can_see(Slot slot, Slot other) const = 0;
  virtual bool is_in_area(std::uint32_t area, Point point) const = 0;
  /// By the `targeting` of the actor's kind. `scope` is live, and of its brain.
  virtual void choose_target(const Scope& scope) const = 0;

 private:
  TeamIndex& teams_;
};

}  // namespace skulk::brain
