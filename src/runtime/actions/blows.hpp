// What a strike does when it falls, whether a brain or the game has made it.
#pragma once

#include "runtime/actions/line_of_fire.hpp"
#include "runtime/actions/services.hpp"
#include "runtime/brain/queries.hpp"

namespace skulk::actions {

/// One actor with one of its strikes. `scope` is live, and of its brain.
class Attacker {
 public:
  Attacker(const brain::Scope& scope, const Services& services, Outbox& outbox, std::uint32_t strike)
      : scope_(scope), services_(services), outbox_(outbox), strike_(strike) {}
  Attacker(const Context& context, std::uint32_t strike)
      : Attacker(context.scope(), context.services, context.outbox(), strike) {}

  const Kind& kind() const { return scope_.setup.kinds[scope_.body().kind]; }
  const StrikeDef& def() const { return kind().strikes[strike_]; }
  void announce(ActorId victim) const;

  /// Those in its range, or touching, and in its arc round `ahead`, by slot. Beside `aimed_at`, that is all whom it
  /// harms if `takes_all`. Walls are the caller's to test.
  std::span<const Slot> in_reach(ActorId aimed_at, Vec2 ahead, bool takes_all) const;

  void hit(Slot victim) const;

  /// Hits those whom it harms and has touched on its way from there, unless the action `serial` has already.
  void hit_in_passing(Vec2 from, std::uint32_t serial) const;

  struct Aim {
    Projectile projectile;
    float metres = 0;  ///< To where it is to meet its target.
  };

  /// If the place is not known, it aims straight ahead.
  Aim aim(const Place& place) const;
  /// Of a fan that cannot hurt allies, one is in the way only if they would stop half of it.
  ActorId ally_in_the_way(const Aim& aim) const;
  void shoot(const Aim& aim) const;

  /// With no windup and no thought for allies, and with the level's own walls. Without an actor to aim at, a blow for
  /// one victim goes to the nearest.
  void strike_at_once(const Place& place) const;

 private:
  template <class Visit>
  void each_harmed_near(Vec2 centre, float gap, const Visit& visit) const;
  Request blow_on(Slot victim, Vec2 from) const;
  Point aim_point(const Place& place, Point muzzle, float speed, bool is_lobbed) const;

  template <class Number>
  Number stat(const Number& number) const {
    return brain::stat(scope_, number);
  }

  const brain::Scope& scope_;
  const Services& services_;
  Outbox& outbox_;
  std::uint32_t strike_;
};

/// In which the projectile of that number flies.
Vec2 way_in_volley(const Volley& volley, std::uint32_t number);

/// The bits of the teams that must be prepared for that strike to hit all in its reach.
inline std::uint32_t teams_harmed(const Kind& kind, const StrikeDef& strike) {
  return strike.friendly_fire ? ~0U : kind.hostile_teams;
}

}  // namespace skulk::actions
