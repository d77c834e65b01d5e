// The life of a running action: it starts, is updated between thinks, shares the body, and ends exactly once.
#include <algorithm>

#include "brain/thinker.hpp"

namespace skulk::brain {
namespace {

Run run_of(Outcome outcome) {
  return outcome == Outcome::none ? Run::running : outcome == Outcome::success ? Run::success : Run::failure;
}

}  // namespace

const Leaf* Thinker::leaf_in(const Lane& lane) const {
  if (lane.node - 1 >= brain_.nodes.size() || lane.outcome != 0) return nullptr;
  const Node& node = brain_.nodes[lane.node - 1];
  if (node.type != Node::Type::action && node.type != Node::Type::call) return nullptr;
  const Leaf& leaf = brain_.leaves[node.detail];
  return leaf.action == nullptr || !leaf.action->instant ? &leaf : nullptr;
}

Run Thinker::run_leaf(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  const Leaf& leaf = brain_.leaves[node.detail];
  if (leaf.action != nullptr && leaf.action->instant) {
    Context context(stage_, scope_, brain_, id, nullptr);
    const Progress progress = leaf.action->start(context);
    leaving_ = leaving_ || context.leaves;
    return context.leaves && !at_once_ ? Run::running : run_of(progress.outcome);
  }
  // On a link, the body is the link's.
  if (leaf.uses_body && id >= brain_.own_nodes) return Run::success;
  Lane& lane = lanes_[leaf.lane];
  if (fresh) start_leaf(id);
  if (leaf.action == nullptr && stage_.state.world().stand_ins != 0 && leaf_in(lane) != nullptr) {
    const Run result = node.child_count > 0 ? tick(node.children) : Run::success;
    if (result != Run::running) end_lane(lane, result == Run::success ? success() : failure(word::empty));
  }
  const Run result = lane.node == id + 1 ? run_of(static_cast<Outcome>(lane.outcome)) : Run::failure;
  if (result != Run::running) lane = {};
  return result;
}

void Thinker::start_leaf(NodeId id) {
  const Leaf& leaf = brain_.leaves[brain_.nodes[id].detail];
  Lane& lane = lanes_[leaf.lane];
  lane = {id + 1, 0, 0, ++mind_.serial, now_, never};
  stage_.outbox.notes.push_back({.type = EventType::start, .actor = stage_.state.id(slot_), .name = leaf.name});
  if (leaf.uses_body) take_body(leaf.lane);
  if (leaf.action == nullptr) {
    if (stage_.state.world().stand_ins == 0) announce_call(scope_, lane);
    return;
  }
  Context context(stage_, scope_, brain_, id, &lane);
  context.must_end = at_once_;
  const Progress progress = leaf.action->start(context);
  if (progress.outcome != Outcome::none) return end_lane(lane, progress);
  clock_.act_by(lane.wake_at);
}

void Thinker::announce_call(const Scope& scope, const Lane& lane) {
  const Leaf& leaf = *leaf_in(lane);
  std::vector<NoteArgument>& rows = stage_.outbox.arguments;
  const std::size_t first = rows.size();
  for (const LinkedArgument& argument : std::span(brain_.arguments).subspan(leaf.arguments, leaf.argument_count)) {
    NoteArgument row{argument.word, brain_.expressions.codes[argument.code].type};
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
  stage_.outbox.notes.push_back({.type = EventType::call,
                                 .actor = stage_.state.id(slot_),
                                 .other = stage_.state.senses[slot_].target,
                                 .name = leaf.name,
                                 .ticket = lane.serial,
                                 .arguments = static_cast<std::uint32_t>(rows.size() - first)});
}

void Thinker::end_lane(Lane& lane, Progress progress) {
  const Leaf& leaf = *leaf_in(lane);
  const ActorId actor = stage_.state.id(slot_);
  if (leaf.action == nullptr && progress.outcome == Outcome::interrupted && stage_.state.world().stand_ins == 0) {
    stage_.outbox.notes.push_back(
        {.type = EventType::cancel, .actor = actor, .name = leaf.name, .ticket = lane.serial});
  }
  stage_.outbox.notes.push_back({EventType::done, progress.outcome, actor, {}, leaf.name, progress.reason});
  lane.outcome = static_cast<std::uint16_t>(progress.outcome);
  if (mind_.body_lane == leaf.lane) release_body();
}

void Thinker::interrupt_leaf(NodeId id) {
  const Leaf& leaf = brain_.leaves[brain_.nodes[id].detail];
  if (leaf.action != nullptr && leaf.action->instant) return;
  Lane& lane = lanes_[leaf.lane];
  if (leaf_in(lane) != nullptr) end_lane(lane, {Outcome::interrupted});
  lane = {};
}

void Thinker::take_body(std::uint32_t lane) {
  if (mind_.body_lane < brain_.lane_count) {
    Lane& older = lanes_[mind_.body_lane];
    older.body = Lane::waiting;
    older.started_at = now_ - older.started_at;
  }
  mind_.body_lane = lane;
  stage_.state.cancel_order(slot_);
}

void Thinker::release_body() {
  stage_.state.cancel_order(slot_);
  // Its own steps are no jitter: after them, the fact `distance` must be exact.
  if (stage_.state.body(slot_).is(Body::driven)) mind_.distance_trend = 0;
  mind_.body_lane = none;
  for (std::uint32_t i = 0; i < brain_.lane_count; ++i) {
    if (lanes_[i].body != Lane::waiting || leaf_in(lanes_[i]) == nullptr) continue;
    if (mind_.body_lane == none || lanes_[i].serial > lanes_[mind_.body_lane].serial) mind_.body_lane = i;
  }
  if (mind_.body_lane == none) return;
  Lane& heir = lanes_[mind_.body_lane];
  heir.body = Lane::regained;
  heir.started_at = now_ - heir.started_at;
  heir.wake_at = now_;
  clock_.act_by(now_);
}

void Thinker::update_actions() {
  clock_.act_at = never;
  const Order& order = stage_.state.order(slot_);
  for (std::uint32_t i = 0; i < brain_.lane_count; ++i) {
    Lane& lane = lanes_[i];
    const Leaf* leaf = leaf_in(lane);
    if (leaf == nullptr || leaf->action == nullptr || leaf->action->update == nullptr || lane.body == Lane::waiting)
      continue;
    if (lane.wake_at <= now_ || (mind_.body_lane == i && order.status != Order::State::going)) {
      lane.wake_at = never;
      Context context(stage_, scope_, brain_, lane.node - 1, &lane);
      const Progress progress = leaf->action->update(context);
      lane.body = 0;
      if (progress.outcome != Outcome::none) {
        end_lane(lane, progress);
        clock_.think_by(now_ + 1);
        continue;
      }
    }
    clock_.act_by(lane.wake_at);
  }
}

void Thinker::play_link_stand_in() {
  const Route& route = stage_.state.routes[slot_];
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
  stage_.outbox.requests.push_back({.type = Request::Type::crossing, .slot = slot_, .word = end});
}

void Thinker::finish_call(std::uint32_t serial, bool succeeded) {
  for (Lane& lane : std::span(lanes_, brain_.lane_count)) {
    const Leaf* leaf = leaf_in(lane);
    if (leaf == nullptr || leaf->action != nullptr || lane.serial != serial || stage_.state.world().stand_ins != 0)
      continue;
    end_lane(lane, succeeded ? success() : failure(word::host));
    clock_.think_by(now_ + 1);
  }
}

void Thinker::abandon_actions() {
  for (Lane& lane : std::span(lanes_, brain_.lane_count)) {
    if (leaf_in(lane) != nullptr) end_lane(lane, {Outcome::interrupted, word::reload});
  }
}

void Thinker::repeat_calls() {
  for (const Lane& lane : std::span(lanes_, brain_.lane_count)) {
    if (const Leaf* leaf = leaf_in(lane); leaf != nullptr && leaf->action == nullptr)
      announce_call(scope_.peek(), lane);
  }
}

void Thinker::draw_actions(Sketch& sketch) {
  const Scope peek = scope_.peek();
  for (Lane& lane : std::span(lanes_, brain_.lane_count)) {
    const Leaf* leaf = leaf_in(lane);
    if (leaf == nullptr || leaf->action == nullptr || leaf->action->draw == nullptr) continue;
    Context context(stage_, peek, brain_, lane.node - 1, &lane);
    leaf->action->draw(context, sketch);
  }
}

}  // namespace skulk::brain
