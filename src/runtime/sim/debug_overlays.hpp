// Debug drawing.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

void draw_world(Simulation& sim, DebugShapes& shapes, Overlay overlays, ActorId only);

}  // namespace skulk
