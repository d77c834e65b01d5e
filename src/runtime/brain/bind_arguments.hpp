// Matches an action's arguments to its parameters, and fills in the defaults.
#pragma once

#include "runtime/brain/builder.hpp"

namespace skulk::brain {

/// For the action of `leaf`, appends one for each parameter; or, if it assigns, a variable and its value for each
/// argument. Notes in `leaf` where they are. Returns the `kept_words` of the parameters that are given.
std::uint32_t bind_arguments(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits,
                             const NodeDef& node, Leaf& leaf, Brain& brain);

}  // namespace skulk::brain
