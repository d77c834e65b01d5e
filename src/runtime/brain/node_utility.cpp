// A utility selector.
#include <cmath>

#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace utility_node {

/// A rival's score must be higher by this share to interrupt the running child.
constexpr float margin = 0.1F;

Run run(Interpreter& interpreter, const Node& node, NodeId /*id*/, bool fresh) {
  std::uint32_t& current = *interpreter.scratch(node);
  if (fresh || current >= node.child_count || !interpreter.is_running(node.children + current)) current = none;
  // A child that fails rests, so each round has one fewer to choose from.
  for (std::uint32_t round = 0; round <= node.child_count; ++round) {
    std::uint32_t best = current;
    float best_score = -infinity;
    if (current != none) {
      const float score = interpreter.weigh(node.children + current, 0);
      best_score = score + std::fabs(score) * margin;
    }
    for (std::uint32_t i = 0; i < node.child_count; ++i) {
      if (i == current || interpreter.rests(node, i)) continue;
      const float score = interpreter.weigh(node.children + i, 0);
      if (score <= best_score || interpreter.admit(node.children + i) != Verdict::yes) continue;
      best = i;
      best_score = score;
    }
    if (best == none) break;
    if (best != current && current != none) interpreter.interrupt(node.children + current);
    const bool goes_on = best == current;
    current = best;
    const Run result = goes_on ? interpreter.tick(node.children + best) : interpreter.start(node.children + best);
    if (result == Run::running || result == Run::success) return result;
    if (result == Run::failure) interpreter.begin_rest(node, best);
    current = none;
  }
  return Run::failure;
}

std::string explain_start(const std::string& score) { return "its score of " + score + " was the best"; }

std::string explain_idle(const IdleChild& child) {
  if (child.was_refused) return {};
  return "its score of " + child.weight + " does not beat the " + child.sibling_weight + " of " + child.sibling +
         " by a tenth";
}

}  // namespace utility_node
}  // namespace

constinit const Composite composites::utility{
    .name = "utility",
    .help = "The child with the highest `score`, with a margin against flapping.",
    .weight = {.name = "score",
               .help = "Under `utility`: how good a choice it is now.",
               .fallback = "0",
               .required = true,
               .least = -infinity},
    .keeps = Composite::Keeps::rests,
    .reconsiders = true,
    .run = utility_node::run,
    .explain_idle = utility_node::explain_idle,
    .explain_start = utility_node::explain_start,
};

}  // namespace skulk::brain
