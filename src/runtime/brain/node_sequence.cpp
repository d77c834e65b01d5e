// The behaviour tree's sequence.
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace sequence_node {

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (fresh) current = 0;
  for (; current < node.child_count; ++current) {
    const Run result = plain(interpreter.tick(node.children + current));
    if (result != Run::success) return result;
  }
  return Run::success;
}

std::string explain_idle(const IdleChild& child) {
  return child.sibling_is_earlier ? "an earlier step, " + child.sibling + ", has not ended"
                                  : "its sequence has gone on to " + child.sibling;
}

}  // namespace sequence_node
}  // namespace

constinit const Composite composites::sequence{
    .name = "sequence",
    .help = "Children in order, until one fails. A plain list of nodes is a sequence too.",
    .advances = Composite::Advances::on_success,
    .needs_all = true,
    .run = sequence_node::run,
    .explain_idle = sequence_node::explain_idle,
};

}  // namespace skulk::brain
