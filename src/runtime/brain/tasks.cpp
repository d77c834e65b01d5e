// The life of a running action: it starts, is updated between thinks, shares the body, and ends exactly once.
#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {

Run run_of(Outcome outcome) {
  return outcome == Outcome::none ? Run::running : outcome == Outcome::success ? Run::success : Run::failure;
}

}  // namespace

const Leaf* Interpreter::leaf_in(const Task& task) const {
  if (task.node - 1 >= brain_.nodes.size() || task.outcome != 0) return nullptr;
  const Node& node = brain_.nodes[task.node - 1];
  if (node.type != Node::Type::action && node.type != Node::Type::call) return nullptr;
  const Leaf& leaf = brain_.leaves[node.detail];
  return leaf.action == nullptr || !leaf.action->instant ? &leaf : nullptr;
}

Run Interpreter::run_leaf(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  const Leaf& leaf = brain_.leaves[node.detail];
  if (leaf.action != nullptr && leaf.action->instant) {
    Context context(environment_, scope_, brain_, id, nullptr);
    const Progress progress = leaf.action->start(context);
    SKULK_ASSERT(progress.outcome != Outcome::none);
    leaving_ = leaving_ || context.leaves;
    return context.leaves && !at_once_ ? Run::running : run_of(progress.outcome);
  }
  // On a link, the body is the link's.
  if (leaf.uses_body && id >= brain_.own_nodes) return Run::success;
  Task& task = tasks_[leaf.task];
  if (fresh) start_leaf(id);
  if (leaf.action == nullptr && environment_.state.world().stand_ins != 0 && leaf_in(task) != nullptr) {
    const Run result = node.child_count > 0 ? tick(node.children) : Run::success;
    if (result != Run::running) end_task(task, result == Run::success ? success() : failure(word::empty));
  }
  if (leaf.action != nullptr && task.body == Task::paused) run_child_of_paused(node);
  const Run result = task.node == id + 1 ? run_of(static_cast<Outcome>(task.outcome)) : Run::failure;
  if (result != Run::running) task = {};
  return result;
}

void Interpreter::run_child_of_paused(const Node& node) {
  if (node.child_count > 0 && tick(node.children) == Run::running) return;
  const std::uint32_t task = brain_.leaves[node.detail].task;
  take_body(task);
  tasks_[task].body = Task::regained;
  tasks_[task].wake_at = now_;
  clock_.act_by(now_);
}

void Interpreter::report_start(TextId name) {
  environment_.outbox.pending_events.push_back(
      {.type = EventType::start, .actor = environment_.state.id(slot_), .name = name});
}

void Interpreter::report_end(TextId name, Progress progress) {
  environment_.outbox.pending_events.push_back(
      {EventType::done, progress.outcome, environment_.state.id(slot_), {}, name, progress.reason});
}

void Interpreter::start_leaf(NodeId id) {
  const Leaf& leaf = brain_.leaves[brain_.nodes[id].detail];
  Task& task = tasks_[leaf.task];
  task = {id + 1, 0, 0, ++brain_state_.serial, now_, never};
  report_start(leaf.name);
  if (leaf.uses_body) take_body(leaf.task);
  if (leaf.action == nullptr) {
    if (environment_.state.world().stand_ins == 0) announce_call(scope_, task);
    return;
  }
  Context context(environment_, scope_, brain_, id, &task);
  context.must_end = at_once_;
  const Progress progress = leaf.action->start(context);
  has_spawned_ = has_spawned_ || (leaf.action->spawns && progress.outcome == Outcome::success);
  if (progress.outcome != Outcome::none) return end_task(task, progress);
  clock_.act_by(task.wake_at);
}

void Interpreter::announce_call(const Scope& scope, const Task& task) {
  const Leaf& leaf = *leaf_in(task);
  Vector<PendingArgument>& rows = environment_.outbox.arguments;
  const std::size_t first = rows.size();
  for (const BoundArgument& argument : std::span(brain_.arguments).subspan(leaf.arguments, leaf.argument_count)) {
    PendingArgument row{argument.word, brain_.expressions.codes[argument.code].type};
    switch (row.type) {
      case ValueType::number:
      case ValueType::boolean: row.number = scope.number(argument.code); break;
      case ValueType::text: row.word = scope.text(argument.code); break;
      case ValueType::point: row.point = scope.place(argument.code).point; break;
      case ValueType::actor: row.actor = scope.actor(argument.code); break;
      case ValueType::points:
        row.word = scope.point_count(argument.code);
        for (std::uint32_t i = 0; i < row.word; ++i) {
          row.point = scope.point_of(argument.code, i).point;
          if (i + 1 < row.word) rows.push_back(row);
        }
    }
    rows.push_back(row);
  }
  environment_.outbox.pending_events.push_back({.type = EventType::call,
                                                .actor = environment_.state.id(slot_),
                                                .other = environment_.state.perceptions[slot_].target,
                                                .name = leaf.name,
                                                .ticket = task.serial,
                                                .arguments = static_cast<std::uint32_t>(rows.size() - first)});
}

void Interpreter::end_task(Task& task, Progress progress) {
  SKULK_ASSERT(leaf_in(task) != nullptr && progress.outcome != Outcome::none);
  const Leaf& leaf = *leaf_in(task);
  const ActorId actor = environment_.state.id(slot_);
  if (leaf.action == nullptr && progress.outcome == Outcome::interrupted && environment_.state.world().stand_ins == 0) {
    environment_.outbox.pending_events.push_back(
        {.type = EventType::cancel, .actor = actor, .name = leaf.name, .ticket = task.serial});
  }
  report_end(leaf.name, progress);
  task.outcome = static_cast<std::uint16_t>(progress.outcome);
  if (brain_state_.body_task == leaf.task) release_body();
}

