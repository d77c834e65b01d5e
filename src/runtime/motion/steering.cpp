#include "runtime/motion/steering.hpp"

#include <algorithm>

#include "runtime/motion/detour.hpp"

#include "runtime/motion/off_mesh_links.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/route_check.hpp"

namespace skulk::motion {
namespace {

constexpr float arrival_distance = 0.08F;
/// The same, for a goal at which it need not stop.
constexpr float passing_distance = 0.15F;
/// A body aims this much inside `stop_at`, so that it really gets there.
constexpr float stop_margin = 0.03F;
constexpr float touch_margin = 0.04F;

/// The highest speed from which whole ticks of braking stop within `way`.
float braking_speed(float way, float acceleration, float dt, float speed) {
  const float half_step = 0.5F * acceleration * dt;
  if (2 * acceleration * way >= speed * (speed + 2 * half_step) && way >= speed * dt) return speed;
  return clamp(lesser(std::sqrt(half_step * half_step + 2 * acceleration * way) - half_step, way / dt), 0, speed);
}

/// A path ends on its goal's floor. Other ways may end above or below the goal, which is not arriving.
bool is_level_with_goal(const Body& body, const Order& order) {
  const bool flies = body.is(Body::ghost) && !body.is(Body::by_host);
  if (order.mode == Order::Mode::leg || (order.mode == Order::Mode::path && !flies)) return true;
  const float rise = std::fabs(order.goal.point.h - body.position.h);
  return rise <= greater(order.stop_at, flies ? arrival_distance : same_floor);
}

/// `stop_at` is between centres, so on a slope less of it lies along the ground.
float stop_along_ground(const Body& body, const Order& order, float touching) {
  const float rise = order.goal.point.h - body.position.h;
  if (rise == 0) return order.stop_at;
  return lesser(order.stop_at, greater(std::sqrt(greater(square(order.stop_at) - rise * rise, 0)), touching));
}

/// For one that is moving away from its corner, as when a wall has thrown it past on the inside.
bool can_skip_corner(const Agent& agent) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  const Vec2 next = agent.route().waypoints[travel.next + 1U].at;
  const bool is_past = dot(next - travel.aim, body.position.ground() - travel.aim) > 0;
  if (!is_past || travel.is(Travel::at_link) || body.polygon == none ||
      distance(travel.aim, body.position.ground()) > 1)
    return false;
  return !nav::cast(agent.terrain(), {body.position, body.polygon}, next).blocked;
}

// A corner is behind it once it has swung out so far that it would have to turn the other way, or has reached it.
bool has_passed_corner(const Agent& agent, Vec2 way) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  if (cross(way, travel.onward) < 0) return true;
  // Among others, near enough to a link is good enough.
  if (travel.is(Travel::at_link) && body.is(Body::in_line) && length_squared(way) < square(body.radius)) return true;
  if (length_squared(way) >= square(greater(0.1F, agent.order.speed * agent.dt())))
    return dot(way, body.velocity) < 0 && can_skip_corner(agent);
  if (travel.is(Travel::at_link) || body.polygon == none || length_squared(way) < 1e-6F) return true;
  if (travel.slack == 0 && travel.onward == Vec2{} && length_squared(way) > 1e-4F) return false;
  // Turning a little early, it could pass the corner on its wrong side.
  const Vec2 at = body.position.ground();
  return agent.is_walkable(at + limited(agent.route().waypoints[travel.next + 1U].at - at, length(way) + 0.05F));
}

