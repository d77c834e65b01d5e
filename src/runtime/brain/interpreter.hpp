// The interpreter, at work on one actor. Its methods are in interpreter.cpp (the life cycle and modifiers),
// composites.cpp, state_machine.cpp and tasks.cpp (running actions).
#pragma once

#include <array>
#include <cstring>

#include "runtime/brain/context.hpp"
#include "runtime/brain/tracer.hpp"

namespace skulk::brain {

/// A node that cannot start yet (it has started once in this think, or awaits the answer about a turn) also counts as
/// `running` to its parent, which simply ticks it again on the next think.
enum class Run : std::uint8_t {
  running,
  success,
  failure,
  refused,  ///< A failure without having started.
  lapsed,   ///< A failure because its `while` no longer holds.
};

class Interpreter {
 public:
  Interpreter(const Environment& environment, Slot slot);

  void think();
  void update_actions();
  void stop();
  void finish_call(std::uint32_t serial, bool succeeded);
  void abandon_actions();
  void repeat_calls();
  void draw_actions(DebugShapes& shapes);

 private:
  enum class Verdict : std::uint8_t { yes, undecided, no };

  Run tick(NodeId id);
  /// For a node that `admit` has let through.
  Run start(NodeId id);
  Run run(NodeId id, bool fresh);
  void interrupt(NodeId id);
  bool is_running(NodeId id) const { return id != none && has_bit(running_, id); }

  bool is_under_way(NodeId action) const {
    if (brain_.nodes[action].type != Node::Type::action) return false;
    const Leaf& leaf = brain_.leaves[brain_.nodes[action].detail];
    return !leaf.action->instant && tasks_[leaf.task].node == action + 1 && tasks_[leaf.task].outcome == 0;
  }

  // Modifiers on a `do` or `use` and on the node inside it make a chain of decorators, which starts as one or not at
  // all.
  Verdict admit(NodeId id) { return conditions_hold(id) ? admit_by_cooldown_and_token(id) : Verdict::no; }
  Verdict admit_by_cooldown_and_token(NodeId id);
  bool conditions_hold(NodeId id) {
    for (; brain_.nodes[id].conditional; id = brain_.nodes[id].children) {
      const Decorator& decorator = brain_.decorators[brain_.nodes[id].detail];
      if (!judge(id, decorator.start_if) || !judge(id, decorator.run_while)) return false;
    }
    return true;
  }

  /// Whether it is an action that has ended since the last think.
  bool has_ended(NodeId id) const {
    return brain_.nodes[id].type == Node::Type::action && is_running(id) && !is_under_way(id);
  }

  bool judge(NodeId id, CodeId condition) {
    if (condition == none) return true;
    const RangeTest& test = brain_.expressions.tests[condition];
    const bool holds = test.subject != RangeTest::other ? passes(test) : scope_.holds(condition);
    trace({TraceEvent::Type::judged, id, condition, holds ? 1.0F : 0});
    return holds;
  }
  bool passes(const RangeTest& test) const {
    float value = 0;
    std::memcpy(&value, static_cast<const std::uint32_t*>(subjects_[test.subject]) + test.offset, sizeof value);
    return clamp(value, test.low, test.high) == value;
  }
  Verdict ask_for_token(NodeId id);
  Run run_decorator(NodeId id, bool fresh);
  void end_decorator(const Node& node);

  Run run_in_order(const Node& node, bool fresh);
  Run run_priority(const Node& node, bool fresh);
  Run run_parallel(const Node& node, bool fresh);
  Run run_random(const Node& node, bool fresh);
  Run run_alternate(const Node& node, bool fresh);
  Run run_utility(const Node& node, bool fresh);
  void run_rule(NodeId id, const Rule& rule);
  void begin_rest(const Node& parent, std::uint32_t child);
  bool rests(const Node& parent, std::uint32_t child);
  float weigh(NodeId id, float otherwise);

  Run run_machine(NodeId id, bool fresh);
  void enter_state(NodeId id, std::uint32_t index, TextId from, CodeId cause);
  TextId leave_state(NodeId id);
  void run_at_once(NodeId id);

  Run run_leaf(NodeId id, bool fresh);
  void start_leaf(NodeId id);
  void announce_call(const Scope& scope, const Task& task);
  void end_task(Task& task, Progress progress);
  void interrupt_leaf(NodeId id);
  /// Where there is no game to take the actor across a link.
  void play_link_stand_in();
  void take_body(std::uint32_t task);
  void release_body();
  /// Null unless the task holds an action that is still running.
  const Leaf* leaf_in(const Task& task) const;

  void trace(TraceEvent event) const {
    if (environment_.tracer != nullptr) [[unlikely]]
      tell_tracer(event);
  }
  void tell_tracer(TraceEvent event) const;
  template <class T>
  T& kept(std::uint32_t offset) const {
    return *reinterpret_cast<T*>(kept_ + offset);
  }

  const Environment& environment_;
  const Slot slot_;
  const Tick now_;
  BrainState& brain_state_;
  Clock& clock_;
  const Brain& brain_;
  const Scope scope_;
  std::uint32_t* const running_;
  Task* const tasks_;
  std::uint32_t* const kept_;
  std::uint32_t* const scratch_;
  const std::array<const void*, RangeTest::other> subjects_;
  bool leaving_ = false;
  bool at_once_ = false;  ///< Inside an `enter` or `exit`, which must run whatever has run before.
  bool changed_state_ = false;
  std::array<std::uint32_t, max_built_nodes / 32> started_;  ///< In this think. Only the brain's own part is set up.
};

}  // namespace skulk::brain
