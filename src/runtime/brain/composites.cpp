// The nodes that choose among children.
#include <algorithm>

#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {

/// A rival's score must be higher by this share to interrupt the running child.
constexpr float utility_margin = 0.1F;

/// A parent passes on only whether it is running, has succeeded or has failed.
Run plain(Run result) { return result == Run::running || result == Run::success ? result : Run::failure; }

}  // namespace

Run Interpreter::run_in_order(const Node& node, bool fresh) {
  const Run goes_on = node.type == Node::Type::sequence ? Run::success : Run::failure;
  std::uint32_t& current = scratch_[node.scratch];
  if (fresh) current = 0;
  for (; current < node.child_count; ++current) {
    const Run result = plain(tick(node.children + current));
    if (result != goes_on) return result;
  }
  return goes_on;
}

void Interpreter::begin_rest(const Node& parent, std::uint32_t child) {
  kept_[parent.kept + child] = later(now_, environment_.setup.tick_rate);
  clock_.think_by(kept_[parent.kept + child]);
}

bool Interpreter::rests(const Node& parent, std::uint32_t child) {
  Tick& until = kept_[parent.kept + child];
  if (until <= now_) return false;
  if (conditions_hold(parent.children + child)) {
    clock_.think_by(until);
    trace({TraceEvent::Type::resting, parent.children + child, none, environment_.setup.seconds(until - now_)});
  } else {
    until = 0;
  }
  return true;
}

Run Interpreter::run_priority(const Node& node, bool fresh) {
  std::uint32_t& current = scratch_[node.scratch];
  if (fresh || current >= node.child_count) current = 0;
  bool admitted = false;
  for (std::uint32_t higher = 0; higher < current; ++higher) {
    const NodeId child = node.children + higher;
    if (!brain_.nodes[child].conditional || (kept_[node.kept + higher] > now_ && rests(node, higher))) continue;
    if (admit(child) != Verdict::yes) continue;
    interrupt(node.children + current);
    current = higher;
    admitted = true;
  }
  for (; current < node.child_count; ++current, admitted = false) {
    const NodeId child = node.children + current;
    if (!admitted && !is_running(child) && rests(node, current)) continue;
    const Run result = admitted ? start(child) : tick(child);
    if (result == Run::running || result == Run::success) return result;
    if (result == Run::failure) begin_rest(node, current);
  }
  return Run::failure;
}

Run Interpreter::run_parallel(const Node& node, bool fresh) {
  std::uint32_t* const succeeded = scratch_ + node.scratch;
  if (fresh) std::fill_n(succeeded, (node.child_count + 31) / 32, 0);
  Run result = Run::success;
  for (std::uint32_t i = 0; i < node.child_count; ++i) {
    if (has_bit(succeeded, i)) continue;
    const Run own = plain(tick(node.children + i));
    if (own == Run::success) succeeded[i / 32] |= 1U << (i % 32);
    if (own == Run::running) result = own;
    if (own == Run::failure) {
      for (std::uint32_t other = 0; other < node.child_count; ++other) interrupt(node.children + other);
      return own;
    }
  }
  return result;
}

float Interpreter::weigh(NodeId id, float otherwise) {
  const CodeId code = brain_.nodes[id].weight;
  const float weight = code != none ? clamp(scope_.number(code), -1e30F, 1e30F) : otherwise;
  trace({TraceEvent::Type::scored, id, code, weight});
  return weight;
}

Run Interpreter::run_random(const Node& node, bool fresh) {
  std::uint32_t& current = scratch_[node.scratch];
  if (!fresh) return current < node.child_count ? plain(tick(node.children + current)) : Run::failure;
  // One pass, in which each child that could start takes the place of the choice so far with the right odds.
  current = none;
  Verdict chosen = Verdict::no;
  float total = 0;
  for (std::uint32_t i = 0; i < node.child_count; ++i) {
    const float weight = weigh(node.children + i, 1);
    const Verdict verdict = weight > 0 ? admit(node.children + i) : Verdict::no;
    if (verdict == Verdict::no) continue;
    total += weight;
    if (brain_state_.random.unit() * total >= weight && current != none) continue;
    current = i;
    chosen = verdict;
  }
  if (chosen == Verdict::yes) return plain(start(node.children + current));
  return chosen == Verdict::no ? Run::failure : Run::running;
}

Run Interpreter::run_alternate(const Node& node, bool fresh) {
  std::uint32_t& current = scratch_[node.scratch];
  if (fresh) {
    current = kept_[node.kept] < node.child_count ? kept_[node.kept] : 0;
    kept_[node.kept] = current + 1;
  }
  return current < node.child_count ? plain(tick(node.children + current)) : Run::failure;
}

Run Interpreter::run_utility(const Node& node, bool fresh) {
  std::uint32_t& current = scratch_[node.scratch];
  if (fresh || current >= node.child_count || !is_running(node.children + current)) current = none;
  // A child that fails rests, so each round has one fewer to choose from.
  for (std::uint32_t round = 0; round <= node.child_count; ++round) {
    std::uint32_t best = current;
    float best_score = -infinity;
    if (current != none) {
      const float score = weigh(node.children + current, 0);
      best_score = score + std::fabs(score) * utility_margin;
    }
    for (std::uint32_t i = 0; i < node.child_count; ++i) {
      if (i == current || rests(node, i)) continue;
      const float score = weigh(node.children + i, 0);
      if (score <= best_score || admit(node.children + i) != Verdict::yes) continue;
      best = i;
      best_score = score;
    }
    if (best == none) break;
    if (best != current && current != none) interrupt(node.children + current);
    const bool goes_on = best == current;
    current = best;
    const Run result = goes_on ? tick(node.children + best) : start(node.children + best);
    if (result == Run::running || result == Run::success) return result;
    if (result == Run::failure) begin_rest(node, best);
    current = none;
  }
  return Run::failure;
}

void Interpreter::run_rule(NodeId id, const Rule& rule) {
  // A branch that was running and has ended makes the rule be judged once more, so that no think is lost.
  for (bool again = true; again && !leaving_;) {
    const bool holds = judge(id, rule.condition);
    if (holds && is_running(rule.then)) {
      again = tick(rule.then) != Run::running;
    } else if (const Verdict verdict = holds ? admit(rule.then) : Verdict::no; verdict == Verdict::yes) {
      interrupt(rule.otherwise);
      start(rule.then);
      again = false;
    } else if (verdict == Verdict::undecided && !is_running(rule.otherwise)) {
      again = false;
    } else {
      interrupt(rule.then);
      again = is_running(rule.otherwise);
      if (rule.otherwise != none && tick(rule.otherwise) == Run::running) again = false;
    }
  }
}

}  // namespace skulk::brain
