// The behaviour tree's fallback, also known as a selector.
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace fallback_node {

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (fresh) current = 0;
  for (; current < node.child_count; ++current) {
    const Run result = plain(interpreter.tick(node.children + current));
    if (result != Run::failure) return result;
  }
  return Run::failure;
}

std::string explain_idle(const IdleChild& child) {
  if (child.sibling_is_earlier) return "an earlier choice, " + child.sibling + ", has not failed";
  return "its `fallback` has gone on to " + child.sibling + ", and unlike a `priority` does not look back";
}

}  // namespace fallback_node
}  // namespace

constinit const Composite composites::fallback{
    .name = "fallback",
    .help = "Children in order, until one succeeds.",
    .advances = Composite::Advances::on_failure,
    .run = fallback_node::run,
    .explain_idle = fallback_node::explain_idle,
};

}  // namespace skulk::brain
