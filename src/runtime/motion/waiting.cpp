#include "runtime/motion/waiting.hpp"

#include <utility>

#include "runtime/motion/barriers.hpp"
#include "runtime/motion/contact.hpp"
#include "runtime/motion/firing_line.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/neighbours.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk::motion {
namespace {

/// A queue in which nobody does anything is given up after this long.
constexpr float dead_queue_seconds = 20;
/// Progress is judged twice a second, so a shorter time without any says nothing.
constexpr float least_patience = 0.6F;
/// When the target has moved so far, all who wait for it set off again.
constexpr float target_shift = 0.7F;
/// The share of its speed at which it moves up.
constexpr float shuffle_pace = 0.4F;
/// One in line keeps this many seconds behind the one before.
constexpr float line_seconds = 0.1F;

constexpr Vec2 forward_turns[] = {{1, 0},           {0.906F, 0.423F},  {0.906F, -0.423F},
                                  {0.643F, 0.766F}, {0.643F, -0.766F}, {0.342F, 0.94F},
                                  {0.342F, -0.94F}};

/// The standing bodies just ahead that are before it in the queue for its goal.
struct Queue {
  bool exists = false;
  bool is_long = false;  ///< One of them waits too.
  bool is_busy = false;
};

/// Its next corner, or its goal.
Vec2 next_aim(const Agent& agent) {
  const bool has_corner = agent.order.mode == Order::Mode::path && has_corner_ahead(agent.travel);
  return has_corner ? agent.travel.aim : agent.goal();
}

Queue queue_ahead(const Agent& agent, ProxyList neighbours, const Intent& intent, float gap) {
  const Body& body = agent.body;
  // Beside a corner, the way on from it tells better who is nearer.
  const Travel& travel = agent.travel;
  Vec2 aim = next_aim(agent);
  for (std::uint32_t i = travel.next + 1U; i < travel.count && distance(aim, body.position.ground()) < 4 * body.radius;
       ++i)
    aim = agent.route().waypoints[i].at;
  Queue queue;
  bool has_nearer = false;
  // A large body that smaller ones have brought to a stop queues behind them.
  const bool pushes_through = !body.is(Body::waiting) && body.jam < 2;
  for (const Proxy& other : neighbours) {
    const Vec2 offset = other.at - body.position.ground();
    if (!other.stands() || dot(offset, intent.heading) <= 0 || (pushes_through && outweighs(body, other)) ||
        length_squared(offset) > square(body.radius + other.radius + gap) || !has_place_before(agent, other))
      continue;
    queue.exists = true;
    queue.is_long = queue.is_long || other.is(Body::waiting);
    // Those who are nearer decide, or two could keep each other waiting for ever.
    const bool is_nearer = length_squared(aim - other.at) < length_squared(aim - body.position.ground());
    if (is_nearer && !std::exchange(has_nearer, true)) queue.is_busy = false;
    if (is_nearer == has_nearer) queue.is_busy = queue.is_busy || other.is(Body::busy);
  }
  return queue;
}

/// A free direction that takes it `gain` metres nearer, or zero.
Vec2 way_up(const Agent& agent, ProxyList neighbours, const Intent& intent, float gain) {
  const Body& body = agent.body;
  const Vec2 at = body.position.ground();
  const Vec2 aim = next_aim(agent);
  for (const Vec2 turn : forward_turns) {
    const Vec2 way = rotated(intent.heading, turn);
    const float step = gain / turn.x;
    if (distance(at + way * step, aim) > distance(at, aim) - 0.5F * gain) continue;
    float free = step;
    for (const Proxy& other : neighbours) {
      free = way_to_contact(other.at - at, body.radius + other.radius, way, free);
    }
    if (free == step && agent.is_walkable(at + way * step)) return way;
  }
  return {};
}

}  // namespace

