// Whether a world has room for the variables and brain state of the actors that a scene places.
#pragma once

#include "author/scene/report.hpp"
#include "skulk/pack.hpp"

namespace skulk::scene {

/// Reports the entry of `actors` or `spawners` that passes the limit. Only a linked brain has a size.
void check_state_limit(Report& report, const Pack& pack);

}  // namespace skulk::scene
