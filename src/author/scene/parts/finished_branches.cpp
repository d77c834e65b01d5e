#include "author/scene/parts/finished_branches.hpp"

#include <algorithm>

#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/composite.hpp"

namespace skulk::scene {
namespace {

using brain::Composite;

bool has_trait(const brain::NodeDef& node, bool Composite::*trait) {
  const Composite* composite = brain::composite_of(node.type);
  return composite != nullptr && composite->*trait;
}

/// Whether it runs the same children in the same way each time, and interrupts none for another.
bool has_fixed_order(const brain::NodeDef& node) {
  const Composite* composite = brain::composite_of(node.type);
  if (composite == nullptr) return node.type == brain::NodeType::wrap;
  return !composite->reconsiders && (composite->advances != Composite::Advances::never || composite->runs_all_at_once);
}

const brain::NodeDef& unwrapped(const brain::NodeDef& node) {
  return node.type == brain::NodeType::wrap && !node.children.empty() ? unwrapped(node.children[0]) : node;
}

bool can_succeed(const brain::NodeDef& node) {
  using enum brain::NodeType;
  if (node.repeat && node.repeat->form == brain::Expr::Form::literal && node.repeat->number == infinity) return false;
  if (has_trait(node, &Composite::never_ends)) return false;
  if (node.type == action) {
    const brain::Action* own = actions::action_of(node);
    return own == nullptr || own->can_succeed();
  }
  if (node.type == call) return true;
  const bool needs_all = has_trait(node, &Composite::needs_all);
  return needs_all ? std::all_of(node.children.begin(), node.children.end(), can_succeed)
                   : std::any_of(node.children.begin(), node.children.end(), can_succeed);
}

/// Whether it can neither succeed nor fail.
bool is_endless(const brain::NodeDef& node) {
  using enum brain::NodeType;
  if (node.run_while || node.timeout) return false;
  if (node.type == wrap) return !node.children.empty() && is_endless(node.children[0]);
  if (has_trait(node, &Composite::never_ends)) return true;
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
void find_finished(const brain::NodeDef& node, bool is_final, std::vector<FinishedBranch>& found) {
  is_final = is_final && !node.run_while && !node.timeout;
  const std::vector<brain::NodeDef>& children = node.children;
  const auto keeps_acting = [](const brain::NodeDef& child) { return !can_succeed(child) && acts(child); };
  if (has_trait(node, &Composite::runs_all_at_once)) {
    is_final = is_final && std::none_of(children.begin(), children.end(), keeps_acting);
    const auto endless = std::find_if(children.begin(), children.end(), is_endless);
    for (const brain::NodeDef& child : children) {
      if (endless == children.end() || !can_succeed(child)) continue;
      const bool is_fatal = is_final && acts(child);
      if (is_fatal || has_trait(unwrapped(child), &Composite::reconsiders))
        found.push_back({&child, &*endless, is_fatal});
    }
  }
  for (const brain::NodeDef& child : children) find_finished(child, is_final && has_fixed_order(node), found);
  for (const brain::RuleDef& rule : node.rules) {
    for (const auto* part : {&rule.then, &rule.otherwise}) {
      for (const brain::NodeDef& child : *part) find_finished(child, false, found);
    }
  }
  for (const brain::StateDef& state : node.states) {
    const bool is_last = node.go.empty() && state.go.empty();
    for (const brain::NodeDef& child : state.run) find_finished(child, is_final && is_last, found);
  }
}

}  // namespace

std::vector<FinishedBranch> finished_branches(const brain::NodeDef& root) {
  std::vector<FinishedBranch> found;
  find_finished(root, true, found);
  return found;
}

}  // namespace skulk::scene
