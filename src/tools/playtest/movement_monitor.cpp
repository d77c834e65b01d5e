#include "tools/playtest/movement_monitor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/actions/catalogue.hpp"
#include "runtime/motion/route.hpp"
#include "tools/common/json.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {
namespace {

// docs/playtesting.md states these.
constexpr float stuck_seconds = 8;
constexpr float stuck_radius = 0.5F;
constexpr std::uint32_t jitter_reversals = 8;
constexpr float jitter_leg_seconds = 0.5F;
constexpr float jitter_metres = 0.03F;
constexpr float jitter_chord = 0.17F;  ///< Between two facings that are 10 degrees apart.
constexpr float path_wait_seconds = 2;
constexpr float outside_metres = 0.5F;

}  // namespace

void MovementMonitor::Oscillation::follow(Vec2 at, float least, Tick now, Tick quick) {
  const Vec2 moved = at - furthest;
  if (length_squared(moved) < least * least) return;
  const Vec2 new_way = unit_or(moved, {});
  if (dot(new_way, way) < -0.5F) {
    reversals = now - reversed_at <= quick ? reversals + 1 : 1;
    reversed_at = now;
  }
  furthest = at;
  way = new_way;
}

/// The running action of that name, or else the one that controls movement; `none` if there is neither.
std::uint32_t MovementMonitor::moving_part(Slot slot, std::string_view action) const {
  const BrainMap& map = log_.map_of(slot);
  const std::uint32_t* memory = memory_of(log_.world, slot);
  for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
    const brain::Leaf* leaf = map.leaf_of(part);
    if (leaf == nullptr || !map.is_running(part, memory)) continue;
    if (action.empty() ? leaf->task == log_.sim.state.brain_states[slot].body_task
                       : log_.sim.setup.texts[leaf->name] == action)
      return part;
  }
  return none;
}

std::string MovementMonitor::doing(Slot slot, std::uint32_t part) const {
  return fmt::format("{}at {}", part != none ? "in " + log_.map_of(slot)[part].label + " " : "",
                     point_text(log_.sim.state.body(slot).position, log_.sim.setup.flat));
}

/// A player that it touches or is queueing to reach; or else the nearest standing actor that it touches.
ActorId MovementMonitor::who_is_in_the_way(Slot slot) const {
  constexpr float gap = 0.4F;
  const State& state = log_.sim.state;
  std::vector<Slot> queue{slot};
  std::vector<bool> queued(state.slot_count());
  queued[slot] = true;
  ActorId standing;
  float least = infinity;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Body& body = state.body(queue[next]);
    for (const Slot other : state.living) {
      const Body& near = state.body(other);
      const float apart = distance(near.position, body.position);
      if (queued[other] || !near.is(Body::solid) || apart > body.radius + near.radius + gap) continue;
      if (log_.is_player(other)) return state.id(other);
      queued[other] = true;
      queue.push_back(other);
      if (next > 0 || near.is(Body::driven) || apart >= least) continue;
      least = apart;
      standing = state.id(other);
    }
  }
  return standing;
}

void MovementMonitor::note_stuck(Slot slot, std::uint32_t part, std::string_view how) {
  const State& state = log_.sim.state;
  const BodyRow& row = rows_[state.id(slot)];
  // The actor that blocked it may have just left.
  const bool was_held_up = row.tried >= log_.sim.setup.ticks(stuck_seconds / 2) && row.blocker.kind != none;
  const ActorRef now = log_.actor_ref(who_is_in_the_way(slot));
  const auto is_player = [&](const ActorRef& who) { return who.kind != none && log_.plan.is_player(who.kind); };
  const ActorRef other = was_held_up && !is_player(now) ? row.blocker : now;
  if (other.kind == none) {
    log_.note_actor({FindingKind::stuck}, slot, part, fmt::format("is stuck {}: {}", doing(slot, part), how));
  } else if (!is_player(other)) {
    log_.note_actor({.kind = FindingKind::stuck, .detail = log_.sim.setup.kinds[other.kind].name}, slot, part,
                    fmt::format("is stuck behind {} {}: {}", other.name, doing(slot, part), how), other);
  } else if ((state.order(slot).flags & Order::moving_goal) == 0) {
    // A pursuer at the back of a crowd around a player is not stuck.
    log_.note_actor({FindingKind::blocked}, slot, part,
                    fmt::format("cannot get past {} {}", other.name, doing(slot, part)));
  }
}

