// The behaviour tree's parallel.
#include <algorithm>

#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace parallel_node {

Run run(Interpreter& interpreter, const Node& node, NodeId id, bool fresh) {
  std::uint32_t* const succeeded = interpreter.scratch(node);
  if (fresh) std::fill_n(succeeded, (node.child_count + 31) / 32, 0);
  Run result = Run::success;
  for (std::uint32_t i = 0; i < node.child_count; ++i) {
    if (has_bit(succeeded, i)) continue;
    const Run own = plain(interpreter.tick(node.children + i));
    if (own == Run::success) succeeded[i / 32] |= 1U << (i % 32);
    if (own == Run::running) result = own;
    if (own == Run::failure) {
      interrupt_children(interpreter, id);
      return own;
    }
  }
  return result;
}

std::string explain_idle(const IdleChild& /*child*/) { return "it has done its part of the `parallel`"; }

}  // namespace parallel_node
}  // namespace

constinit const Composite composites::parallel{
    .name = "parallel",
    .help = "All children at once, until all succeed or one fails.",
    .runs_all_at_once = true,
    .needs_all = true,
    .run = parallel_node::run,
    .explain_idle = parallel_node::explain_idle,
};

}  // namespace skulk::brain
