// The numbers that one actor keeps about others: its `per_actor` variables, its awareness of them, and what it has
// noticed. The world keeps those of its `per_actor` globals in the same way. A scene without any has no rows at all.
#pragma once

#include "runtime/state/actor_rows.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk {

/// Of an actor; or of the world, if `owner` is `none`.
std::span<const Relation> relations_of(const State& state, Slot owner);
/// 0 if it has never been set.
float relation_value(const State& state, Slot owner, std::uint32_t key, ActorId other);

/// For use while actors run in parallel. Should the actor have no room left, it takes effect once all have run.
void set_relation(ActorRows own, Outbox& outbox, std::uint32_t key, ActorId other, float value, bool adds = false);
/// Takes `amount` off each of its rows with that key that was not set in this tick, and drops those that reach 0.
void drain_relations(ActorRows own, std::uint32_t key, float amount);
void drop_relations(ActorRows own, std::uint32_t key);

/// Carries out a `relation` request. This and the rest are not for use while actors run in parallel.
void grant_relation(State& state, const Request& request);
void reserve_relations(State& state, std::uint32_t actors);
/// For a slot that begins a new life.
void reset_relations(State& state, Slot slot);
void drop_relations_to_departed(State& state);

}  // namespace skulk
