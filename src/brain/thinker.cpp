#include "brain/thinker.hpp"

#include <algorithm>

#include "state/signals.hpp"

namespace skulk::brain {
namespace {

void set_bit(std::uint32_t* bits, NodeId node) { bits[node / 32] |= 1U << (node % 32); }
void clear_bit(std::uint32_t* bits, NodeId node) { bits[node / 32] &= ~(1U << (node % 32)); }

/// A count of repeats or turns; `none` stands for any number.
std::uint32_t whole_count(float number) {
  return number < 4e9F ? static_cast<std::uint32_t>(greater(number, 0)) : none;
}

}  // namespace

Thinker::Thinker(const Stage& stage, Slot slot)
    : stage_(stage),
      slot_(slot),
      now_(stage.state.now()),
      mind_(stage.state.minds[slot]),
      clock_(stage.state.clocks[slot]),
      brain_(stage.brains[mind_.brain]),
      scope_{stage.state, stage.setup, stage.brains, brain_.expressions, slot},
      running_(scope_.memory() + brain_.bits_at),
      lanes_(reinterpret_cast<Lane*>(scope_.memory() + brain_.lanes_at)),
      kept_(scope_.memory() + brain_.kept_at),
      scratch_(scope_.memory() + brain_.scratch_at),
      subjects_{scope_.memory(), &stage.state.identities[slot].health, &stage.state.senses[slot].visibility} {
  started_[0] = 0;
  if (brain_.nodes.size() > 32) std::fill_n(started_.begin(), brain_.lanes_at - brain_.bits_at, 0);
}

void Thinker::think() {
  clock_.think_at = never;
  const bool has_signals = mind_.signals.count > 0;
  if (has_signals) show_latest_signal(stage_.state, slot_);
  if (!brain_.nodes.empty()) {
    trace({Thought::Type::began});
    const bool was_running = is_running(0);
    if (tick(0) != Run::running && was_running) tick(0);
    if (stage_.setup.has_link_actions && stage_.state.world().stand_ins != 0) play_link_stand_in();
    if (leaving_) stop();
  }
  if (has_signals) consume_signals(stage_.state, slot_, changed_state_);
  mind_.last_think = now_;
}

void Thinker::stop() {
  if (!brain_.nodes.empty()) interrupt(0);
  for (const NodeId call : brain_.link_calls) interrupt(call);
}

Run Thinker::tick(NodeId id) {
  if (has_bit(running_, id)) {
    // Most thinks only confirm that an action is under way.
    return is_under_way(id) ? Run::running : run(id, false);
  }
  if (leaving_ && !at_once_) return Run::running;
  const Verdict verdict = admit(id);
  return verdict == Verdict::yes ? start(id) : verdict == Verdict::no ? Run::refused : Run::running;
}

Run Thinker::start(NodeId id) {
  if (!at_once_ && (leaving_ || has_bit(started_.data(), id))) return Run::running;
  set_bit(started_.data(), id);
  set_bit(running_, id);
  trace({Thought::Type::started, id});
  return run(id, true);
}

Run Thinker::run(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  Run result = Run::running;
  switch (node.type) {
    case Node::Type::guard: result = run_guard(id, fresh); break;
    case Node::Type::action:
    case Node::Type::call: result = run_leaf(id, fresh); break;
    case Node::Type::sequence:
    case Node::Type::fallback: result = run_in_order(node, fresh); break;
    case Node::Type::priority: result = run_priority(node, fresh); break;
    case Node::Type::parallel: result = run_parallel(node, fresh); break;
    case Node::Type::random: result = run_random(node, fresh); break;
    case Node::Type::alternate: result = run_alternate(node, fresh); break;
    case Node::Type::utility: result = run_utility(node, fresh); break;
    case Node::Type::machine: result = run_machine(id, fresh); break;
    case Node::Type::rules:
      for (std::uint32_t i = 0; i < node.child_count; ++i) run_rule(id, brain_.rules[node.detail + i]);
  }
  if (result == Run::running) return result;
  clear_bit(running_, id);
  trace({result == Run::success ? Thought::Type::succeeded : Thought::Type::failed, id});
  return result;
}

void Thinker::interrupt(NodeId id) {
  if (!is_running(id)) return;
  const Node& node = brain_.nodes[id];
  if (node.type == Node::Type::machine) {
    leave_state(id);
  } else if (node.type == Node::Type::rules) {
    for (const Rule& rule : std::span(brain_.rules).subspan(node.detail, node.child_count)) {
      interrupt(rule.then);
      interrupt(rule.otherwise);
    }
  } else {
    for (std::uint32_t i = 0; i < node.child_count; ++i) interrupt(node.children + i);
    if (node.type == Node::Type::guard) end_guard(node);
    if (node.type == Node::Type::action || node.type == Node::Type::call) interrupt_leaf(id);
  }
  clear_bit(running_, id);
  trace({Thought::Type::interrupted, id});
}

Thinker::Verdict Thinker::admit_by_time_and_turn(NodeId id) {
  for (NodeId link = id; brain_.nodes[link].type == Node::Type::guard; link = brain_.nodes[link].children) {
    const Node& node = brain_.nodes[link];
    if (brain_.guards[node.detail].cooldown == none || kept_[node.kept] <= now_) continue;
    clock_.think_by(kept_[node.kept]);
    trace({Thought::Type::cooling, link, none, stage_.setup.seconds(kept_[node.kept] - now_)});
    return Verdict::no;
  }
  Verdict verdict = Verdict::yes;
  for (NodeId link = id; brain_.nodes[link].type == Node::Type::guard; link = brain_.nodes[link].children) {
    verdict = std::max(verdict, ask_for_turn(link));
  }
  return verdict;
}

Thinker::Verdict Thinker::ask_for_turn(NodeId id) {
  const Guard& guard = brain_.guards[brain_.nodes[id].detail];
  if (guard.at_most == none) return Verdict::yes;
  Turn& turn = kept<Turn>(guard.turn);
  const ActorId target = stage_.state.senses[slot_].target;
  if (turn.status == Turn::idle || ActorId{turn.target_index, turn.target_generation} != target) {
    turn = {Turn::waiting, now_, now_, 0, target.index, target.generation, turn.served};
  }
  turn.asked_at = now_;
  turn.limit = whole_count(scope_.number(guard.at_most));
  if (turn.status == Turn::granted) return Verdict::yes;
  trace({Thought::Type::no_turn, id});
  if (turn.since != now_) return Verdict::no;
  // Refusing the first request outright would send a sequence or fallback past the node before any answer could come.
  clock_.think_by(now_ + 1);
  return Verdict::undecided;
}

Run Thinker::run_guard(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  const Guard& guard = brain_.guards[node.detail];
  std::uint32_t* const deadline = scratch_ + node.scratch;
  std::uint32_t* const repeats = deadline + 1;
  Run result = Run::running;
  if (fresh) {
    if (guard.at_most != none) {
      kept<Turn>(guard.turn).status = Turn::held;
      ++kept<Turn>(guard.turn).served;
    }
    if (guard.timeout != none) *deadline = later(now_, stage_.setup.ticks(scope_.number(guard.timeout)));
    if (guard.repeat != none) *repeats = whole_count(scope_.number(guard.repeat));
    result = guard.repeat != none && *repeats == 0 ? Run::success : start(node.children);
  } else if (!judge(id, guard.run_while)) {
    result = Run::lapsed;
  } else if (guard.timeout != none && *deadline <= now_ && !has_ended(node.children)) {
    trace({Thought::Type::timed_out, id});
    result = Run::failure;
  } else {
    result = tick(node.children);
  }
  while (result == Run::success && guard.repeat != none && *repeats > 1) {
    if (*repeats != none) --*repeats;
    result = at_once_ ? Run::failure : tick(node.children);
  }
  if (result == Run::running) {
    if (guard.timeout != none) clock_.think_by(*deadline);
    return result;
  }
  interrupt(node.children);
  end_guard(node);
  return result == Run::refused ? Run::failure : result;
}

void Thinker::end_guard(const Node& node) {
  const Guard& guard = brain_.guards[node.detail];
  if (guard.cooldown != none) kept_[node.kept] = later(now_, stage_.setup.ticks(scope_.number(guard.cooldown)));
  if (guard.at_most != none) kept<Turn>(guard.turn).give_up();
}

void Thinker::tell_tracer(Thought thought) const {
  if (thought.node < brain_.own_nodes) stage_.tracer->note(scope_.peek(), brain_, thought);
}

}  // namespace skulk::brain
