// A round-robin selector.
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace alternate_node {

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (fresh) {
    auto& next = interpreter.kept<std::uint32_t>(node.kept);
    current = next < node.child_count ? next : 0;
    next = current + 1;
  }
  return current < node.child_count ? plain(interpreter.tick(node.children + current)) : Run::failure;
}

std::string explain_idle(const IdleChild& child) { return "it is the turn of " + child.sibling; }

}  // namespace alternate_node
}  // namespace

constinit const Composite composites::alternate{
    .name = "alternate",
    .help = "One child, the next in turn.",
    .keeps = Composite::Keeps::next_child,
    .run = alternate_node::run,
    .explain_idle = alternate_node::explain_idle,
};

}  // namespace skulk::brain
