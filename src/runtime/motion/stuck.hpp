// Twice a second a body checks its progress. Without any, it tries another way, and then gives up.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

bool may_plan_detour(const Agent& agent);
/// Asks for a detour round the standing bodies here.
void plan_detour(const Agent& agent);
void check_progress(const Agent& agent, const Intent& intent);

}  // namespace skulk::motion
