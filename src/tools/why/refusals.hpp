// Why a node could not do its work, in words. Each `scope` peeks at the actor in the moment that it was refused.
#pragma once

#include <string>

#include "runtime/brain/scope.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// Who holds the turns of that decorator's `at_most`, and how many there are.
std::string token_refusal(const World& world, const brain::Scope& scope, brain::NodeId decorator);

/// For an action that `spawns`, such as "zombie had no room in its `pool` of 8".
std::string spawn_refusal(const brain::Scope& scope, const brain::Leaf& leaf);

}  // namespace skulk::tools
