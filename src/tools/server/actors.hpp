// How the page names actors, and which of them is the player.
#pragma once

#include <cstdint>

#include "runtime/sim/simulation.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::server {

inline constexpr unsigned index_bits = 20;
static_assert(limits::actors <= 1U << index_bits);

/// One number that JavaScript holds exactly; 0 for nobody.
constexpr std::uint64_t number_of(ActorId actor) {
  return actor ? std::uint64_t{actor.generation} << index_bits | actor.index : 0;
}

constexpr ActorId actor_of(std::uint64_t number) {
  return {static_cast<std::uint32_t>(number & ((1U << index_bits) - 1)),
          static_cast<std::uint32_t>(number >> index_bits)};
}

inline bool is_player(const Simulation& sim, Slot slot) {
  const Kind& kind = sim.setup.kinds[sim.state.identities[slot].kind];
  return kind.team == "players" || kind.name == "player";
}

inline ActorId find_player(const Simulation& sim) {
  for (const Slot slot : sim.state.living) {
    if (is_player(sim, slot)) return sim.state.id(slot);
  }
  return {};
}

}  // namespace skulk::server
