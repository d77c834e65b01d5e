// Actors that are far from every player sense, think and avoid less often, and further off they sleep.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Each actor's distance is judged once in so many ticks.
inline constexpr Tick detail_interval = 16;

/// Judges this tick's share of the actors.
void update_detail(Simulation& sim);
/// Judges them all.
void update_all_detail(Simulation& sim);

}  // namespace skulk
