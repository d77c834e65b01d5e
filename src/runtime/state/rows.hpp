// The rows of state that belong to no one actor's slot.
#pragma once

#include "runtime/state/actor.hpp"

namespace skulk {

struct WorldRow {
  std::uint64_t seed = 0;
  std::int64_t path_credit = 0;  ///< Steps of search that may still be spent; negative after overspending.
  Tick tick = 0;
  std::uint32_t stand_ins = 0;
  std::uint32_t path_budget = 0;
  std::uint32_t path_cost = 0;  ///< A running mean of the steps that one search takes.
  std::uint32_t spawn_count = 0;
  std::uint32_t disc_count = 0;
  std::uint32_t host_sight = 0;    ///< Whether the game answers this tick's rays.
  std::uint32_t losses = 0;        ///< Whether an actor has died or gone that others may still know of.
  Random random;                   ///< For placing actors.
  std::uint32_t revision = 0;      ///< Counts the changes of gates, discs and the level.
  std::uint32_t disc_removal = 0;  ///< The revision at which a disc was last taken away.
  std::uint32_t felt_discs = 0;    ///< The `disc_count` up to which bodies under new discs have been woken.
  std::uint32_t projectile_count = 0;
  Slot review_next = 0;  ///< Routes are checked against those changes in turn, from here.
  std::uint32_t review_left = 0;
  Tick query_tick = 0;  ///< The last tick in which costly queries are booked, and how many.
  std::uint32_t query_count = 0;
  std::uint32_t broadcast_count = 0;  ///< How many of the first `broadcasts` are being delivered, and to whom next.
  Slot broadcast_next = 0;
  std::int64_t signal_credit = 0;  ///< What is left of this tick's work for signals.
  std::uint32_t settled =
      0;  ///< The `revision` up to which bodies and routes have been fitted to changes of the level.
  std::uint32_t addition_count = 0;  ///< Of chunks and links.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "seed", seed, Keep::durable);
    field(2, "path_credit", path_credit, Keep::transient);
    field(3, "tick", tick, Keep::durable);
    field(4, "stand_ins", stand_ins, Keep::transient);
    field(5, "path_budget", path_budget, Keep::transient);
    field(6, "path_cost", path_cost, Keep::transient);
    field(7, "spawn_count", spawn_count, Keep::durable);
    field(8, "disc_count", disc_count, Keep::durable);
    field(9, "host_sight", host_sight, Keep::transient);
    field(10, "losses", losses, Keep::durable);
    field(11, "random", random, Keep::durable);
    field(12, "revision", revision, Keep::transient);
    field(13, "disc_removal", disc_removal, Keep::transient);
    field(14, "review_next", review_next, Keep::transient);
    field(15, "review_left", review_left, Keep::transient);
    field(16, "query_tick", query_tick, Keep::transient);
    field(17, "query_count", query_count, Keep::transient);
    field(18, "broadcast_count", broadcast_count, Keep::durable);
    field(19, "broadcast_next", broadcast_next, Keep::durable);
    field(20, "signal_credit", signal_credit, Keep::transient);
    field(21, "felt_discs", felt_discs, Keep::transient);
    field(23, "projectile_count", projectile_count, Keep::durable);
    field(24, "settled", settled, Keep::transient);
    field(25, "addition_count", addition_count, Keep::durable);
  }
};

/// What one actor knows of another.
struct Contact {
  ActorId other;
  Point at;
  Tick sensed_at = 0;
  Tick heard_until = 0;
  float visibility = 0;        ///< 0 while it is not seen.
  Tick unreachable_until = 0;  ///< No path led to it, so till then others are preferred as the target.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "other", other, Keep::durable);
    field(2, "at", at, Keep::durable);
    field(3, "sensed_at", sensed_at, Keep::durable);
    field(4, "heard_until", heard_until, Keep::durable);
    field(5, "visibility", visibility, Keep::durable);
    field(6, "unreachable_until", unreachable_until, Keep::transient);
  }
};

