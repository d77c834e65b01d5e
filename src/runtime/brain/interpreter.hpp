// The interpreter, at work on one actor. Its methods are in interpreter.cpp (the life cycle of a node, and decorators)
// and tasks.cpp (running actions). Each composite runs its children from a file `node_NAME.cpp` of its own.
#pragma once

#include <array>
#include <cstring>

#include "runtime/brain/composite.hpp"
#include "runtime/brain/context.hpp"
#include "runtime/brain/tracer.hpp"

namespace skulk::brain {

/// Whether a node may start. It is undecided while it waits for the answer about a token, or see `puts_off`.
enum class Verdict : std::uint8_t { yes, undecided, no };

class Interpreter {
 public:
  Interpreter(const Environment& environment, Slot slot);

  void think();
  void update_actions();
  void stop();
  void finish_call(std::uint32_t serial, bool succeeded);
  void abandon_actions();
  void repeat_calls();
  void draw_actions(DebugShapes& shapes, bool with_previews);

  // The rest of the public part is for composites.

  /// Runs a node, and first starts it if it is not running and may start.
  Run tick(NodeId id) {
    if (!has_bit(running_, id)) return try_to_start(id);
    // Most thinks only confirm that an action is under way.
    return is_under_way(id) ? Run::running : run(id, false);
  }
  /// Judges the decorators of a node. Those on a `do` or `use` and on the node inside it start as one, or not at all.
  Verdict admit(NodeId id) {
    if (has_spawned_ && waits_for_spawned(id)) [[unlikely]]
      return Verdict::undecided;
    return conditions_hold(id) ? admit_by_cooldown_and_token(id) : Verdict::no;
  }
  /// For a node that `admit` has let through.
  Run start(NodeId id);
  /// Does nothing for `none`, or a node that is not running.
  void interrupt(NodeId id);
  bool is_running(NodeId id) const { return id != none && has_bit(running_, id); }
  /// Starts an `enter` or `exit`, and interrupts what of it does not end at once.
  void run_at_once(NodeId id);

  /// `id` is the node that the condition belongs to. Without a condition, it holds.
  bool judge(NodeId id, CodeId condition) {
    if (condition == none) return true;
    const RangeTest& test = brain_.expressions.tests[condition];
    const bool holds = test.subject != RangeTest::other ? passes(test) : scope_.holds(condition);
    trace({TraceEvent::Type::judged, id, condition, holds ? 1.0F : 0});
    return holds;
  }
  /// Those whom it has just spawned are in no set until the next tick, so a condition that counts them is put off.
  bool puts_off(CodeId condition) {
    if (!has_spawned_ || condition == none || !brain_.expressions.reads_sets[condition]) return false;
    clock_.think_by(now_ + 1);
    return true;
  }

  /// A child's weight, or `otherwise` if it gives none.
  float weigh(NodeId id, float otherwise);

  // For a composite that keeps `rests`: a child that has failed is ignored for a second, or until its conditions fail.
  void begin_rest(const Node& parent, std::uint32_t child);
  bool rests(const Node& parent, std::uint32_t child) {
    return kept_[parent.kept + child] > now_ && check_rest(parent, child);
  }

  /// The node's words for as long as it runs. They may come from a damaged save: check what you index by.
  std::uint32_t* scratch(const Node& node) const { return scratch_ + node.scratch; }
  /// What lasts from one run to the next, and starts as zeros. Check this too.
  template <class T>
  T& kept(std::uint32_t offset) const {
    return *reinterpret_cast<T*>(kept_ + offset);
  }

  const Brain& brain() const { return brain_; }
  const Scope& scope() const { return scope_; }
  Random& random() const { return brain_state_.random; }
  /// The actor has despawned in this think, and starts nothing more.
  bool is_leaving() const { return leaving_; }
  void report_state(TextId name, TextId from);
  void report_start(TextId name);
  void report_end(TextId name, Progress progress);
  Outbox& outbox() const { return environment_.outbox; }
  bool is_traced() const { return environment_.tracer != nullptr; }
  void trace(TraceEvent event) const {
    if (environment_.tracer != nullptr) [[unlikely]]
      tell_tracer(event);
  }

 private:
  Run try_to_start(NodeId id);
  Run run(NodeId id, bool fresh) {
    const Node& node = brain_.nodes[id];
    const Run result = node.composite != nullptr            ? node.composite->run(*this, node, id, fresh)
                       : node.type == Node::Type::decorator ? run_decorator(id, fresh)
                                                            : run_leaf(id, fresh);
    return result == Run::running ? result : finish(id, result);
  }
  Run finish(NodeId id, Run result);
  bool check_rest(const Node& parent, std::uint32_t child);

  bool is_under_way(NodeId action) const {
    if (brain_.nodes[action].type != Node::Type::action) return false;
    const Leaf& leaf = brain_.leaves[brain_.nodes[action].detail];
    return !leaf.action->instant && tasks_[leaf.task].node == action + 1 && tasks_[leaf.task].outcome == 0 &&
           tasks_[leaf.task].body != Task::paused;
  }

  Verdict admit_by_cooldown_and_token(NodeId id);
  bool waits_for_spawned(NodeId id);
  bool conditions_hold(NodeId id) {
    for (; brain_.nodes[id].conditional; id = brain_.nodes[id].children) {
      const Decorator& decorator = brain_.decorators[brain_.nodes[id].detail];
      if (!judge(id, decorator.start_if) || !judge(id, decorator.run_while)) return false;
    }
    return true;
  }

  /// Whether it is an action that has ended since the last think.
  bool has_ended(NodeId id) const {
    const Node& node = brain_.nodes[id];
    return node.type == Node::Type::action && is_running(id) && !is_under_way(id) &&
           (node.child_count == 0 || !is_running(node.children));
  }

  bool passes(const RangeTest& test) const {
    float value = 0;
    std::memcpy(&value, static_cast<const std::uint32_t*>(subjects_[test.subject]) + test.offset, sizeof value);
    return clamp(value, test.low, test.high) == value;
  }
  Verdict ask_for_token(NodeId id);
  Run run_decorator(NodeId id, bool fresh);
  void end_decorator(const Node& node);

  Run run_leaf(NodeId id, bool fresh);
  void start_leaf(NodeId id);
  void announce_call(const Scope& scope, const Task& task);
  void end_task(Task& task, Progress progress);
  void interrupt_leaf(NodeId id);
  /// Where there is no game to take the actor across a link.
  void play_link_stand_in();
  void take_body(std::uint32_t task);
  void run_child_of_paused(const Node& node);
  void release_body();
  /// Null unless the task holds an action that is still running.
  const Leaf* leaf_in(const Task& task) const;

  void tell_tracer(TraceEvent event) const;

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
  std::array<const void*, RangeTest::subject_count> subjects_{};
  bool leaving_ = false;
  bool at_once_ = false;  ///< Inside an `enter` or `exit`, which must run whatever has run before.
  bool changed_state_ = false;
  bool has_spawned_ = false;
  std::array<std::uint32_t, max_built_nodes / 32> started_;  ///< In this think. Only the brain's own part is set up.
};

}  // namespace skulk::brain
