// A weighted random selector.
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace random_node {

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (!fresh) return current < node.child_count ? plain(interpreter.tick(node.children + current)) : Run::failure;
  // One pass, in which each child that could start takes the place of the choice so far with the right odds.
  current = none;
  Verdict chosen = Verdict::no;
  float total = 0;
  for (std::uint32_t i = 0; i < node.child_count; ++i) {
    const float weight = interpreter.weigh(node.children + i, 1);
    const Verdict verdict = weight > 0 ? interpreter.admit(node.children + i) : Verdict::no;
    if (verdict == Verdict::no) continue;
    total += weight;
    if (interpreter.random().unit() * total >= weight && current != none) continue;
    current = i;
    chosen = verdict;
  }
  if (chosen == Verdict::yes) return plain(interpreter.start(node.children + current));
  return chosen == Verdict::no ? Run::failure : Run::running;
}

std::string explain_idle(const IdleChild& child) {
  return "the draw fell on " + child.sibling + "; its own weight was " + child.weight;
}

}  // namespace random_node
}  // namespace

constinit const Composite composites::random{
    .name = "random",
    .help = "One child, by its `weight`.",
    .weight = {.name = "weight", .help = "Under `random`: its share of the choices.", .fallback = "1"},
    .run = random_node::run,
    .explain_idle = random_node::explain_idle,
};

}  // namespace skulk::brain