/// A number about another actor. See relations.hpp.
struct Relation {
  static constexpr std::uint32_t awareness = none - 1;  ///< From 0 to 1.
  static constexpr std::uint32_t noticed = none - 2;    ///< The seconds for which it stays so.

  std::uint32_t key = 0;  ///< One of those, or the `TextId` of a variable's name.
  ActorId other;
  float value = 0;
  Tick set_at = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "key", key, Keep::durable);
    field(2, "other", other, Keep::durable);
    field(3, "value", value, Keep::durable);
    field(4, "set_at", set_at, Keep::durable);
  }
};

/// Where a target that one team has lost could be. See runtime/sim/sweeps.hpp.
struct SweepMap {
  /// Each map has so many rows of `sweep_cells`, in the order of the maps.
  static constexpr std::uint32_t max_cells = 512;

  std::uint32_t team = 0;
  ActorId target;  ///< Null if they know only a place.
  Point origin;
  Tick seen_at = 0;
  Tick used_at = 0;
  float speed = 0;  ///< At which the target is taken to get away.
  std::uint32_t cell_count = 0;

  /// How far the target could have walked.
  float reach_after(const Setup& setup, Tick now) const { return speed * setup.seconds(now - seen_at); }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "team", team, Keep::durable);
    field(2, "target", target, Keep::durable);
    field(3, "origin", origin, Keep::durable);
    field(4, "seen_at", seen_at, Keep::durable);
    field(5, "used_at", used_at, Keep::durable);
    field(6, "speed", speed, Keep::durable);
    field(7, "cell_count", cell_count, Keep::durable);
  }
};

struct SweepCell {
  Point at;
  float metres = 0;  ///< From the map's origin, by walking.
  std::uint32_t is_cleared = 0;
  Slot bound_by = none;  ///< The sweeper whose goal is near it.
  Tick bound_until = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "at", at, Keep::durable);
    field(2, "metres", metres, Keep::durable);
    field(3, "is_cleared", is_cleared, Keep::durable);
    field(4, "bound_by", bound_by, Keep::transient);
    field(5, "bound_until", bound_until, Keep::transient);
  }
};

/// What a running `sweep` was last told.
struct Sweeper {
  Slot slot = 0;
  std::uint32_t serial = 0;   ///< Of the action.
  std::uint32_t map = none;   ///< `none` while it waits for one.
  std::uint32_t cell = none;  ///< Its goal; `none` if nothing is left.
  Tick asked_at = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "slot", slot, Keep::transient);
    field(2, "serial", serial, Keep::transient);
    field(3, "map", map, Keep::transient);
    field(4, "cell", cell, Keep::transient);
    field(5, "asked_at", asked_at, Keep::transient);
  }
};

struct Signal {
  TextId name = word::empty;
  ActorId sender;
  float amount = 0;
  std::uint16_t noticed = 0;  ///< During a think: whether `got` has asked for it.
  std::uint16_t kept = 0;     ///< For how many thinks it has been held over.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "name", name, Keep::durable);
    field(2, "sender", sender, Keep::durable);
    field(3, "amount", amount, Keep::durable);
    field(4, "noticed", noticed, Keep::transient);
    field(5, "kept", kept, Keep::transient);
  }
};

/// What an actor tells others of its target.
struct TargetReport {
  ActorId target;
  Point at;
  std::uint32_t has_place = 0;
};

/// A signal to a whole team that was too much for the tick in which it was sent.
struct Broadcast {
  TextId name = word::empty;
  ActorId sender;
  float amount = 0;
  Point from;
  float range = 0;
  std::uint32_t team = 0;
  TargetReport report;
  std::uint32_t order = 0;  ///< In which it was sent, among those of its batch.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "name", name, Keep::durable);
    field(2, "sender", sender, Keep::durable);
    field(3, "amount", amount, Keep::durable);
    field(4, "from", from, Keep::durable);
    field(5, "range", range, Keep::durable);
    field(6, "team", team, Keep::durable);
    field(7, "report", report, Keep::durable);
    field(8, "order", order, Keep::transient);
  }
};

