#include "runtime/brain/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/state/signals.hpp"

namespace skulk::brain {
namespace {

void set_bit(std::uint32_t* bits, NodeId node) { bits[node / 32] |= 1U << (node % 32); }
void clear_bit(std::uint32_t* bits, NodeId node) { bits[node / 32] &= ~(1U << (node % 32)); }

/// A count of repeats or tokens; `none` stands for any number.
std::uint32_t whole_count(float number) {
  return number < 4e9F ? static_cast<std::uint32_t>(greater(number, 0)) : none;
}

}  // namespace

Interpreter::Interpreter(const Environment& environment, Slot slot)
    : environment_(environment),
      slot_(slot),
      now_(environment.state.now()),
      brain_state_(environment.state.brain_states[slot]),
      clock_(environment.state.clocks[slot]),
      brain_(environment.brains[brain_state_.brain]),
      scope_(Scope::live(environment.state, environment.setup, environment.brains, environment.queries,
                         brain_.expressions, slot)),
      running_(scope_.own().memory() + brain_.bits_at),
      tasks_(reinterpret_cast<Task*>(scope_.own().memory() + brain_.tasks_at)),
      kept_(scope_.own().memory() + brain_.kept_at),
      scratch_(scope_.own().memory() + brain_.scratch_at) {
  subjects_[RangeTest::variable] = scope_.memory();
  subjects_[RangeTest::health] = &scope_.identity().health;
  subjects_[RangeTest::visibility] = &scope_.perception().visibility;
  started_[0] = 0;
  if (brain_.nodes.size() > 32) std::fill_n(started_.begin(), brain_.tasks_at - brain_.bits_at, 0);
}

void Interpreter::think() {
  clock_.think_at = never;
  const bool has_signals = brain_state_.signals.count > 0;
  if (has_signals) show_latest_signal(scope_.own());
  if (brain_.has_targeting) environment_.queries.choose_target(scope_);
  if (!brain_.nodes.empty()) {
    trace({TraceEvent::Type::began});
    const bool was_running = is_running(0);
    if (tick(0) != Run::running && was_running) tick(0);
    if (environment_.state.world().stand_ins != 0 && environment_.setup.has_link_actions) play_link_stand_in();
    if (leaving_) stop();
  }
  if (has_signals) consume_signals(scope_.own(), changed_state_);
  brain_state_.last_think = now_;
}

void Interpreter::stop() {
  if (!brain_.nodes.empty()) interrupt(0);
  for (const NodeId call : brain_.link_calls) interrupt(call);
}

Run Interpreter::try_to_start(NodeId id) {
  if (leaving_ && !at_once_) return Run::running;
  const Verdict verdict = admit(id);
  return verdict == Verdict::yes ? start(id) : verdict == Verdict::no ? Run::refused : Run::running;
}

Run Interpreter::start(NodeId id) {
  SKULK_ASSERT(id < brain_.nodes.size());
  if (!at_once_ && (leaving_ || has_bit(started_.data(), id))) return Run::running;
  set_bit(started_.data(), id);
  set_bit(running_, id);
  trace({TraceEvent::Type::started, id});
  return run(id, true);
}

Run Interpreter::finish(NodeId id, Run result) {
  SKULK_ASSERT(result != Run::running);
  clear_bit(running_, id);
  trace({result == Run::success ? TraceEvent::Type::succeeded : TraceEvent::Type::failed, id});
  return result;
}

void Interpreter::interrupt(NodeId id) {
  if (!is_running(id)) return;
  const Node& node = brain_.nodes[id];
  if (node.composite != nullptr) {
    node.composite->interrupt(*this, id);
  } else if (node.type == Node::Type::decorator) {
    interrupt(node.children);
    end_decorator(node);
  } else {
    if (node.child_count > 0) interrupt(node.children);
    interrupt_leaf(id);
  }
  clear_bit(running_, id);
  trace({TraceEvent::Type::interrupted, id});
}

void Interpreter::run_at_once(NodeId id) {
  if (id == none) return;
  const bool outer = std::exchange(at_once_, true);
  tick(id);
  interrupt(id);
  at_once_ = outer;
}

float Interpreter::weigh(NodeId id, float otherwise) {
  const CodeId code = brain_.nodes[id].weight;
  const float weight = code != none ? clamp(scope_.number(code), -1e30F, 1e30F) : otherwise;
  trace({TraceEvent::Type::scored, id, code, weight});
  return weight;
}

void Interpreter::begin_rest(const Node& parent, std::uint32_t child) {
  SKULK_ASSERT(parent.composite->keeps == Composite::Keeps::rests && child < parent.child_count);
  kept_[parent.kept + child] = later(now_, environment_.setup.tick_rate);
  clock_.think_by(kept_[parent.kept + child]);
}

bool Interpreter::check_rest(const Node& parent, std::uint32_t child) {
  Tick& until = kept_[parent.kept + child];
  if (conditions_hold(parent.children + child)) {
    clock_.think_by(until);
    trace({TraceEvent::Type::resting, parent.children + child, none, environment_.setup.seconds(until - now_)});
  } else {
    until = 0;
  }
  return true;
}

void Interpreter::report_state(TextId name, TextId from) {
  changed_state_ = true;
  environment_.outbox.pending_events.push_back(
      {.type = EventType::state, .actor = environment_.state.id(slot_), .name = name, .detail = from});
}

bool Interpreter::waits_for_spawned(NodeId id) {
  for (; brain_.nodes[id].conditional && !at_once_; id = brain_.nodes[id].children) {
    const Decorator& decorator = brain_.decorators[brain_.nodes[id].detail];
    if (puts_off(decorator.start_if) || puts_off(decorator.run_while)) return true;
  }
  return false;
}

Verdict Interpreter::admit_by_cooldown_and_token(NodeId id) {
  for (NodeId outer = id; brain_.nodes[outer].type == Node::Type::decorator; outer = brain_.nodes[outer].children) {
    const Node& node = brain_.nodes[outer];
    if (brain_.decorators[node.detail].cooldown == none || kept_[node.kept] <= now_) continue;
    clock_.think_by(kept_[node.kept]);
    trace({TraceEvent::Type::cooling, outer, none, environment_.setup.seconds(kept_[node.kept] - now_)});
    return Verdict::no;
  }
  Verdict verdict = Verdict::yes;
  for (NodeId outer = id; brain_.nodes[outer].type == Node::Type::decorator; outer = brain_.nodes[outer].children) {
    const Verdict own = ask_for_token(outer);
    if (own == Verdict::no || verdict == Verdict::yes) verdict = own;
  }
  return verdict;
}

Verdict Interpreter::ask_for_token(NodeId id) {
  const Decorator& decorator = brain_.decorators[brain_.nodes[id].detail];
  if (decorator.at_most == none) return Verdict::yes;
  Token& token = kept<Token>(decorator.token);
  const ActorId target = environment_.state.perceptions[slot_].target;
  if (token.status == Token::idle || ActorId{token.target_index, token.target_generation} != target) {
    token = {Token::waiting, now_, now_, 0, target.index, target.generation, token.served};
  }
  token.asked_at = now_;
  token.limit = whole_count(scope_.number(decorator.at_most));
  if (token.status == Token::granted) return Verdict::yes;
  trace({TraceEvent::Type::no_token, id});
  if (token.since != now_) return Verdict::no;
  // Refusing the first request outright would send a sequence or fallback past the node before any answer could come.
  clock_.think_by(now_ + 1);
  return Verdict::undecided;
}

Run Interpreter::run_decorator(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  const Decorator& decorator = brain_.decorators[node.detail];
  std::uint32_t* const deadline = scratch_ + node.scratch;
  std::uint32_t* const repeats = deadline + 1;
  Run result = Run::running;
  if (fresh) {
    if (decorator.at_most != none) {
      kept<Token>(decorator.token).status = Token::held;
      ++kept<Token>(decorator.token).served;
    }
    if (decorator.timeout != none) *deadline = later(now_, environment_.setup.ticks(scope_.number(decorator.timeout)));
    if (decorator.repeat != none) *repeats = whole_count(scope_.number(decorator.repeat));
    result = decorator.repeat != none && *repeats == 0 ? Run::success : start(node.children);
  } else if (!judge(id, decorator.run_while)) {
    result = Run::lapsed;
  } else if (decorator.timeout != none && *deadline <= now_ && !has_ended(node.children)) {
    trace({TraceEvent::Type::timed_out, id});
    result = Run::failure;
  } else {
    result = tick(node.children);
  }
  while (result == Run::success && decorator.repeat != none && *repeats > 1) {
    if (*repeats != none) --*repeats;
    result = at_once_ ? Run::failure : tick(node.children);
  }
  if (result == Run::running) {
    if (decorator.timeout != none) clock_.think_by(*deadline);
    return result;
  }
  interrupt(node.children);
  end_decorator(node);
  return result == Run::refused ? Run::failure : result;
}

void Interpreter::end_decorator(const Node& node) {
  const Decorator& decorator = brain_.decorators[node.detail];
  if (decorator.cooldown != none)
    kept_[node.kept] = later(now_, environment_.setup.ticks(scope_.number(decorator.cooldown)));
  if (decorator.at_most != none) kept<Token>(decorator.token).give_up();
}

void Interpreter::tell_tracer(TraceEvent event) const {
  if (event.node < brain_.own_nodes) environment_.tracer->on_event(scope_.peek(), brain_, event);
}

}  // namespace skulk::brain
