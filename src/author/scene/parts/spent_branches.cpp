#include "author/scene/parts/spent_branches.hpp"

#include <algorithm>

#include "runtime/actions/catalogue.hpp"

namespace skulk::scene {
namespace {

const brain::NodeDef& unwrapped(const brain::NodeDef& node) {
  return node.type == brain::NodeType::wrap && !node.children.empty() ? unwrapped(node.children[0]) : node;
}

bool can_succeed(const brain::NodeDef& node) {
  using enum brain::NodeType;
  if (node.repeat && node.repeat->form == brain::Expr::Form::literal && node.repeat->number == infinity) return false;
  if (node.type == rules || node.type == machine) return false;
  if (node.type == action) {
    const brain::Action* own = actions::action_of(node);
    return own == nullptr || own->can_succeed();
  }
  if (node.type == call) return true;
  const bool needs_all = node.type == sequence || node.type == parallel;
  return needs_all ? std::all_of(node.children.begin(), node.children.end(), can_succeed)
                   : std::any_of(node.children.begin(), node.children.end(), can_succeed);
}

/// Whether it can neither succeed nor fail.
bool is_endless(const brain::NodeDef& node) {
  using enum brain::NodeType;
  if (node.run_while || node.timeout) return false;
  if (node.type == wrap) return !node.children.empty() && is_endless(node.children[0]);
  if (node.type == rules || node.type == machine) return true;
  if (const brain::Action* own = actions::action_of(node); own != nullptr && own->never_ends) return true;
  bool can_fail = false;
  brain::each_node(node, [&can_fail](const brain::NodeDef& each) {
    const brain::Action* own = actions::action_of(each);
    can_fail = can_fail || each.type == call || (own != nullptr && own->uses_body) || each.start_if || each.run_while ||
               each.timeout;
  });
  return !can_succeed(node) && !can_fail;
}

/// Whether anything in it moves the body, or is the game's own action.
bool acts(const brain::NodeDef& node) {
  bool found = false;
  brain::each_node(node, [&found](const brain::NodeDef& each) {
    const brain::Action* action = actions::action_of(each);
    found = found || each.type == brain::NodeType::call || (action != nullptr && action->uses_body);
  });
  return found;
}

/// `is_final`: nothing above it can interrupt it, or act beside it.
void find_spent(const brain::NodeDef& node, bool is_final, std::vector<SpentBranch>& found) {
  using enum brain::NodeType;
  is_final = is_final && !node.run_while && !node.timeout;
  const std::vector<brain::NodeDef>& children = node.children;
  const auto goes_on_acting = [](const brain::NodeDef& child) { return !can_succeed(child) && acts(child); };
  if (node.type == parallel) {
    is_final = is_final && std::none_of(children.begin(), children.end(), goes_on_acting);
    const auto endless = std::find_if(children.begin(), children.end(), is_endless);
    for (const brain::NodeDef& child : children) {
      if (endless == children.end() || !can_succeed(child)) continue;
      const bool is_fatal = is_final && acts(child);
      if (is_fatal || unwrapped(child).type == priority || unwrapped(child).type == utility)
        found.push_back({&child, &*endless, is_fatal});
    }
  }
  const bool keeps_child = node.type == wrap || node.type == sequence || node.type == fallback || node.type == parallel;
  for (const brain::NodeDef& child : children) find_spent(child, is_final && keeps_child, found);
  for (const brain::RuleDef& rule : node.rules) {
    for (const auto* part : {&rule.then, &rule.otherwise}) {
      for (const brain::NodeDef& child : *part) find_spent(child, false, found);
    }
  }
  for (const brain::StateDef& state : node.states) {
    const bool is_last = node.go.empty() && state.go.empty();
    for (const brain::NodeDef& child : state.run) find_spent(child, is_final && is_last, found);
  }
}

}  // namespace

std::vector<SpentBranch> spent_branches(const brain::NodeDef& root) {
  std::vector<SpentBranch> found;
  find_spent(root, true, found);
  return found;
}

}  // namespace skulk::scene
