// Actors come and go.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

struct SpawnOrder {
  const SpawnTemplate& spawn_template;
  Point at;
  float facing = 0;
  float scale = 1;
  std::uint32_t entry = none;  ///< Among the scene's actors.
  std::uint32_t spawner = none;
  float reach = infinity;  ///< How far from `at` the floor may be.
};

Result<ActorId> spawn(Simulation& sim, const SpawnOrder& spawn_order);

/// Sets the size, mesh and flags of a body from its identity.
void shape_body(Simulation& sim, Slot slot);
/// Gives the variables their start values: the kind's, then the recipe's.
void set_start_values(Simulation& sim, Slot slot, const SpawnTemplate& spawn_template);
/// The same for the globals.
void set_global_start_values(Simulation& sim);

/// Puts a body at a point, or on the nearest floor, with a `recovered` event if that is far from it.
void put_body(Simulation& sim, Slot slot, Point at);
/// Gives up a link that it is crossing.
void leave_link(State& state, Slot slot);

void kill(Simulation& sim, Slot slot, ActorId killer);
void remove(Simulation& sim, Slot slot, TextId reason);

/// Takes the dead and the gone out of everyone's memory, and gives the slots of the gone back to their pools.
void release_departed(Simulation& sim);

}  // namespace skulk
