#include "runtime/motion/advance.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/motion/barriers.hpp"
#include "runtime/motion/contact.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/pushes.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/turning.hpp"

namespace skulk::motion {
namespace {

/// The speed at which overlapping bodies at rest part.
constexpr float parting_speed = 1.5F;
/// Meeting a wall more squarely than this cosine means that it has lost its way; less, and it slides past.
constexpr float head_on = 0.6F;
/// A body that makes good less than this share of its speed is held up.
constexpr float least_progress = 0.15F;
/// Of a step by which contact sends it back the way it came.
constexpr float rebound_share = 0.3F;
constexpr float seconds_outside = 5;

/// Lets a body cruise for as long as it can do without an avoidance update.
void set_cruising(const Agent& agent, const Intent& intent, Vec2 wish) {
  Body& body = agent.body;
  Travel& travel = agent.travel;
  const Order& order = agent.order;
  const bool is_plain = (body.flags & (Body::by_host | Body::steered | Body::ghost | Body::moving)) == Body::moving &&
                        order.mode == Order::Mode::path && order.status == Order::State::going &&
                        order.look == Order::Look::ahead;
  if (!is_plain || travel.swerve.x < 0 || dot(body.velocity, intent.heading) <= 0) return;
  // Its turn must not overshoot either. Sines stand for the angles.
  const float turn = std::fabs(cross(body.last_facing, body.facing)) * intent.speed;
  const float turn_left =
      0.5F * std::fabs(cross(body.facing, body.velocity + intent.heading * intent.speed)) + 0.02F * intent.speed;
  const bool is_alone = !travel.is(Travel::has_neighbours | Travel::hindered);
  if (dot(body.last_facing, body.facing) < 0.98F ||
      (is_alone && std::fabs(cross(body.facing, wish)) > 0.02F * intent.speed))
    return;
  const auto is_free_for = [&](Tick mask) {
    return both(intent.free_run > intent.speed * static_cast<float>(mask + 2) * agent.dt(),
                turn * static_cast<float>(mask) <= turn_left);
  };
  // With hardly anyone close by and no need to swerve much, every other avoidance update is enough.
  const Tick calm_mask = std::min<Tick>(2 * agent.context.avoidance_mask + 1, 255);
  const bool is_calm = both(travel.touch_count <= 1, travel.swerve.x > 0.5F);
  body.avoidance_mask =
      static_cast<std::uint8_t>(both(is_calm, is_free_for(calm_mask)) ? calm_mask : agent.context.avoidance_mask);
  set_flag(body, Body::cruising, is_free_for(agent.context.avoidance_mask));
  travel.wish = wish;
}

inline Vec2 accelerated(const Agent& agent, Vec2 wish) {
  const Body& body = agent.body;
  const Vec2 change = wish - body.velocity;
  const float most_change = agent.kind().body.acceleration * agent.dt();
  return body.velocity + change * (most_change / greater(length(change), most_change));
}

void take_step(const Agent& agent, Vec2 next, Vec2 heading) {
  Body& body = agent.body;
  const Vec2 step = next - body.position.ground();
  if (body.is(Body::ghost) || body.polygon == none) {
    const Order& order = agent.order;
    const bool has_goal = heading != Vec2{} && !body.is(Body::steered);
    const float rise =
        has_goal ? clamp(order.goal.point.h - body.position.h, -order.speed * agent.dt(), order.speed * agent.dt()) : 0;
    const auto bounded = [](float coordinate) { return clamp(coordinate, -max_coordinate, max_coordinate); };
    body.position = {bounded(next.x), bounded(next.y), body.position.h + rise};
    return;
  }
  if (step == Vec2{}) return;
  const nav::Mesh& mesh = agent.navigator().mesh(body.mesh);
  body.room -= std::fabs(step.x) + std::fabs(step.y);
  if (body.room <= 0) body.room = mesh.depth(body.polygon, next);
  if (body.room > 0) {
    body.position = mesh.locate(body.polygon, next).point;
    return;
  }
  nav::Terrain terrain = agent.terrain();
  // Where a player goes is for the game to say.
  if (body.is(Body::steered)) terrain.area_costs = {};
  const nav::Walk walk = nav::slide_out(terrain, {body.position, body.polygon}, next);
  body.position = walk.end.point;
  body.polygon = walk.end.polygon;
  body.room = 0;
  if (!walk.blocked) return;
  Travel& travel = agent.travel;
  set_flag(travel, Travel::hindered, true);
  if (dot(heading, walk.wall_normal) < -head_on) set_flag(travel, Travel::must_check_route, true);
  if (walk.beyond != none) touch_barrier(agent, walk.beyond);
}

/// True if it touched another.
bool travel_at(const Agent& agent, Vec2 velocity, float top_speed_squared, Vec2 heading, bool has_touches) {
  Body& body = agent.body;
  const Point from = body.position;
  Vec2 step = velocity * agent.dt();
  const bool touched = has_touches && resolve_contacts(agent, step);
  if (touched) {
    step = limited(step, std::sqrt(greater(top_speed_squared, length_squared(velocity))) * agent.dt());
    set_flag(agent.travel, Travel::hindered, true);
    // One that is squeezed from both sides would otherwise be thrown to and fro.
    if (dot(step, body.velocity) < 0) step = step * rebound_share;
  }
  const Vec2 next = from.ground() + step;
  take_step(agent, next, heading);
  // Far from the origin, rounding the position would otherwise eat a gentle acceleration.
  const bool is_free = !touched && body.position.ground() == next;
  body.velocity = is_free ? velocity : (body.position.ground() - from.ground()) * agent.per_dt();
  body.climb = (body.position.h - from.h) * agent.per_dt();
  return touched;
}

void stand(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  const Vec2 step = agent.route().step;
  if (body.is(Body::driven)) {
    body.jam = 0;
    agent.route().parting_checks = 0;
  }
  set_flag(body, Body::driven, false);
  set_flag(body, Body::cruising, false);
  bool touched = false;
  if (body.is(Body::by_host)) {
    follow_host(agent, step);
  } else {
    const float speed = agent.kind().body.speed;
    const float top_speed = body.is(Body::yielding) ? greater(speed, parting_speed) : lesser(speed, parting_speed);
    touched = travel_at(agent, accelerated(agent, step), square(top_speed), {}, true);
  }
  // No speed is a share of this one, so it faces where it wants to go, whichever way it steps.
  const bool turning = turn(agent, {intent.heading, infinity});
  // At rest in a queue, it does nothing between avoidance updates, and has fewer of those.
  if (turning || touched || step != Vec2{} || body.velocity != Vec2{} || body.is(Body::yielding | Body::by_host))
    return;
  set_flag(body, Body::cruising, true);
  body.avoidance_mask = static_cast<std::uint8_t>(std::min<Tick>(4 * agent.context.avoidance_mask + 3, 255));
}

// Braking comes before turning, or one that comes round a corner would coast past its place.
Vec2 braked(const Agent& agent, Vec2 wish, Vec2 heading) {
  const Body& body = agent.body;
  const float most = agent.kind().body.acceleration * agent.dt();
  const float along = clamp(dot(wish - body.velocity, heading), -most, most);
  const float spare = std::sqrt(square(most) - square(along));
  return body.velocity + heading * along +
         perpendicular(heading) * clamp(cross(heading, wish - body.velocity), -spare, spare);
}

inline bool may_touch(const Agent& agent, Vec2 step) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  const float stride = 2 * (std::fabs(step.x) + std::fabs(step.y));
  bool may = false;
  for (const BodyIndex who : std::span(travel.touches).first(travel.touch_count)) {
    const Proxy& other = agent.crowd().of(who);
    const Vec2 soon = body.position.ground() + step - other.at - other.velocity * agent.dt();
    // Walkers nudge each other once they overlap. All others are kept clear of beforehand.
    const float margin = (other.flags & (Body::driven | Body::by_host)) == Body::driven ? 0 : 2 * stride;
    may |= length_squared(soon) < square(body.radius + other.radius + margin);
  }
  return may;
}

/// At full speed from first to last. A body that the game moves is asked back to the line if it has strayed.
void take_dash_step(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  const Point from = body.position;
  const Vec2 way = agent.order.goal.point.ground() - from.ground();
  const float left = dot(way, intent.heading);
  const float wanted = clamp(left, 0, intent.speed * agent.dt());
  bool bumped = false;
  if (body.is(Body::by_host)) {
    follow_host(agent, {});
    agent.travel.wish = unit_or(way, {}) * (wanted * agent.per_dt());
    if (left > 0.05F) return;
  } else if (body.polygon == none) {
    take_step(agent, from.ground() + intent.heading * wanted, intent.heading);
  } else {
    const nav::Walk walk = charge(agent.terrain(), agent.crowd(), {from, body.polygon}, intent.heading * wanted);
    body.position = walk.end.point;
    body.polygon = walk.end.polygon;
    body.room = 0;
    bumped = walk.blocked;
  }
  const bool ends = bumped || wanted >= left || body.is(Body::by_host);
  body.velocity = ends ? Vec2{} : (body.position.ground() - from.ground()) * agent.per_dt();
  body.climb = (body.position.h - from.h) * agent.per_dt();
  if (ends) end_order(agent.own(), bumped ? Order::State::bumped : Order::State::arrived);
}

void take_leg_step(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  const Point from = body.position;
  const float top_speed = greater(dot(body.velocity, intent.heading), 0) + agent.kind().body.acceleration * agent.dt();
  const float wanted = lesser(intent.speed, top_speed) * agent.dt();
  bool bumped = false;
  if (body.polygon == none) {
    take_step(agent, from.ground() + intent.heading * wanted, intent.heading);
  } else if (wanted > 0) {
    const float free =
        agent.crowd().free_way(from, intent.heading, body.radius + lesser(wanted, 0.06F), wanted, agent.index);
    const nav::Walk walk = nav::cast(agent.terrain(), {from, body.polygon}, from.ground() + intent.heading * free);
    body.position = walk.end.point;
    body.polygon = walk.end.polygon;
    body.room = 0;
    bumped = walk.blocked || free < wanted;
  }
  body.velocity = (body.position.ground() - from.ground()) * agent.per_dt();
  body.climb = (body.position.h - from.h) * agent.per_dt();
  if (!bumped) return;
  body.velocity = {};
  end_order(agent.own(), Order::State::bumped);
}

}  // namespace

