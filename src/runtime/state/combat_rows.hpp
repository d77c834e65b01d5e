// The rows of blows that last longer than a tick.
#pragma once

#include "runtime/base/keep.hpp"
#include "runtime/base/shapes.hpp"
#include "runtime/state/body_index.hpp"
#include "runtime/state/texts.hpp"
#include "runtime/state/tick.hpp"
#include "skulk/types.hpp"

namespace skulk {

/// Its numbers were worked out when it was shot, as its owner may be gone before it lands.
struct Projectile {
  /// Ids are above this, so that no ticket is both a projectile's and an action's.
  static constexpr std::uint32_t id_base = 1U << 31;

  Point at;  ///< On a 2D level too, one that is lobbed has a height.
  Vec2 way{1, 0};
  float speed = 0;  ///< Along the ground, as are `left` and `clear`.
  float climb = 0;
  float gravity = 0;
  float radius = 0;
  float left = 0;
  float clear = 0;  ///< Metres ahead that are known to be free of walls.
  ActorId owner;
  std::uint32_t id = 0;
  std::uint16_t kind = 0;  ///< Its owner's.
  std::uint16_t strike = 0;
  Tick shot_at = 0;
  std::uint32_t is_hosts = 0;  ///< The game flies it, and this is only where it is expected to be.
  ActorId aimed_at;
  float damage = 0;
  float push = 0;
  float blast = 0;
  std::uint32_t named = none;  ///< These are of its owner's `Identity`, by which its events can name that.
  std::uint32_t serial = 0;

  Point after(float metres) const {
    const float seconds = metres / speed;
    return lifted(at.ground() + way * metres, at.h + (climb - 0.5F * gravity * seconds) * seconds);
  }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "at", at, Keep::durable);
    field(2, "way", way, Keep::durable);
    field(3, "speed", speed, Keep::durable);
    field(4, "climb", climb, Keep::durable);
    field(5, "gravity", gravity, Keep::durable);
    field(6, "radius", radius, Keep::durable);
    field(7, "left", left, Keep::durable);
    field(8, "clear", clear, Keep::transient);
    field(9, "owner", owner, Keep::durable);
    field(10, "id", id, Keep::durable);
    field(11, "kind", kind, Keep::durable);
    field(12, "strike", strike, Keep::durable);
    field(13, "shot_at", shot_at, Keep::durable);
    field(14, "is_hosts", is_hosts, Keep::durable);
    field(15, "aimed_at", aimed_at, Keep::durable);
    field(16, "damage", damage, Keep::durable);
    field(17, "push", push, Keep::durable);
    field(18, "blast", blast, Keep::durable);
    field(19, "named", named, Keep::durable);
    field(20, "serial", serial, Keep::durable);
  }
};

/// A projectile that has ended, and waits for a tick with the time for what it does.
struct Impact {
  Projectile projectile;
  ActorId body;  ///< That it has met.
  TextId cause = word::spent;

  template <class Visit>
  void describe(Visit& field) {
    projectile.describe(field);
    field(100, "body", body, Keep::durable);
    field(101, "cause", cause, Keep::durable);
  }
};

/// The projectile that will reach an actor first.
struct Threat {
  std::uint32_t projectile = 0;  ///< Its id; 0 for none.
  Tick arrives_at = 0;
  Point danger;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "projectile", projectile, Keep::transient);
    field(2, "arrives_at", arrives_at, Keep::transient);
    field(3, "danger", danger, Keep::transient);
  }
};

/// A body that is being thrown back.
struct Push {
  ActorId actor;
  Vec2 left;
  Tick ticks = 0;  ///< That it has left.
  Vec2 velocity;   ///< In the last tick.
  Location from;   ///< Where that tick found it.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "actor", actor, Keep::durable);
    field(2, "left", left, Keep::durable);
    field(3, "ticks", ticks, Keep::durable);
    field(4, "velocity", velocity, Keep::durable);
    field(5, "from", from, Keep::transient);
  }
};

/// One whom a running dash has hit.
struct DashHit {
  Slot slot = 0;
  std::uint32_t serial = 0;  ///< Of the action.
  ActorId victim;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "slot", slot, Keep::transient);
    field(2, "serial", serial, Keep::transient);
    field(3, "victim", victim, Keep::transient);
  }
};

}  // namespace skulk
