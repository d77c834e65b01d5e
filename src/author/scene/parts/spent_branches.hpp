// Branches of a `parallel` that end beside one that never does, and so never run again.
#pragma once

#include <vector>

#include "runtime/brain/definition.hpp"

namespace skulk::scene {

struct SpentBranch {
  const brain::NodeDef* branch = nullptr;
  const brain::NodeDef* endless = nullptr;
  /// Nothing can start the `parallel` anew, and no other branch acts: once it has ended, the actor stands for good.
  bool is_fatal = false;
};

/// Those that are fatal, and those that choose among children, which an author expects to go on choosing.
std::vector<SpentBranch> spent_branches(const brain::NodeDef& root);

}  // namespace skulk::scene
