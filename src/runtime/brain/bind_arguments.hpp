// Matches an action's arguments to its parameters, and fills in the defaults.
#pragma once

#include "runtime/brain/builder.hpp"

namespace skulk::brain {

/// Appends one for each parameter; or, for an action that assigns, a variable and its value for each argument.
void bind_arguments(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits, const Action& action,
                    const NodeDef& node, std::vector<BoundArgument>& out);

}  // namespace skulk::brain