/// A path search that goes on over several ticks. Its scratch memory follows from this, its gates and its discs.
struct LongSearch {
  Slot slot = none;
  std::uint32_t kind = 0;
  std::uint32_t mesh = 0;
  float radius = 0;
  Location from;
  Location goal;
  std::uint32_t revision = 0;   ///< Of the gates that it began with.
  std::uint32_t work = 0;       ///< Steps taken so far.
  std::uint32_t is_guided = 0;  ///< On a live mesh, it first tries for a stage of the way in one go.
  AvoidedLinks avoided_links;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "slot", slot, Keep::transient);
    field(2, "kind", kind, Keep::transient);
    field(3, "mesh", mesh, Keep::transient);
    field(4, "from", from, Keep::transient);
    field(5, "goal", goal, Keep::transient);
    field(6, "revision", revision, Keep::transient);
    field(7, "work", work, Keep::transient);
    field(8, "radius", radius, Keep::transient);
    field(9, "avoided_links", avoided_links, Keep::transient);
    field(10, "is_guided", is_guided, Keep::transient);
  }
};

/// A narrow passage at which two streams have met, and now take turns.
struct Doorway {
  Point centre;
  Vec2 way;  ///< Along it, in the direction whose turn it is.
  float half_length = 0;
  float half_width = 0;      ///< Of the room for a body's centre.
  float reach = 0;           ///< How far from its ends the queues stretch.
  Tick changed_at = 0;       ///< When this turn began, or when it began to clear.
  Tick contested_at = 0;     ///< When there last were bodies for both directions.
  std::uint32_t clears = 0;  ///< Nobody enters, until those of the last turn are out.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "centre", centre, Keep::transient);
    field(2, "way", way, Keep::transient);
    field(3, "half_length", half_length, Keep::transient);
    field(4, "half_width", half_width, Keep::transient);
    field(5, "reach", reach, Keep::transient);
    field(6, "changed_at", changed_at, Keep::transient);
    field(7, "contested_at", contested_at, Keep::transient);
    field(8, "clears", clears, Keep::transient);
  }
};

struct Noise {
  Point at;
  float range = 0;
  ActorId source;
  std::uint32_t team = none;  ///< The source's, as it may be gone before it is heard.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "at", at, Keep::durable);
    field(2, "range", range, Keep::durable);
    field(3, "source", source, Keep::durable);
    field(4, "team", team, Keep::durable);
  }
};

/// A ray that an action has asked the game to cast. It is answered as the next tick begins, and kept for that tick.
struct RayQuery {
  ActorId actor;
  ActorId other;
  std::uint32_t serial = 0;    ///< Of the action.
  std::uint32_t question = 0;  ///< The action's own number for it. Several rays may answer one question.
  Point subject;               ///< The place that is asked about.
  Point from;
  Point to;
  std::uint32_t is_clear = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "actor", actor, Keep::transient);
    field(2, "other", other, Keep::transient);
    field(3, "serial", serial, Keep::transient);
    field(4, "question", question, Keep::transient);
    field(5, "subject", subject, Keep::transient);
    field(6, "from", from, Keep::transient);
    field(7, "to", to, Keep::transient);
    field(8, "is_clear", is_clear, Keep::transient);
  }
};

struct Claim {
  ActorId owner;
  Point at;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "owner", owner, Keep::durable);
    field(2, "at", at, Keep::durable);
  }
};

struct Pool {
  std::uint32_t in_use = 0;
  std::uint32_t serial = 0;   ///< The last N given to a `KIND#N`.
  std::uint32_t pending = 0;  ///< In `State::spawns`.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "in_use", in_use, Keep::transient);
    field(2, "serial", serial, Keep::durable);
    field(3, "pending", pending, Keep::transient);
  }
};

/// How far a spawner has got; or a wave of it that a timed one has overtaken.
struct Waves {
  std::uint32_t cleared = 0;   ///< How many waves came before this one.
  std::uint32_t released = 0;  ///< Of this wave.
  std::uint32_t standing = 0;  ///< Of those released.
  Tick ready_at = 0;
  Tick triggered_at = never;     ///< From when its timed waves count.
  std::uint32_t spawner = none;  ///< Of one that was overtaken.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "cleared", cleared, Keep::durable);
    field(2, "released", released, Keep::durable);
    field(3, "standing", standing, Keep::transient);
    field(4, "ready_at", ready_at, Keep::durable);
    field(5, "triggered_at", triggered_at, Keep::durable);
    field(6, "spawner", spawner, Keep::durable);
  }
};

