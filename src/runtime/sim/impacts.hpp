// What projectiles do where they end.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Serves `State::impacts` in turn. Those for which this tick has no time wait for the next.
void land_impacts(Simulation& sim);

}  // namespace skulk
