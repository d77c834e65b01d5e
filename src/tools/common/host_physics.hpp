// Stands in for a game's physics, wherever a tool runs a world.
#pragma once

#include "skulk/world.hpp"

namespace skulk::tools {

/// Moves the bodies with `by: host` at the velocity that they wish for, sliding along walls, and then runs a tick.
Status step_as_host(World& world);

}  // namespace skulk::tools
