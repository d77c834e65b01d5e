// What an actor's body is busy with or kept from, and the tokens that it holds.
#pragma once

#include <string>
#include <vector>

#include "runtime/sim/simulation.hpp"

namespace skulk::server {

/// In a jump, a drop or a flight across a gap.
bool is_airborne(const Simulation& sim, Slot slot);
/// By its `lod`.
bool is_asleep(const Simulation& sim, Slot slot);
/// One of its running actions is an attack.
bool is_attacking(const Simulation& sim, Slot slot);

/// Among the living that have a body.
std::vector<ActorId> actors_that(const Simulation& sim, bool (*holds)(const Simulation&, Slot));

/// A few words each, such as "making way" or "holds the token flank".
std::vector<std::string> conditions_of(const World& world, ActorId actor);

}  // namespace skulk::server
