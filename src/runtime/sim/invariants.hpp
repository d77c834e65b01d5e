// What holds of every world between two ticks.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Goes through every actor, and so does nothing unless assertions are on.
void assert_invariants(const Simulation& sim);

}  // namespace skulk