/// Actors that a brain has spawned, and that have yet to appear.
struct PendingSpawn {
  ActorId by;
  std::uint32_t kind = 0;
  std::uint32_t count = 0;  ///< That are left.
  std::uint32_t size = 0;   ///< How many there were.
  Point at;
  float facing = 0;
  float scatter = 0;
  std::uint32_t squad = none;  ///< Among the scene's.
  std::uint32_t values = 0;    ///< How many rows of `spawn_values` are its own; they come in the same order.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "by", by, Keep::durable);
    field(2, "kind", kind, Keep::durable);
    field(3, "count", count, Keep::durable);
    field(4, "at", at, Keep::durable);
    field(5, "facing", facing, Keep::durable);
    field(6, "scatter", scatter, Keep::durable);
    field(7, "squad", squad, Keep::durable);
    field(8, "values", values, Keep::durable);
    field(9, "size", size, Keep::durable);
  }
};

/// One word of their variables.
struct SpawnValue {
  std::uint32_t offset = 0;
  std::uint32_t word = 0;
  std::uint32_t is_text = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "offset", offset, Keep::durable);
    field(2, "word", word, Keep::durable);
    field(3, "is_text", is_text, Keep::durable);
  }
};

/// Its variables are a block of `State::squad_memory`, in the order of the rows.
struct Squad {
  std::uint32_t generation = 0;
  std::uint32_t is_in_use = 0;
  std::uint32_t named = none;  ///< Its entry among the scene's squads; `none` for one that the game has made.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "generation", generation, Keep::durable);
    field(2, "is_in_use", is_in_use, Keep::durable);
    field(3, "named", named, Keep::durable);
  }
};

struct SquadMember {
  ActorId actor;
  std::uint32_t squad = 0;  ///< Its row.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "actor", actor, Keep::durable);
    field(2, "squad", squad, Keep::durable);
  }
};

/// The last tick in which work of one `Lane` is booked, and how many pieces.
struct Booking {
  Tick tick = 0;
  std::uint32_t count = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "tick", tick, Keep::transient);
    field(2, "count", count, Keep::transient);
  }
};

/// An event that is yet to be reported. skulk/types.hpp says what its fields mean.
struct PendingEvent {
  EventType type = EventType::spawned;
  Outcome outcome = Outcome::none;
  ActorId actor;
  ActorId other;
  TextId name = word::empty;
  TextId detail = word::empty;
  float amount = 0;
  Point at;
  std::uint32_t ticket = 0;
  std::uint32_t arguments = 0;  ///< How many rows of `arguments` are its own; they come in the same order.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "type", type, Keep::durable);
    field(2, "outcome", outcome, Keep::durable);
    field(3, "actor", actor, Keep::durable);
    field(4, "other", other, Keep::durable);
    field(5, "name", name, Keep::durable);
    field(6, "detail", detail, Keep::durable);
    field(7, "amount", amount, Keep::durable);
    field(8, "at", at, Keep::durable);
    field(9, "ticket", ticket, Keep::durable);
    field(10, "arguments", arguments, Keep::transient);
  }
};

/// An argument of a `call` event. A list takes a row for each point, and at least one.
struct PendingArgument {
  TextId name = word::empty;
  ValueType type = ValueType::number;
  float number = 0;
  std::uint32_t word = 0;  ///< A text, or the length of a list.
  Point point;
  ActorId actor;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "name", name, Keep::transient);
    field(2, "type", type, Keep::transient);
    field(3, "number", number, Keep::transient);
    field(4, "word", word, Keep::transient);
    field(5, "point", point, Keep::transient);
    field(6, "actor", actor, Keep::transient);
  }
};

}  // namespace skulk
