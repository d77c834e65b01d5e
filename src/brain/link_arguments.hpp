// Matches an action's arguments to its parameters, and fills in the defaults.
#pragma once

#include "brain/link.hpp"

namespace skulk::brain {

/// Appends one for each parameter; or, for an action that assigns, a variable and its value for each argument.
void link_arguments(Linkage& linkage, ExpressionLinker& expressions, const Traits& traits, const Action& action,
                    const NodeDef& node, std::vector<LinkedArgument>& out);

}  // namespace skulk::brain