bool joins_line(const Agent& agent, const Intent& intent, ProxyList near) {
  Body& body = agent.body;
  const Travel& travel = agent.travel;
  const bool is_close = length_squared(travel.aim - body.position.ground()) < square(5 * body.radius);
  const Order& order = agent.order;
  if (!is_close && body.jam == 0 && !order.follow) return false;
  const auto is_in_stream = [&](const Proxy& other) {
    return other.is(Body::driven) && ((body.heading8 - other.heading8 + 1U) & 7) < 3;
  };
  const auto shares_goal = [&](const Proxy& other) {
    return other.is(Body::driven) &&
           distance(agent.state().orders[other.who].goal.point, order.goal.point) < body.radius;
  };
  const bool seeks_point =
      !has_corner_ahead(travel) && (order.flags & Order::moving_goal) == 0 && order.stop_at < body.radius;
  const bool is_at_head =
      is_close && (travel.is(Travel::at_link) || (seeks_point && std::any_of(near.begin(), near.end(), shares_goal)));
  // Chasers who ran into the back of a crowd would shake those before them.
  const auto is_stopping = [&](const Proxy& other) {
    return is_in_stream(other) && length_squared(other.velocity) < square(0.3F * intent.speed) &&
           dot(other.at - body.position.ground(), intent.heading) > body.radius &&
           agent.state().orders[other.who].follow == order.follow;
  };
  const bool is_behind = (order.follow && std::any_of(near.begin(), near.end(), is_stopping)) ||
                         (body.jam > 0 && std::all_of(near.begin(), near.end(), is_in_stream));
  // Two who come at a gap from its sides form an arch.
  const auto is_wedging = [&](const Proxy& other) {
    return other.is(Body::driven) && other.jam >= wedged_jam && !are_opposed(body, other) &&
           distance(other.at, travel.aim) < 3 * other.radius;
  };
  const bool is_wedged = is_close && body.jam >= wedged_jam && has_corner_ahead(travel) &&
                         std::any_of(near.begin(), near.end(), is_wedging);
  if (!is_at_head && !is_behind && !is_wedged) return false;
  set_flag(body, Body::in_line, true);
  agent.route().line_head = travel.aim;
  agent.route().in_line_until = agent.now();
  return true;
}

void keep_in_line(const Agent& agent, ProxyList neighbours, const Intent& intent) {
  const Vec2 place = agent.route().line_head;
  const Body& body = agent.body;
  const Vec2 at = body.position.ground();
  const float own = length_squared(place - at);
  const float reach = intent.speed * line_seconds;
  std::array<float, std::size(forward_turns)> free;
  free.fill(reach);
  std::array<Vec2, std::size(forward_turns)> ways;
  for (std::size_t i = 0; i < ways.size(); ++i) ways[i] = rotated(intent.heading, forward_turns[i]);
  for (const Proxy& other : neighbours) {
    const bool comes_after = other.is(Body::driven) && length_squared(place - other.at) >= own;
    if (comes_after || other.is(Body::yielding) || outweighs(body, other)) continue;
    const Vec2 offset = other.at + other.velocity * (2 * line_seconds) - at;
    const float radii = body.radius + other.radius;
    if (length_squared(offset) > square(reach + radii + 0.01F)) continue;
    for (std::size_t i = 0; i < free.size(); ++i) free[i] = way_to_contact(offset, radii, ways[i], free[i]);
  }
  Travel& travel = agent.travel;
  travel.swerve = {};
  for (std::size_t i = 0; i < free.size(); ++i) {
    // Going aside is worth less than its progress, or the line would seethe.
    const Vec2 swerve = forward_turns[i] * (forward_turns[i].x * free[i] / reach);
    if (swerve.x > travel.swerve.x) travel.swerve = swerve;
  }
  if (travel.swerve.x < 1) set_flag(travel, Travel::hindered, true);
}

void wait_for_gap(const Agent& agent, ProxyList neighbours, const Intent& intent) {
  const Body& body = agent.body;
  if (body.polygon == none) return;
  const Vec2 at = body.position.ground();
  const nav::Walk walk = nav::slide(agent.terrain(), {body.position, body.polygon}, at + intent.heading * body.radius);
  const Vec2 way = unit_or(walk.end.point.ground() - at, intent.heading);
  const auto is_in_the_way = [&](const Proxy& other) {
    const float radii = (body.radius + other.radius) * squeeze(body, other);
    return other.is(Body::driven) && other.is(Body::moving) &&
           way_to_contact(other.at - at, radii, way, body.radius) < 0.6F * body.radius;
  };
  if (std::none_of(neighbours.begin(), neighbours.end(), is_in_the_way)) return;
  agent.travel.swerve = {};
  set_flag(agent.travel, Travel::hindered, true);
}

