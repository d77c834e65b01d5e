// Applies host calls.
#pragma once

#include "runtime/sim/command.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Checks all of the command first, as it may come from a damaged recording. One that fails changes nothing. The result
/// is the new actor of a `spawn`, or has the new disc's id as its index.
Result<ActorId> apply(Simulation& sim, const Command& command);

Error stale(ActorId actor);

}  // namespace skulk