void MovementMonitor::check_event(const Event& event) {
  const Slot slot = event.actor.index;
  if (!log_.sim.state.is_alive(event.actor) || log_.is_player(slot) || is_obstacle(log_.sim, slot)) return;
  const auto action_has = [&event](bool brain::Action::*trait) {
    const brain::Action* action = actions::find_action(event.name);
    return action != nullptr && action->*trait;
  };
  if (event.type == EventType::recovered) {
    log_.note_actor({.kind = FindingKind::out_of_level, .detail = "recovered"}, slot, none,
                    "was outside the level, and was brought back " + doing(slot, none));
  } else if (event.outcome == Outcome::failure && event.detail == "stuck" &&
             !action_has(&brain::Action::turns_in_place)) {
    note_stuck(slot, moving_part(slot, event.name), "it gave up for want of headway");
    rows_[event.actor].tried = 0;
  } else if (event.type == EventType::strike) {
    // Turning towards each new attacker is not jitter.
    rows_[event.actor].facing.reversals = 0;
  } else if (event.outcome == Outcome::success && !action_has(&brain::Action::waits)) {
    rows_[event.actor].tried = 0;
  }
}

/// Uses only positions, and so also finds an actor whose action restarts before it can give up.
void MovementMonitor::check_progress(Slot slot, BodyRow& row) {
  const Order& order = log_.sim.state.order(slot);
  const Point here = log_.sim.state.body(slot).position;
  const bool goes =
      order.mode != Order::Mode::rest && order.mode != Order::Mode::turn && order.status == Order::State::going;
  if (!goes || (order.flags & Order::endless) != 0 || log_.sim.state.travel(slot).is(Travel::crossing)) return;
  // One that stands in a queue, sleeps or has no path yet is not trying.
  const Body& body = log_.sim.state.body(slot);
  const bool is_at_doorway = body.is(Body::in_line) && log_.sim.state.routes[slot].in_line_until > log_.now();
  if (body.is(Body::waiting) || is_at_doorway || body.detail == Body::Detail::asleep || row.waited > 0) return;
  if (distance_squared(here, row.anchor) > square(lesser(stuck_radius, order.speed)) ||
      log_.has_passed(2, row.tried_at)) {
    row.anchor = here;
    row.tried = 0;
  }
  row.tried_at = log_.now();
  if (++row.tried == log_.sim.setup.ticks(stuck_seconds / 2)) {
    row.trying = moving_part(slot);
    row.blocker = log_.actor_ref(who_is_in_the_way(slot));
  }
  if (row.tried < log_.sim.setup.ticks(stuck_seconds)) return;
  note_stuck(slot, row.trying, fmt::format("it has got nowhere in {} s", stuck_seconds));
  row.tried = 0;
}

void MovementMonitor::check_path_wait(Slot slot, BodyRow& row) {
  row.waited = motion::waits_for_path(log_.sim.state, slot) ? row.waited + 1 : 0;
  if (row.waited != log_.sim.setup.ticks(path_wait_seconds)) return;
  const std::uint32_t part = moving_part(slot);
  const bool is_long = log_.sim.state.routes[slot].long_search != Route::LongSearch::no;
  log_.note_actor({FindingKind::path_wait}, slot, part,
                  fmt::format("has waited {} s for a path {}: {}", path_wait_seconds, doing(slot, part),
                              is_long ? "the search is a long one, as where gates, discs or costs bar the shortest way"
                                      : "more actors ask for one than the budget of search can serve"));
}