bool is_before_at_goal(const MoveContext& context, BodyIndex body_index, const Proxy& other) {
  const State& state = context.state;
  const Order& order = state.orders[body_index];
  const float radii = state.bodies[body_index].radius + other.radius;
  if (other.is_disc() || other.who == state.body_index_of(order.follow)) return false;
  const float away = distance(other.at, context.goal_of(order));
  if (away < order.stop_at + radii) return true;
  // One that has lost sight of its target goes all the way to where that was, and still queues.
  const ActorId target = state.perceptions[state.body_slots[body_index]].target;
  if ((order.flags & Order::moving_goal) != 0 && away < 3 * radii && target &&
      target == state.perceptions[state.body_slots[other.who]].target)
    return true;
  if (!other.is(Body::waiting | Body::settled)) return false;
  // Those who stop further out, as archers do, are not in its queue.
  const Order& theirs = state.orders[other.who];
  return theirs.stop_at < order.stop_at + radii && distance(theirs.goal.point, order.goal.point) < 2;
}

bool has_place_before(const Agent& agent, const Proxy& other) {
  return is_before_at_goal(agent.context, agent.index, other) ||
         (is_before_at_barrier(agent, other) && other.who != agent.state().body_index_of(agent.order.follow));
}

bool begin_waiting(const Agent& agent, ProxyList neighbours, const Intent& intent) {
  Body& body = agent.body;
  const Order& order = agent.order;
  const auto is_at_barrier = [&](const Proxy& other) { return is_before_at_barrier(agent, other); };
  if ((order.flags & (Order::moving_goal | Order::endless)) != Order::moving_goal &&
      std::none_of(neighbours.begin(), neighbours.end(), is_at_barrier))
    return false;
  const Queue queue = queue_ahead(agent, neighbours, intent, 0.6F * body.radius + 0.1F);
  if (!queue.exists) return false;
  Route& route = agent.route();
  // Near the front, it first has time to go round to the far side.
  const float away = distance(body.position.ground(), agent.goal());
  const bool is_near_front = away < order.stop_at + 6 * body.radius && !forms_line(agent);
  const float patience = least_patience + (is_near_front ? lesser(3 * away / greater(order.speed, 0.1F), 4) : 0);
  if (const float waited = agent.setup().seconds(agent.now() - route.best_at); waited < patience) {
    const bool gets_nowhere =
        waited > least_patience && distance(body.position.ground(), route.best_place) < 0.25F * order.speed * waited;
    const bool has_just_set_off = route.line_walks > 0 && forms_line(agent) && has_corner_ahead(agent.travel);
    const bool is_slow = queue.is_long && !has_just_set_off && length(body.velocity) < 0.3F * order.speed;
    if (!gets_nowhere && !(is_slow && way_up(agent, neighbours, intent, 0.4F * body.radius) == Vec2{})) return false;
  }
  if (walk_along_line(agent)) return false;
  set_flag(body, Body::waiting, true);
  set_flag(body, Body::busy, queue.is_busy);
  route.best_at = agent.now();
  route.best_goal = agent.goal();
  route.step = {};
  return true;
}

void update_waiting(const Agent& agent, ProxyList neighbours, const Intent& intent) {
  Body& body = agent.body;
  const Order& order = agent.order;
  Route& route = agent.route();
  const Queue queue = queue_ahead(agent, neighbours, intent, 1.5F * body.radius + 0.1F);
  const bool is_at_barrier = is_closed(agent.state(), barrier_ahead(agent.state(), agent.slot()));
  const bool is_outdated =
      (order.flags & Order::moving_goal) == 0 || distance(route.best_goal, agent.goal()) > target_shift;
  if (!queue.exists || (is_outdated && !is_at_barrier)) {
    route.step = {};
    return stop_waiting(agent.own());
  }
  const bool looks_for_place = (agent.now() + agent.slot()) % agent.setup().tick_rate <= agent.context.avoidance_mask;
  if (looks_for_place && walk_along_line(agent)) {
    route.step = {};
    return;
  }
  set_flag(body, Body::busy, queue.is_busy);
  const float acceleration = agent.kind().body.acceleration;
  const float pace = lesser(shuffle_pace * order.speed, std::sqrt(0.2F * body.radius * acceleration));
  const float stopping_way = pace * agent.context.avoidance_interval + 0.1F * body.radius;
  // It needs more room to set off than to go on, so that it does not fidget.
  route.step =
      way_up(agent, neighbours, intent, route.step != Vec2{} ? stopping_way : stopping_way + 0.3F * body.radius) * pace;
  if (route.step != Vec2{}) route.parting_checks = 0;
  if (route.step != Vec2{} || queue.is_busy) route.best_at = agent.now();
  if (agent.setup().seconds(agent.now() - route.best_at) > dead_queue_seconds)
    end_order(agent.own(), Order::State::shut_out);
}

}  // namespace skulk::motion
