// What each order makes a body wish for, and when an order ends.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

Intent steer(const Agent& agent);

}  // namespace skulk::motion
