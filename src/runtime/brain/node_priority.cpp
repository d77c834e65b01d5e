// A reactive selector.
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace priority_node {

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (fresh || current >= node.child_count) current = 0;
  bool admitted = false;
  for (std::uint32_t higher = 0; higher < current; ++higher) {
    const NodeId child = node.children + higher;
    if (!interpreter.brain().nodes[child].conditional || interpreter.rests(node, higher)) continue;
    if (interpreter.admit(child) != Verdict::yes) continue;
    interpreter.interrupt(node.children + current);
    current = higher;
    admitted = true;
  }
  for (; current < node.child_count; ++current, admitted = false) {
    const NodeId child = node.children + current;
    if (!admitted && !interpreter.is_running(child) && interpreter.rests(node, current)) continue;
    const Run result = admitted ? interpreter.start(child) : interpreter.tick(child);
    if (result == Run::running || result == Run::success) return result;
    if (result == Run::failure) interpreter.begin_rest(node, current);
  }
  return Run::failure;
}

std::string explain_idle(const IdleChild& child) {
  if (child.sibling_is_earlier) return "a higher branch, " + child.sibling + ", is running";
  return child.is_conditional ? "" : "without an `if` or a `while` it cannot interrupt " + child.sibling;
}

}  // namespace priority_node
}  // namespace

constinit const Composite composites::priority{
    .name = "priority",
    .help =
        "A fallback that looks again on every think: a higher child whose `if` or `while` holds interrupts the running "
        "one.",
    .advances = Composite::Advances::on_failure,
    .keeps = Composite::Keeps::rests,
    .reconsiders = true,
    .run = priority_node::run,
    .explain_idle = priority_node::explain_idle,
};

}  // namespace skulk::brain