void advance(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  Travel& travel = agent.travel;
  const Order& order = agent.order;
  const bool driven = intent.heading != Vec2{};
  if (body.is(Body::waiting | Body::yielding)) [[unlikely]] {
    if (body.is(Body::waiting) || !driven) return stand(agent, intent);
    set_flag(body, Body::yielding, false);
    agent.route().held = 0;
  }
  if (driven != body.is(Body::driven)) body.jam = 0;
  set_flag(body, Body::driven, driven);
  body.heading8 = nearest_eighth(intent.heading);
  if (driven && order.status == Order::State::going) set_flag(body, Body::settled, false);

  const Vec2 wish = rotated(intent.heading * intent.speed, travel.swerve);
  bool touched = false;
  if (order.mode == Order::Mode::dash && driven && !body.is(Body::steered)) {
    take_dash_step(agent, intent);
  } else if (body.is(Body::by_host)) {
    follow_host(agent, wish);
  } else if (order.mode == Order::Mode::leg && !body.is(Body::steered)) {
    take_leg_step(agent, intent);
  } else {
    const float top_speed = driven ? intent.speed : lesser(agent.kind().body.speed, parting_speed);
    const bool must_brake =
        order.stop_at > 0 && intent.left < infinity && dot(body.velocity, intent.heading) > intent.speed;
    const Vec2 velocity = must_brake ? braked(agent, wish, intent.heading) : accelerated(agent, wish);
    touched = travel_at(agent, velocity, square(top_speed), intent.heading, travel.touch_count > 0);
  }
  if (agent.is_due()) travel.metres_gained += dot(body.velocity, intent.heading) - least_progress * intent.speed;

  const bool was_turned = body.is(Body::view_set);
  const bool turning = turn(agent, intent);
  set_flag(body, Body::cruising, false);
  if (!was_turned) set_cruising(agent, intent, wish);
  if (driven || turning || body.velocity != Vec2{} || body.climb != 0 || body.is(Body::by_host)) return;
  const bool is_on_its_way = order.mode == Order::Mode::path && order.status == Order::State::going;
  if (body.detail == Body::Detail::asleep || (!is_on_its_way && !touched)) set_flag(body, Body::awake, false);
}

