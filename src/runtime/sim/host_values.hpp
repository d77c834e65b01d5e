// The values that a game puts into variables. Each is a `set_var` command, whose `index` says which variable.
#pragma once

#include <span>

#include "runtime/sim/command.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// `variables` lie in `blackboard`. If it fails, nothing has changed.
Status store_value(Simulation& sim, brain::Blackboard blackboard, std::span<const brain::Variable> variables,
                   const Command& value);

/// A spawn's start values are such commands without an actor, one after another as `append_command` writes them.
/// This says why they cannot all be stored, if so, and changes nothing.
Status check_start_values(Simulation& sim, std::uint32_t kind, ByteView values);
/// For those that have passed that check.
Status store_start_values(Simulation& sim, Slot slot, ByteView values);

}  // namespace skulk
