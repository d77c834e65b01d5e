// What an action is given: its arguments, its own state and clock, and the world as its actor may touch it.
#pragma once

#include <cstring>

#include <bit>
#include "runtime/brain/scope.hpp"
#include "runtime/brain/stats.hpp"
#include "runtime/brain/tracer.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::actions {
struct Services;
}

namespace skulk::brain {

/// What thinking needs beside the actor itself.
struct Environment {
  State& state;
  const Setup& setup;
  std::span<const Brain> brains;
  const actions::Services& services;
  const Queries& queries;
  Outbox& outbox;
  Tracer* tracer = nullptr;
};

inline constexpr Progress running{};
constexpr Progress success(TextId reason = word::empty) { return {Outcome::success, reason}; }
constexpr Progress failure(TextId reason) { return {Outcome::failure, reason}; }

/// Actions run in parallel. One may read any actor's body and identity, and writes only its own actor's rows; for all
/// else it leaves a request. Parameters are read by their `param_index`.
class Context {
 public:
  Context(const Environment& environment, const Scope& scope, const Brain& brain, NodeId node, Task* task)
      : state(environment.state),
        setup(environment.setup),
        services(environment.services),
        slot(scope.slot),
        rows_(environment.state, scope.slot),
        outbox_(environment.outbox),
        scope_(scope),
        leaf_(brain.leaves[brain.nodes[node].detail]),
        arguments_(brain.arguments.data() + leaf_.arguments),
        scratch_(rows_.memory() + brain.scratch_at + brain.nodes[node].scratch),
        kept_(rows_.memory() + brain.kept_at + brain.nodes[node].kept),
        task_(task),
        brain_(brain),
        node_(node),
        tracer_(environment.tracer) {}

  const State& state;
  const Setup& setup;
  const actions::Services& services;
  const Slot slot;

  ActorRows own() const { return rows_; }
  /// Only motion changes it.
  const Body& body() const { return rows_.body(); }
  Order& order() const { return rows_.order(); }
  const Perception& perception() const { return rows_.perception(); }
  Blackboard blackboard() const { return Blackboard(rows_.memory()); }
  const Kind& kind() const { return setup.kinds[body().kind]; }
  Random& random() const { return rows_.brain_state().random; }
  const Scope& scope() const { return scope_; }

  std::span<const BoundArgument> arguments() const { return {arguments_, leaf_.argument_count}; }
  /// If the action has no parameter with a role, that reads as a parameter that was left out.
  const Roles& roles() const { return leaf_.roles; }
  /// Whether it has an expression, given or by default, and so is neither absent nor a keyword.
  bool has(std::size_t param) const { return arguments_[param].code != none; }
  CodeId code(std::size_t param) const { return arguments_[param].code; }
  ActorSet set(std::size_t param) const { return std::bit_cast<ActorSet>(arguments_[param].word); }
  /// Its `keyword_index`, or the index of its strike, gate or squad; `none` if it is absent or an expression.
  std::uint32_t choice(std::size_t param) const { return arguments_[param].word; }
  float number(std::size_t param) const {
    return clamp(scope_.number(arguments_[param].code), leaf_.action->params[param].least,
                 leaf_.action->params[param].most);
  }
  bool holds(std::size_t param) const { return scope_.holds(arguments_[param].code); }
  TextId text(std::size_t param) const { return scope_.text(arguments_[param].code); }
  ActorId actor(std::size_t param) const { return scope_.actor(arguments_[param].code); }
  /// Empty if it is absent.
  std::span<const Field> record(std::size_t param) const {
    return choice(param) != none ? std::span(brain_.records[choice(param)]) : std::span<const Field>();
  }

  /// What one of its kind's numbers comes to now.
  float stat(const float& number) const { return brain::stat(scope_, number); }

  /// Whether it is the fact `target`.
  bool is_target(std::size_t param) const {
    return has(param) && scope_.expressions.codes[arguments_[param].code].op == Op::target;
  }
  Place place(std::size_t param) const { return has(param) ? scope_.place(arguments_[param].code) : Place{}; }

  /// The action's own state, of at most `Action::words` words. It may come from a damaged save: check what you index
  /// by.
  template <class T>
  T load() const {
    SKULK_ASSERT(words_of<T> <= leaf_.action->words);
    T value;
    std::memcpy(static_cast<void*>(&value), scratch_, sizeof value);
    return value;
  }
  template <class T>
  void store(const T& value) const {
    SKULK_ASSERT(words_of<T> <= leaf_.action->words);
    std::memcpy(scratch_, &value, sizeof value);
  }

  /// What it keeps between runs: `Action::kept_words` words, then those of its parameters. Check these too.
  std::uint32_t* kept() const { return kept_; }

  /// Tells this run of it from all others of the actor.
  std::uint32_t serial() const { return task_->serial; }
  /// Ticks that it has run, without those in which it waited for the body.
  Tick age() const { return state.now() - task_->started_at; }
  /// Whether this update is because it has the body back, and must give its order again.
  bool regained_body() const { return task_->body == Task::regained; }
  /// Goes on running, and asks for an update at that age.
  Progress run_until(Tick age) const {
    SKULK_ASSERT(task_ != nullptr && leaf_.action->update != nullptr);
    task_->wake_at = later(task_->started_at, age);
    return running;
  }
  Progress run_for(Tick ticks) const { return run_until(later(age(), ticks)); }

  void report(PendingEvent pending) const {
    pending.actor = state.id(slot);
    outbox_.pending_events.push_back(pending);
  }
  void request(Request request) const {
    request.slot = slot;
    outbox_.requests.push_back(request);
  }

  Outbox& outbox() const { return outbox_; }

  bool is_traced() const { return tracer_ != nullptr; }
  /// Tells a tool, if one is watching, what became of the candidate that `about` has as `it`.
  void trace_candidate(const Scope& about, Candidacy candidacy, CodeId code = none, float cost = 0) const {
    if (tracer_ != nullptr && node_ < brain_.own_nodes) [[unlikely]]
      tracer_->on_event(
          about.peek(), brain_,
          {.type = TraceEvent::Type::considered, .node = node_, .code = code, .value = cost, .candidacy = candidacy});
  }
  bool has_child() const { return brain_.nodes[node_].child_count > 0; }

  /// Set by an update, to run the action's child. When that has ended, it gets an update with `regained_body`.
  bool pauses = false;
  /// Set by an action after which the actor does nothing more.
  bool leaves = false;
  /// It runs in an `enter` or `exit`, and gets no update.
  bool must_end = false;

 private:
  ActorRows rows_;
  Outbox& outbox_;
  const Scope& scope_;
  const Leaf& leaf_;
  const BoundArgument* arguments_;
  std::uint32_t* scratch_;
  std::uint32_t* kept_;
  Task* task_;
  const Brain& brain_;
  NodeId node_;
  Tracer* tracer_;
};

}  // namespace skulk::brain
