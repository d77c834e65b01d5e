#include "runtime/motion/turning.hpp"

#include "runtime/motion/flags.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// Among others or along a wall, a body turns towards its way by this many times the gap a second: slowly while the gap
/// is no more than a swerve, which hides each of those.
constexpr float easing_rate = 7;
constexpr float swerve_easing_rate = 3;
constexpr float swerve_cosine = 0.92F;
/// Above this share of the speed that it wishes for, a body faces the way that it really goes.
constexpr float under_way = 0.3F;

Vec2 eased(Vec2 facing, Vec2 wanted, float dt) {
  const float cosine = dot(facing, wanted);
  if (cosine > 0.9999F || cosine < -0.5F) return wanted;
  const float rate = cosine > swerve_cosine ? swerve_easing_rate : easing_rate;
  return unit_or(facing + (wanted - facing) * lesser(rate * dt, 1), wanted);
}

Vec2 turned_towards(Vec2 facing, Vec2 wanted, Vec2 step) {
  if (dot(facing, wanted) >= step.x || step.x <= -1) return wanted;
  return unit_again(rotated(facing, cross(facing, wanted) >= 0 ? step : Vec2{step.x, -step.y}));
}

/// For one that is jostled: its heading, but past corners so near that each push would swing it round.
Vec2 way_on(const Agent& agent, const Intent& intent) {
  const Body& body = agent.body;
  if (agent.order.mode != Order::Mode::path) return intent.heading;
  for (const Waypoint& waypoint : route_ahead(agent.state(), agent.slot())) {
    const Vec2 way = waypoint.at - body.position.ground();
    if (length_squared(way) > square(2 * body.radius)) return unit_or(way, intent.heading);
  }
  return intent.heading;
}

}  // namespace

void show_direction(Body& body, Vec2 way) {
  constexpr float cos_55 = 0.57357644F;
  constexpr float cos_30 = 0.8660254F;
  if (dot(way, eight_ways[2 * (body.direction4 & 3)]) < cos_55) body.direction4 = nearest_quarter(way);
  if (dot(way, eight_ways[body.direction8 & 7]) < cos_30) body.direction8 = nearest_eighth(way);
}

bool turn(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  const Order& order = agent.order;
  const Kind& kind = agent.kind();
  const float speed = length(body.velocity);
  const float brisk = lesser(0.3F, 0.2F * kind.body.speed);
  set_flag(body, Body::moving, speed > (body.is(Body::moving) ? 0.25F * brisk : brisk));
  const Vec2 way = speed > brisk ? body.velocity * (1 / speed) : Vec2{};
  if (speed > brisk) show_direction(body, way);

  const bool had_turned = body.last_facing != body.facing;
  body.last_facing = body.facing;
  if (body.is(Body::view_set)) {
    set_flag(body, Body::view_set, false);
    return true;
  }
  const bool has_order = order.mode != Order::Mode::rest && !body.is(Body::steered);
  Vec2 wanted = dot(way, intent.heading) > 0 && speed > under_way * intent.speed ? way : intent.heading;
  if (has_order && order.look != Order::Look::ahead) {
    const Proxy& watched =
        agent.context.proxy_of(agent.state().exists(order.look_actor) ? order.look_actor : ActorId{});
    const Vec2 place = watched.who != no_body ? watched.at : order.look_at;
    wanted = order.look == Order::Look::at ? unit_or(place - body.position.ground(), body.facing) : body.facing;
  } else if (has_order && order.mode == Order::Mode::ram) {
    wanted = unit_or(agent.goal() - body.position.ground(), body.facing);
  } else if (wanted != Vec2{} && agent.travel.is(Travel::has_neighbours | Travel::hindered)) {
    // It weaves through a crowd with its shoulders, and keeps its head half towards its way.
    // A step aside counts for less and less, or its head would jerk each time that the step became one backwards.
    const float weight = lesser(2 * dot(wanted, intent.heading), 1);
    if (!body.is(Body::steered))
      wanted = body.jam > 0 ? way_on(agent, intent) : unit_or(wanted * weight + intent.heading, wanted);
    wanted = eased(body.facing, wanted, agent.dt());
  }
  if (wanted != Vec2{}) body.facing = turned_towards(body.facing, wanted, kind.turn_step);
  if (!has_order || (order.mode != Order::Mode::turn && order.mode != Order::Mode::ram)) {
    return had_turned || body.facing != body.last_facing;
  }
  if (!body.is(Body::moving)) show_direction(body, body.facing);
  const bool may_end =
      order.mode == Order::Mode::turn && order.status == Order::State::going && (order.flags & Order::endless) == 0;
  if (may_end && body.facing == wanted) end_order(agent.own(), Order::State::arrived);
  return true;
}

}  // namespace skulk::motion