void MovementMonitor::check_jitter(Slot slot, BodyRow& row) {
  const Body& body = log_.sim.state.body(slot);
  const Tick quick = log_.sim.setup.ticks(jitter_leg_seconds);
  row.position.follow(body.position.ground(), jitter_metres, log_.now(), quick);
  row.facing.follow(body.facing, jitter_chord, log_.now(), quick);
  if (row.position.reversals < jitter_reversals && row.facing.reversals < jitter_reversals) return;
  const std::uint32_t part = moving_part(slot);
  log_.note_actor({FindingKind::jitter}, slot, part,
                  fmt::format("jitters {}: it {} to and fro {} times in a row, each within {} s", doing(slot, part),
                              row.position.reversals < jitter_reversals ? "turned" : "moved", jitter_reversals,
                              jitter_leg_seconds));
  row.position.reversals = row.facing.reversals = 0;
}

void MovementMonitor::check_bounds(Slot slot) {
  const Body& body = log_.sim.state.body(slot);
  const Vec2 at = body.position.ground();
  // After a change of the level in this tick, its polygon may be another.
  const bool has_polygon = body.polygon != none && log_.sim.navigator.is_settled();
  const Vec2 inside =
      has_polygon ? log_.sim.navigator.mesh(body.mesh).clamped(body.polygon, at) : level_box(log_.sim).nearest(at);
  if (distance(at, inside) <= outside_metres || log_.sim.state.travel(slot).is(Travel::crossing)) return;
  const std::uint32_t part = moving_part(slot);
  log_.note_actor({FindingKind::out_of_level}, slot, part, "is outside the level " + doing(slot, part));
}

void MovementMonitor::check_safety(Slot slot) {
  const PlaytestPlan& plan = log_.plan;
  const Point here = log_.sim.state.body(slot).position;
  for (std::uint32_t i = 0; i < plan.safe_spots.size(); ++i) {
    const SafeSpot& safe_spot = plan.safe_spots[i];
    const auto is_here = [&](Point place) { return distance(place, here) < 0.5F * plan.spacing; };
    if (std::none_of(safe_spot.places.begin(), safe_spot.places.end(), is_here)) continue;
    if (has_other_ways(log_.sim.state) && plan.is_threatened(OpenLevel(log_.sim), here)) continue;
    Occurrence occurrence{FindingKind::safe_spot, none, i};
    occurrence.actor = log_.sim.state.id(slot);
    occurrence.at = safe_spot.middle.point;
    const std::uint32_t entry = log_.sim.state.identities[slot].named;
    if (entry != none) occurrence.source = plan.data.scene.actors[entry].source;
    occurrence.message =
        fmt::format("no enemy can get at a player in about {} m² round {}", short_number(safe_spot.area, 0),
                    point_text(safe_spot.middle.point, log_.sim.setup.flat));
    log_.note(std::move(occurrence));
  }
}

void MovementMonitor::observe() {
  const State& state = log_.sim.state;
  for (const Event& event : log_.world.events()) check_event(event);
  // The game moves its bodies a tick after they wish to.
  const Tick carried_until = log_.now() + 2;
  for (const Push& push : state.pushes) {
    if (state.is_alive(push.actor)) rows_[push.actor].carried_until = carried_until;
  }
  const bool polls = log_.now() % log_.sim.setup.poll_interval == 0;
  for (const Slot slot : state.living) {
    if (state.identities[slot].life != Life::alive || !is_character(log_.sim.setup.kinds[state.identities[slot].kind]))
      continue;
    if (log_.is_player(slot)) {
      if (log_.now() % log_.sim.setup.tick_rate == 0) check_safety(slot);
      continue;
    }
    BodyRow& row = rows_[state.id(slot)];
    check_path_wait(slot, row);
    if (state.order(slot).mode == Order::Mode::dash) row.carried_until = carried_until;
    if (log_.now() < row.carried_until) {
      row.position.carry_to(state.body(slot).position.ground());
      row.facing.carry_to(state.body(slot).facing);
      // Ground that it loses to a blow is no lack of progress.
      row.tried = 0;
    } else {
      check_progress(slot, row);
      check_jitter(slot, row);
    }
    if (polls) check_bounds(slot);
  }
}

}  // namespace skulk::tools
