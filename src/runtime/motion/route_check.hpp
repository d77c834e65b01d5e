// Whether a body can still follow its route.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

void ask_for_path(const Agent& agent, Route::Need need = Route::Need::path);
/// After it has met a wall: goes back a corner, or asks for a new path, if its next waypoint is out of sight.
void check_route(const Agent& agent);
/// Asks for a path if its stored waypoints run out, or a disc lies ahead.
void look_along_route(const Agent& agent);

}  // namespace skulk::motion
