// Finds branches of a `parallel` that finish and never run again, because another branch never ends.
#pragma once

#include <vector>

#include "runtime/brain/definition.hpp"

namespace skulk::scene {

struct FinishedBranch {
  const brain::NodeDef* branch = nullptr;
  const brain::NodeDef* endless = nullptr;
  /// Nothing can restart the `parallel` and no other branch acts, so after this branch the actor stands still forever.
  bool is_fatal = false;
};

/// Returns the fatal ones, and those that choose among children, as an author expects these to keep choosing.
std::vector<FinishedBranch> finished_branches(const brain::NodeDef& root);

}  // namespace skulk::scene
