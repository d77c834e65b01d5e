// Which actor the studio treats as the player.
#pragma once

#include "runtime/sim/simulation.hpp"
#include "tools/common/level_now.hpp"

namespace skulk::server {

inline bool is_player(const Simulation& sim, Slot slot) {
  const Kind& kind = sim.setup.kinds[sim.state.identities[slot].kind];
  return tools::is_character(kind) && (kind.team == "players" || kind.name == "player");
}

inline ActorId find_player(const Simulation& sim) {
  for (const Slot slot : sim.state.living) {
    if (is_player(sim, slot)) return sim.state.id(slot);
  }
  return {};
}

}  // namespace skulk::server