void Interpreter::interrupt_leaf(NodeId id) {
  const Leaf& leaf = brain_.leaves[brain_.nodes[id].detail];
  if (leaf.action != nullptr && leaf.action->instant) return;
  Task& task = tasks_[leaf.task];
  if (leaf_in(task) != nullptr) end_task(task, {Outcome::interrupted});
  task = {};
}

void Interpreter::take_body(std::uint32_t task) {
  SKULK_ASSERT(task < brain_.task_count);
  if (brain_state_.body_task < brain_.task_count) {
    Task& older = tasks_[brain_state_.body_task];
    older.body = Task::waiting;
    older.started_at = now_ - older.started_at;
  }
  brain_state_.body_task = task;
  cancel_order(scope_.own());
}

void Interpreter::release_body() {
  cancel_order(scope_.own());
  // Its own steps are no jitter: after them, the fact `distance` must be exact.
  if (environment_.state.body(slot_).is(Body::driven)) brain_state_.distance_trend = 0;
  brain_state_.body_task = none;
  for (std::uint32_t i = 0; i < brain_.task_count; ++i) {
    if (tasks_[i].body != Task::waiting || leaf_in(tasks_[i]) == nullptr) continue;
    if (brain_state_.body_task == none || tasks_[i].serial > tasks_[brain_state_.body_task].serial)
      brain_state_.body_task = i;
  }
  if (brain_state_.body_task == none) return;
  Task& heir = tasks_[brain_state_.body_task];
  heir.body = Task::regained;
  heir.started_at = now_ - heir.started_at;
  heir.wake_at = now_;
  clock_.act_by(now_);
}

void Interpreter::update_actions() {
  clock_.act_at = never;
  const Order& order = environment_.state.order(slot_);
  for (std::uint32_t i = 0; i < brain_.task_count; ++i) {
    Task& task = tasks_[i];
    const Leaf* leaf = leaf_in(task);
    if (leaf == nullptr || leaf->action == nullptr || leaf->action->update == nullptr || task.body == Task::waiting ||
        task.body == Task::paused)
      continue;
    if (task.wake_at <= now_ || (brain_state_.body_task == i && order.status != Order::State::going)) {
      task.wake_at = never;
      Context context(environment_, scope_, brain_, task.node - 1, &task);
      const Progress progress = leaf->action->update(context);
      task.body = 0;
      if (context.pauses) {
        if (brain_state_.body_task == i) release_body();
        task.body = Task::paused;
        clock_.think_by(now_ + 1);
      }
      if (progress.outcome != Outcome::none) {
        end_task(task, progress);
        clock_.think_by(now_ + 1);
        continue;
      }
    }
    clock_.act_by(task.wake_at);
  }
}

void Interpreter::play_link_stand_in() {
  const Route& route = environment_.state.routes[slot_];
  const bool is_waited_for = route.ticket != 0 && !leaving_;
  Run result = Run::success;
  bool took_time = false;
  for (const NodeId call : brain_.link_calls) {
    if (is_waited_for && brain_.leaves[brain_.nodes[call].detail].name == route.link_action) {
      took_time = is_running(call);
      result = tick(call);
    } else {
      interrupt(call);
    }
  }
  if (!is_waited_for || result == Run::running) return;
  const Request::Crossing end = result != Run::success ? Request::failed
                                : took_time            ? Request::landed
                                                       : Request::direct;
  environment_.outbox.requests.push_back({.type = Request::Type::crossing, .slot = slot_, .word = end});
}

void Interpreter::finish_call(std::uint32_t serial, bool succeeded) {
  for (Task& task : std::span(tasks_, brain_.task_count)) {
    const Leaf* leaf = leaf_in(task);
    if (leaf == nullptr || leaf->action != nullptr || task.serial != serial ||
        environment_.state.world().stand_ins != 0)
      continue;
    end_task(task, succeeded ? success() : failure(word::host));
    clock_.think_by(now_ + 1);
  }
}

void Interpreter::abandon_actions() {
  for (Task& task : std::span(tasks_, brain_.task_count)) {
    if (leaf_in(task) != nullptr) end_task(task, {Outcome::interrupted, word::reload});
  }
  for (const Plan& plan : brain_.plans) {
    if (is_running(plan.node)) report_end(word::plan, {Outcome::interrupted, word::reload});
  }
}

void Interpreter::repeat_calls() {
  for (const Task& task : std::span(tasks_, brain_.task_count)) {
    if (const Leaf* leaf = leaf_in(task); leaf != nullptr && leaf->action == nullptr)
      announce_call(scope_.peek(), task);
  }
}

void Interpreter::draw_actions(DebugShapes& shapes, bool with_previews) {
  const Scope peek = scope_.peek();
  for (Task& task : std::span(tasks_, brain_.task_count)) {
    const Leaf* leaf = leaf_in(task);
    if (leaf == nullptr || leaf->action == nullptr || leaf->action->draw == nullptr) continue;
    Context context(environment_, peek, brain_, task.node - 1, &task);
    leaf->action->draw(context, shapes);
  }
  Environment untraced = environment_;
  untraced.tracer = nullptr;
  for (NodeId id = 0; with_previews && id < brain_.own_nodes; ++id) {
    if (brain_.nodes[id].type != Node::Type::action) continue;
    Context context(untraced, peek, brain_, id, nullptr);
    if (const auto draw = brain_.leaves[brain_.nodes[id].detail].action->draw_preview) draw(context, shapes);
  }
}

}  // namespace skulk::brain
