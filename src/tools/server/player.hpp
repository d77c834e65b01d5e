// Which actor the studio treats as the player.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk::server {

/// Null for an actor that has been gone since before the last tick.
const Identity* identity_of(const Simulation& sim, ActorId actor);

bool is_player_kind(const Kind& kind);

/// The first of the scene's living actors that is of such a kind, else one that was spawned, else a dead one.
ActorId find_player(const Simulation& sim);

/// For an actor that has died or left in the last tick: whether it was the player until then.
bool was_the_player(const Simulation& sim, ActorId actor);

}  // namespace skulk::server
