#include "runtime/actions/catalogue.hpp"

#include "runtime/actions/families.hpp"

namespace skulk::actions {
namespace {

template <class T>
const brain::Expr* argument_by(const brain::NodeDef& node, T brain::Param::*member, T wanted) {
  const brain::Action* action = action_of(node);
  if (action == nullptr) return nullptr;
  for (const brain::Binding& argument : node.arguments) {
    const brain::Param* param = action->find_param(argument.name);
    if (param != nullptr && param->*member == wanted) return &argument.value;
  }
  return nullptr;
}

}  // namespace

std::span<const Family> families() {
  static const Family all[] = {
      {"Basics", basic_actions()},           {"Signals and targets", social_actions()},
      {"Going to places", travel_actions()}, {"Pursuit", pursuit_actions()},
      {"Hunting", hunting_actions()},        {"Combat", combat_actions()},
      {"Choosing", choosing_actions()},      {"Groups", group_actions()},
  };
  return all;
}

const brain::Action* find_action(std::string_view name) {
  for (const Family& family : families()) {
    for (const brain::Action& action : family.actions) {
      if (action.name == name) return &action;
    }
  }
  return nullptr;
}

const brain::Action* action_of(const brain::NodeDef& node) {
  return node.type == brain::NodeType::action ? find_action(node.what) : nullptr;
}

const brain::Expr* argument_of(const brain::NodeDef& node, brain::ParamRole role) {
  return argument_by(node, &brain::Param::role, role);
}

const brain::Expr* argument_of(const brain::NodeDef& node, brain::ParamType type) {
  return argument_by(node, &brain::Param::type, type);
}

}  // namespace skulk::actions
