// Debug drawing.
#pragma once

#include "world/simulation.hpp"

namespace skulk {

void draw_world(Simulation& sim, Sketch& sketch, Overlay overlays, ActorId only);

}  // namespace skulk
