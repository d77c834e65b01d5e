// The facts `threatened` and `danger`. Each projectile looks along its way ten times a second, and warns those on it.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Before brains think.
void warn_of_projectiles(Simulation& sim);

}  // namespace skulk
