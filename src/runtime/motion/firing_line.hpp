// A chaser that stops well short of its target, and finds others standing in its way, walks behind them to a free
// place.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

/// Whether it stops so far from its target that those in range stand in a line.
bool forms_line(const Agent& agent);
/// True if it has set off for a free place among those who stand in range of its target.
bool walk_along_line(const Agent& agent);

}  // namespace skulk::motion
