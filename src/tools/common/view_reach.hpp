// How far a view cone reaches before walls and closed gates cut it short.
#pragma once

#include <vector>

#include "runtime/sim/simulation.hpp"

namespace skulk::tools {

struct ViewRay {
  Vec2 way;
  float metres = 0;
};

/// `steps + 1` rays, evenly spread across one of the actor's cones. In 3D, they are level with the eyes.
std::vector<ViewRay> view_rays(const Simulation& sim, Slot slot, std::size_t cone, int steps);

}  // namespace skulk::tools