void cruise(const MoveContext& context, State& state, std::span<const BodyIndex> body_indices) {
  const bool is_flat = context.setup.flat;
  for (const BodyIndex body_index : body_indices) {
    const Agent agent(context, state, body_index);
    Body& body = agent.body;
    if (body.is(Body::waiting)) continue;
    const Travel& travel = agent.travel;
    // It goes on turning at the same rate.
    const Vec2 facing = body.facing;
    body.facing = unit_again(facing * (2 * dot(facing, body.last_facing)) - body.last_facing);
    body.last_facing = facing;
    const Vec2 velocity = accelerated(agent, travel.wish);
    const Vec2 step = velocity * context.dt;
    const float room = body.room - (std::fabs(step.x) + std::fabs(step.y));
    if (travel.touch_count > 0 && may_touch(agent, step)) {
      travel_at(agent, velocity, length_squared(travel.wish), {}, true);
    } else if (room > 0 && is_flat) {
      body.position.x += step.x;
      body.position.y += step.y;
      body.velocity = velocity;
      body.room = room;
    } else {
      travel_at(agent, velocity, 0, {}, false);
    }
  }
}

void follow_host(const Agent& agent, Vec2 wish) {
  SKULK_ASSERT(agent.body.is(Body::by_host));
  Body& body = agent.body;
  Travel& travel = agent.travel;
  Route& route = agent.route();
  const float rate = agent.per_dt() / greater(route.move_ticks, 1e-3F);
  body.velocity = limited((body.position.ground() - route.last_position.ground()) * rate, 1e4F);
  body.climb = (body.position.h - route.last_position.h) * rate;
  route.move_ticks = 1;
  route.last_position = body.position;
  set_flag(travel, Travel::hindered, true);
  if (!body.is(Body::steered)) travel.wish += limited(wish - travel.wish, agent.kind().body.acceleration * agent.dt());
  // A wave must be able to end, even if the game lets one of its actors fall out of the level and never fetches it.
  if (body.is(Body::outside) && agent.state().identities[agent.slot()].spawner != none &&
      agent.setup().seconds(agent.now() - route.outside_since) > seconds_outside) {
    agent.request({.slot = agent.slot(), .word = word::outside});
  }
}

}  // namespace skulk::motion
