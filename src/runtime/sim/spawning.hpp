// The actors that spawners and brains bring into a running world.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

void run_spawners(Simulation& sim);

/// Moves what an outbox holds of `spawn` to `State::spawns`, as far as the pools have room.
void queue_spawns(Simulation& sim, Outbox& outbox);

/// Makes as many of those as a tick has time for, some for each who waits.
void serve_spawns(Simulation& sim);

}  // namespace skulk
