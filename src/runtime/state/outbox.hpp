// What actors leave behind while they run in parallel. Each run of actors has an outbox of its own, and the outboxes
// are emptied in order, so the result does not depend on which thread ran what.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/state/combat_rows.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// The most actors in a run, which is one piece of work for a thread.
inline constexpr std::uint32_t run_length = 256;
constexpr std::uint32_t runs_for(std::uint32_t slots) { return (slots + run_length - 1) / run_length; }

/// A wish to change something that is not the actor's own.
struct Request {
  enum class Type : std::uint8_t {
    remove,     ///< `word` is the reason.
    hit,        ///< `other` for `amount`, with the signal `word` if any, and thrown back by `point`.
    dash_hit,   ///< The same, but with the strike `word`, and only once for the action `serial`.
    heal,       ///< `other` by `amount`.
    signal,     ///< `word` with `amount`, to the `audience` within `range`.
    noise,      ///< At `point`, with `range`, by `other`.
    gate,       ///< Set gate `word` to `amount`.
    claim,      ///< `point`, at least `range` from other claims.
    ring,       ///< A place on the ring around `other`, where it stands `amount` degrees along its `range` degrees.
    formation,  ///< A place behind `other`. See runtime/encounter/formations.hpp.
    booking,    ///< A tick for work of the `Lane` `word`, to be put in word `serial` of its memory.
    path,
    make_way,        ///< For a walker that has asked it to.
    wake,            ///< Another body is inside it, and cannot get out alone.
    doorway,         ///< It has met an oncoming walker, perhaps in a narrow passage.
    query,           ///< A tick in which to make a query that costs as much as `word` plain ones.
    crossing,        ///< A link's stand-in has ended, with `word` as its `Crossing`.
    contacts,        ///< Room for `word` contacts, which wait in the outbox.
    relation,        ///< Set or add `amount` under the key `word` for `other`. With no `other`, only room for more.
    world_relation,  ///< The same for a global.
  };
  enum Crossing : std::uint32_t { failed, landed, direct };
  enum class Audience : std::uint8_t { allies, seen, one, squad };

  Type type = Type::remove;
  Audience audience = Audience::one;
  bool share_target = false;
  bool adds = false;
  Slot slot = 0;
  ActorId other;
  std::uint32_t word = 0;
  float amount = 0;
  float range = 0;
  Point point;
  std::uint32_t serial = 0;
};

/// One word of the globals, or of `State::squad_memory`.
struct SharedWrite {
  std::uint32_t offset = 0;
  std::uint32_t word = 0;
  bool adds = false;  ///< Both are numbers.
  bool is_squads = false;
};

/// A running `sweep` asks where to look next.
struct SweepRequest {
  Slot slot = 0;
  std::uint32_t serial = 0;
  ActorId target;
  Point origin;
  Tick seen_at = 0;
  float within = 0;
  float speed = 0;
  bool has_ended = false;  ///< It has got as near to its goal as it can.
};

/// So many of a projectile, fanned out over `spread` degrees.
struct Volley {
  Projectile projectile;
  std::uint32_t count = 1;
  float spread = 0;
};

struct alignas(64) Outbox {
  Vector<PendingEvent> pending_events;
  Vector<PendingArgument> arguments;
  Vector<Request> requests;
  Vector<Contact> contacts;
  Vector<RayQuery> ray_queries;
  Vector<SharedWrite> shared_writes;
  Vector<Volley> volleys;
  Vector<PendingSpawn> spawns;
  Vector<SpawnValue> spawn_values;
  Vector<Slot> some_slots;  ///< Scratch.
  Vector<SweepRequest> sweep_requests;
  std::uint32_t queries = 0;        ///< Costly ones that its actors have made in this tick.
  std::uint32_t unbooked_work = 0;  ///< See bookings.hpp.
  bool has_moved_bodies = false;    ///< Whether one of its bodies was awake.
};

}  // namespace skulk
