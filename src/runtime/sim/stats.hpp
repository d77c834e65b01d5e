// Works out the numbers of an actor for which its kind gives expressions.
#pragma once

#include "runtime/brain/stats.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// What that member of the actor's `Kind` comes to now. It changes nothing.
inline float stat_of(const Simulation& sim, Slot slot, const float& number) {
  return brain::stat(
      brain::Scope(sim.state, sim.setup, sim.data.brains, sim.queries(), sim.brain_of(slot).expressions, slot), number);
}

inline float speed_of(const Simulation& sim, Slot slot) {
  return stat_of(sim, slot, sim.setup.kinds[sim.state.identities[slot].kind].body.speed);
}

/// Its full health, which it then has, and its senses. For a new actor, whenever it has been given start values.
void work_out_stats(Simulation& sim, Slot slot);

void work_out_senses(Simulation& sim, Slot slot);

/// Of those who may use them in this tick.
void work_out_due_senses(Simulation& sim);

}  // namespace skulk