Intent approach(const Agent& agent, Vec2 goal, float detour) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  const Vec2 way = goal - body.position.ground();
  const float away = length(way);
  const float acceleration = agent.kind().body.acceleration;
  // On a detour the goal may be near on the map and yet on another floor.
  if (detour > 0 && std::fabs(order.goal.point.h - body.position.h) > same_floor) return {{}, order.speed};

  const Vec2 heading = away > 1e-6F ? way * (1 / away) : Vec2{};
  if ((order.flags & Order::endless) != 0) return {heading, lesser(order.speed, 2 * away)};
  const float close = order.mode == Order::Mode::leg ? 0.01F : arrival_distance;
  const float touching =
      order.follow ? body.radius + agent.context.proxy_of(order.follow).radius + arrival_distance : 0;
  const float stop_at = stop_along_ground(body, order, body.is(Body::ghost) ? 0 : touching);
  if (order.overrun > 0 && away <= greater(passing_distance, length(body.velocity) * agent.dt()) &&
      is_level_with_goal(body, order)) {
    end_order(agent.own(), Order::State::arrived);
    return {unit_or(body.velocity, heading), length(body.velocity)};
  }
  if (away <= greater(stop_at, close)) {
    if (!is_level_with_goal(body, order)) return {body.facing};
    const bool can_stop = length(body.velocity) <= std::sqrt(0.2F * acceleration) + acceleration * agent.dt();
    if (stop_at > close || can_stop) {
      end_order(agent.own(), Order::State::arrived);
      return {};
    }
  }
  const float left = away - greater(stop_at - stop_margin, 0);
  // While it drifts sideways, it keeps some of its acceleration for turning.
  const bool drifts = stop_at > 0 && square(cross(heading, body.velocity)) > 0.02F * length_squared(body.velocity);
  float speed =
      braking_speed(left + order.overrun, drifts ? 0.6F * acceleration : acceleration, agent.dt(), order.speed);
  if (speed < order.speed && order.follow) {
    speed = lesser(speed + greater(dot(agent.context.proxy_of(order.follow).velocity, heading), 0), order.speed);
  }
  const float closing = speed + length(agent.context.proxy_of(order.follow).velocity);
  return {heading, speed, left,
          speed < order.speed ? 0 : (left - speed * speed / (2 * acceleration)) * speed / closing};
}

Intent follow_route(const Agent& agent) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  Travel& travel = agent.travel;
  if (travel.count == 0) return {};
  const Vec2 at = body.position.ground();
  Vec2 way = travel.aim - at;
  while (has_corner_ahead(travel) && has_passed_corner(agent, way)) {
    if (travel.is(Travel::at_link)) return {begin_crossing(agent) ? Vec2{} : body.facing};
    aim_at(agent.navigator(), agent.own(), travel.next + 1U, travel.aim);
    way = travel.aim - at;
  }
  if (!has_corner_ahead(travel)) {
    if (travel.is(Travel::whole)) return approach(agent, agent.goal(), 0);
    ask_for_path(agent);
  }
  const float ahead = length(way);
  const float acceleration = agent.kind().body.acceleration;
  // Streams that pass a corner in opposite directions would meet head on at its very tip, so one of them swings wide.
  if (travel.is(Travel::has_neighbours) && dot(way, travel.onward) < 0) way -= perpendicular(travel.onward);
  Intent intent{unit_or(way, {}), braking_speed(ahead + travel.slack, acceleration, agent.dt(), order.speed)};
  intent.free_run = intent.speed == order.speed ? ahead : 0;
  if (intent.speed * agent.dt() > ahead && !has_corner_ahead(travel)) intent.speed = ahead * agent.per_dt();
  if (order.stop_at > 0 && (order.flags & Order::in_the_open) != 0) {
    intent.speed = lesser(intent.speed, approach(agent, agent.goal(), ahead).speed);
    intent.free_run = 0;
  }
  return intent;
}

Intent ram(const Agent& agent) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  const Vec2 way = agent.goal() - body.position.ground();
  const float left = length(way) - order.stop_at;
  if (left <= touch_margin) {
    if (!is_level_with_goal(body, order)) return {body.facing};
    end_order(agent.own(), Order::State::arrived);
    if (!body.is(Body::by_host)) agent.body.velocity = {};
    return {};
  }
  // Slowing down while it points elsewhere keeps a clumsy turner from orbiting its target.
  const float aligned = greater(dot(body.facing, unit_or(way, body.facing)), 0);
  const float closing = greater(dot(agent.context.proxy_of(order.follow).velocity, body.facing), 0);
  return {body.facing, lesser(order.speed * aligned * aligned, greater(left, touch_margin) * agent.per_dt() + closing)};
}

}  // namespace

Intent steer(const Agent& agent) {
  if (agent.body.is(Body::steered)) {
    const Vec2 wish = agent.travel.wish;
    return {unit_or(wish, {}), length(wish)};
  }
  const Order& order = agent.order;
  if (order.status != Order::State::going || agent.body.detail == Body::Detail::asleep) return {};
  switch (order.mode) {
    case Order::Mode::path: return follow_route(agent);
    case Order::Mode::straight:
    case Order::Mode::leg: return approach(agent, agent.goal(), 0);
    case Order::Mode::ram: return ram(agent);
    case Order::Mode::dash: return {order.look_at, order.speed};
    case Order::Mode::rest:
    case Order::Mode::turn: break;
  }
  return {};
}

}  // namespace skulk::motion
