// What an actor's kind says of it, or what that has come to for this actor where the kind gives an expression.
#pragma once

#include "runtime/state/state.hpp"

namespace skulk {

/// After slots were added, or the pack was changed.
inline void fit_optional_tables(State& state, const Setup& setup) {
  const std::size_t slots = state.slot_count();
  state.max_healths.resize(setup.has_computed_health ? slots : 0);
  state.senses.resize(setup.has_computed_senses ? slots : 0);
  state.cones.resize(setup.cones_an_actor * slots);
  state.threats.resize(setup.threatened_teams != 0 ? slots : 0);
}

inline float max_health_of(const State& state, const Setup& setup, Slot slot) {
  const Kind& kind = setup.kinds[state.identities[slot].kind];
  return kind.has_computed_health ? state.max_healths[slot] : kind.health.max;
}

/// As of its last look. `kind` is the actor's.
inline const Senses& senses_of(const State& state, const Kind& kind, Slot slot) {
  return kind.has_computed_senses ? state.senses[slot] : kind.senses;
}

inline const Senses& senses_of(const State& state, const Setup& setup, Slot slot) {
  return senses_of(state, setup.kinds[state.body(slot).kind], slot);
}

/// A kind with sight but without `cones` has one.
inline std::span<const Cone> cones_of(const State& state, const Setup& setup, Slot slot) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  if (!kind.has_computed_senses) return kind.cones;
  return std::span(state.cones).subspan(std::size_t{slot} * setup.cones_an_actor, kind.cones.size());
}

inline bool is_bodiless(const State& state, const Setup& setup, Slot slot) {
  return setup.kinds[state.body(slot).kind].is_bodiless;
}

/// How many more of a kind brains may spawn.
inline std::uint32_t room_to_spawn(const State& state, const Setup& setup, std::uint32_t kind) {
  const std::uint32_t most = setup.kinds[kind].pool != none ? setup.kinds[kind].pool : limits::default_pool;
  return most - std::min(most, state.pools[kind].in_use + state.pools[kind].pending);
}

/// Null unless it is in flight.
inline const Projectile* find_projectile(const State& state, std::uint32_t id) {
  const auto found = std::ranges::lower_bound(state.projectiles, id, {}, &Projectile::id);
  return found != state.projectiles.end() && found->id == id ? &*found : nullptr;
}

/// Null unless a projectile is about to hit it. Only of a kind that `reads_threats`.
inline const Threat* threat_to(const State& state, Slot slot) {
  const Threat* threat = slot < state.threats.size() ? &state.threats[slot] : nullptr;
  const bool is_coming =
      threat != nullptr && threat->arrives_at >= state.now() && find_projectile(state, threat->projectile) != nullptr;
  return is_coming ? threat : nullptr;
}

}  // namespace skulk
