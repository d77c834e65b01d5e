// All built-in actions.
#pragma once

#include <span>
#include <string_view>

#include "runtime/brain/action.hpp"
#include "runtime/brain/definition.hpp"

namespace skulk::actions {

struct Family {
  std::string_view title;
  std::span<const brain::Action> actions;
};

std::span<const Family> families();
/// Null if there is none of that name.
const brain::Action* find_action(std::string_view name);
/// Null unless the node is a built-in action.
const brain::Action* action_of(const brain::NodeDef& node);

/// What an action node was given for its parameter of that role or type. Null if nothing, and for any other node.
const brain::Expr* argument_of(const brain::NodeDef& node, brain::ParamRole role);
const brain::Expr* argument_of(const brain::NodeDef& node, brain::ParamType type);

}  // namespace skulk::actions
