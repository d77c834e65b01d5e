// From a wish to a new pose: acceleration, contact with others, walls, turning.
#include <algorithm>

#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// The speed at which overlapping bodies at rest part.
constexpr float parting_speed = 1.5F;
/// Among others or along a wall, a body turns towards its way by this many times the gap a second: slowly while the gap
/// is no more than a swerve, which hides each of those.
constexpr float easing_rate = 7;
constexpr float swerve_easing_rate = 3;
constexpr float swerve_cosine = 0.92F;
/// Above this share of the speed that it wishes for, a body faces the way that it really goes.
constexpr float under_way = 0.3F;
/// Meeting a wall more squarely than this cosine means that it has lost its way; less, and it slides past.
constexpr float head_on = 0.6F;
/// A body that makes good less than this share of its speed is held up.
constexpr float least_progress = 0.15F;
/// Of a step by which contact sends it back the way it came.
constexpr float rebound_share = 0.3F;
constexpr float seconds_outside = 5;

std::uint8_t nearest_quarter(Vec2 way) {
  return std::fabs(way.x) + 1e-3F >= std::fabs(way.y) ? (way.x >= 0 ? 0 : 2) : (way.y >= 0 ? 1 : 3);
}

std::uint8_t nearest_eighth(Vec2 way) {
  const int quarter = nearest_quarter(way);
  const float aside = cross(eight_ways[2 * quarter], way);
  constexpr float sin_22_5 = 0.38268343F;
  return static_cast<std::uint8_t>(
      (2 * quarter + static_cast<int>(aside > sin_22_5) - static_cast<int>(aside < -sin_22_5)) & 7);
}

/// One step of Newton's method, for a vector that is nearly a unit long.
Vec2 unit_again(Vec2 way) { return way * (1.5F - 0.5F * length_squared(way)); }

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

}  // namespace

void show_direction(Body& body, Vec2 way) {
  constexpr float cos_55 = 0.57357644F;
  constexpr float cos_30 = 0.8660254F;
  if (dot(way, eight_ways[2 * (body.direction4 & 3)]) < cos_55) body.direction4 = nearest_quarter(way);
  if (dot(way, eight_ways[body.direction8 & 7]) < cos_30) body.direction8 = nearest_eighth(way);
}

void Mover::advance(const Intent& intent) {
  const BodyIndex body_index = intent.body_index;
  Body& body = state_.bodies[body_index];
  Travel& travel = state_.travels[body_index];
  const Order& order = state_.orders[body_index];
  const bool driven = intent.heading != Vec2{};
  if (body.is(Body::waiting | Body::yielding)) [[unlikely]] {
    if (body.is(Body::waiting) || !driven) return stand(intent);
    body.set(Body::yielding, false);
    route_of(body_index).held = 0;
  }
  if (driven != body.is(Body::driven)) body.jam = 0;
  body.set(Body::driven, driven);
  body.heading8 = nearest_eighth(intent.heading);
  if (driven && order.status == Order::State::going) body.set(Body::settled, false);

  const Vec2 wish = rotated(intent.heading * intent.speed, travel.swerve);
  bool touched = false;
  if (body.is(Body::by_host)) {
    follow_host(body_index, wish);
  } else if (order.mode == Order::Mode::leg && !body.is(Body::steered)) {
    take_leg_step(intent);
  } else {
    const float top_speed = driven ? intent.speed : lesser(setup_.kinds[body.kind].body.speed, parting_speed);
    const bool must_brake =
        order.stop_at > 0 && intent.left < infinity && dot(body.velocity, intent.heading) > intent.speed;
    const Vec2 velocity = must_brake ? braked(body, wish, intent.heading) : accelerated(body, wish);
    touched = travel_at(body_index, velocity, square(top_speed), intent.heading, travel.touch_count > 0);
  }
  if (is_due(body_index)) travel.metres_gained += dot(body.velocity, intent.heading) - least_progress * intent.speed;

  const bool was_turned = body.is(Body::view_set);
  const bool turning = turn(intent);
  body.set(Body::cruising, false);
  if (!was_turned) set_cruising(intent, wish);
  if (driven || turning || body.velocity != Vec2{} || body.climb != 0 || body.is(Body::by_host)) return;
  const bool is_on_its_way = order.mode == Order::Mode::path && order.status == Order::State::going;
  if (body.detail == Body::Detail::asleep || (!is_on_its_way && !touched)) body.set(Body::awake, false);
}

void Mover::set_cruising(const Intent& intent, Vec2 wish) {
  Body& body = state_.bodies[intent.body_index];
  Travel& travel = state_.travels[intent.body_index];
  const Order& order = state_.orders[intent.body_index];
  const bool is_plain = (body.flags & (Body::by_host | Body::steered | Body::ghost | Body::moving)) == Body::moving &&
                        order.mode == Order::Mode::path && order.status == Order::State::going &&
                        order.look == Order::Look::ahead;
  if (!is_plain || travel.swerve.x < 0 || dot(body.velocity, intent.heading) <= 0) return;
  // Its turn must not overshoot either. Sines stand for the angles.
  const float turn = std::fabs(cross(body.last_facing, body.facing)) * intent.speed;
  const float turn_left =
      0.5F * std::fabs(cross(body.facing, body.velocity + intent.heading * intent.speed)) + 0.02F * intent.speed;
  const bool is_alone = !travel.is(Travel::in_company | Travel::hindered);
  if (dot(body.last_facing, body.facing) < 0.98F ||
      (is_alone && std::fabs(cross(body.facing, wish)) > 0.02F * intent.speed))
    return;
  const auto is_free_for = [&](Tick mask) {
    return both(intent.free_run > intent.speed * static_cast<float>(mask + 2) * dt_,
                turn * static_cast<float>(mask) <= turn_left);
  };
  // With hardly anyone close by and no need to swerve much, every other look is enough.
  const Tick calm_mask = std::min<Tick>(2 * avoidance_mask_ + 1, 255);
  const bool is_calm = both(travel.touch_count <= 1, travel.swerve.x > 0.5F);
  body.avoidance_mask = static_cast<std::uint8_t>(both(is_calm, is_free_for(calm_mask)) ? calm_mask : avoidance_mask_);
  body.set(Body::cruising, is_free_for(avoidance_mask_));
  travel.wish = wish;
}

void Mover::stand(const Intent& intent) {
  Body& body = state_.bodies[intent.body_index];
  const Vec2 step = route_of(intent.body_index).step;
  if (body.is(Body::driven)) {
    body.jam = 0;
    route_of(intent.body_index).parting_checks = 0;
  }
  body.set(Body::driven, false);
  body.set(Body::cruising, false);
  bool touched = false;
  if (body.is(Body::by_host)) {
    follow_host(intent.body_index, step);
  } else {
    const float speed = setup_.kinds[body.kind].body.speed;
    const float top_speed = body.is(Body::yielding) ? greater(speed, parting_speed) : lesser(speed, parting_speed);
    touched = travel_at(intent.body_index, accelerated(body, step), square(top_speed), {}, true);
  }
  // No speed is a share of this one, so it faces where it wants to go, whichever way it steps.
  const bool turning = turn({intent.body_index, intent.heading, infinity});
  // At rest in a queue, it does nothing between looks, and those are fewer.
  if (turning || touched || step != Vec2{} || body.velocity != Vec2{} || body.is(Body::yielding | Body::by_host))
    return;
  body.set(Body::cruising, true);
  body.avoidance_mask = static_cast<std::uint8_t>(std::min<Tick>(4 * avoidance_mask_ + 3, 255));
}

inline Vec2 Mover::accelerated(const Body& body, Vec2 wish) const {
  const Vec2 change = wish - body.velocity;
  const float most_change = setup_.kinds[body.kind].body.acceleration * dt_;
  return body.velocity + change * (most_change / greater(length(change), most_change));
}

// Braking comes before turning, or one that comes round a corner would coast past its place.
Vec2 Mover::braked(const Body& body, Vec2 wish, Vec2 heading) const {
  const float most = setup_.kinds[body.kind].body.acceleration * dt_;
  const float along = clamp(dot(wish - body.velocity, heading), -most, most);
  const float spare = std::sqrt(square(most) - square(along));
  return body.velocity + heading * along +
         perpendicular(heading) * clamp(cross(heading, wish - body.velocity), -spare, spare);
}

inline bool Mover::may_touch(const Body& body, const Travel& travel, Vec2 step) const {
  const float stride = 2 * (std::fabs(step.x) + std::fabs(step.y));
  bool may = false;
  for (const BodyIndex who : std::span(travel.touches).first(travel.touch_count)) {
    const Proxy& other = crowd_.of(who);
    const Vec2 soon = body.position.ground() + step - other.at - other.velocity * dt_;
    // Walkers nudge each other once they overlap. All others are kept clear of beforehand.
    const float margin = (other.flags & (Body::driven | Body::by_host)) == Body::driven ? 0 : 2 * stride;
    may |= length_squared(soon) < square(body.radius + other.radius + margin);
  }
  return may;
}

void Mover::cruise(std::span<const BodyIndex> body_indices) {
  const bool is_flat = setup_.flat;
  for (const BodyIndex body_index : body_indices) {
    Body& body = state_.bodies[body_index];
    if (body.is(Body::waiting)) continue;
    const Travel& travel = state_.travels[body_index];
    // It goes on turning at the same rate.
    const Vec2 facing = body.facing;
    body.facing = unit_again(facing * (2 * dot(facing, body.last_facing)) - body.last_facing);
    body.last_facing = facing;
    const Vec2 velocity = accelerated(body, travel.wish);
    const Vec2 step = velocity * dt_;
    const float room = body.room - (std::fabs(step.x) + std::fabs(step.y));
    if (travel.touch_count > 0 && may_touch(body, travel, step)) {
      travel_at(body_index, velocity, length_squared(travel.wish), {}, true);
    } else if (room > 0 && is_flat) {
      body.position.x += step.x;
      body.position.y += step.y;
      body.velocity = velocity;
      body.room = room;
    } else {
      travel_at(body_index, velocity, 0, {}, false);
    }
  }
}

bool Mover::travel_at(BodyIndex body_index, Vec2 velocity, float top_speed_squared, Vec2 heading, bool may_touch) {
  Body& body = state_.bodies[body_index];
  const Point from = body.position;
  Vec2 step = velocity * dt_;
  const bool touched = may_touch && give_way(body_index, step);
  if (touched) {
    step = limited(step, std::sqrt(greater(top_speed_squared, length_squared(velocity))) * dt_);
    state_.travels[body_index].set(Travel::hindered, true);
    // One that is squeezed from both sides would otherwise be thrown to and fro.
    if (dot(step, body.velocity) < 0) step = step * rebound_share;
  }
  const Vec2 next = from.ground() + step;
  take_step(body_index, next, heading);
  // Far from the origin, rounding the position would otherwise eat a gentle acceleration.
  const bool is_free = !touched && body.position.ground() == next;
  body.velocity = is_free ? velocity : (body.position.ground() - from.ground()) * per_dt_;
  body.climb = (body.position.h - from.h) * per_dt_;
  return touched;
}

void Mover::take_step(BodyIndex body_index, Vec2 next, Vec2 heading) {
  Body& body = state_.bodies[body_index];
  const Vec2 step = next - body.position.ground();
  if (body.is(Body::ghost) || body.polygon == none) {
    const Order& order = state_.orders[body_index];
    const bool has_goal = heading != Vec2{} && !body.is(Body::steered);
    const float rise =
        has_goal ? clamp(order.goal.point.h - body.position.h, -order.speed * dt_, order.speed * dt_) : 0;
    const auto bounded = [](float coordinate) { return clamp(coordinate, -max_coordinate, max_coordinate); };
    body.position = {bounded(next.x), bounded(next.y), body.position.h + rise};
    return;
  }
  if (step == Vec2{}) return;
  const nav::Mesh& mesh = navigator_.mesh(body.mesh);
  body.room -= std::fabs(step.x) + std::fabs(step.y);
  if (body.room <= 0) body.room = mesh.depth(body.polygon, next);
  if (body.room > 0) {
    body.position = mesh.locate(body.polygon, next).point;
    return;
  }
  nav::Terrain terrain = navigator_.terrain(body);
  // Where a player goes is for the game to say.
  if (body.is(Body::steered)) terrain.area_costs = {};
  const nav::Walk walk = nav::slide_out(terrain, {body.position, body.polygon}, next);
  body.position = walk.end.point;
  body.polygon = walk.end.polygon;
  body.room = 0;
  if (!walk.blocked) return;
  Travel& travel = state_.travels[body_index];
  travel.set(Travel::hindered, true);
  if (dot(heading, walk.wall_normal) < -head_on) travel.set(Travel::scraped, true);
}

void Mover::take_leg_step(const Intent& intent) {
  Body& body = state_.bodies[intent.body_index];
  const Point from = body.position;
  const float top_speed =
      greater(dot(body.velocity, intent.heading), 0) + setup_.kinds[body.kind].body.acceleration * dt_;
  const float wanted = lesser(intent.speed, top_speed) * dt_;
  bool bumped = false;
  if (body.polygon == none) {
    take_step(intent.body_index, from.ground() + intent.heading * wanted, intent.heading);
  } else if (wanted > 0) {
    const float free =
        crowd_.free_way(from, intent.heading, body.radius + lesser(wanted, 0.06F), wanted, intent.body_index);
    const nav::Walk walk =
        nav::cast(navigator_.terrain(body), {from, body.polygon}, from.ground() + intent.heading * free);
    body.position = walk.end.point;
    body.polygon = walk.end.polygon;
    body.room = 0;
    bumped = walk.blocked || free < wanted;
  }
  body.velocity = (body.position.ground() - from.ground()) * per_dt_;
  body.climb = (body.position.h - from.h) * per_dt_;
  if (!bumped) return;
  body.velocity = {};
  end_order(state_, slot_of(intent.body_index), Order::State::bumped);
}

void Mover::follow_host(BodyIndex body_index, Vec2 wish) {
  Body& body = state_.bodies[body_index];
  Travel& travel = state_.travels[body_index];
  Route& route = route_of(body_index);
  const float rate = per_dt_ / greater(route.move_ticks, 1e-3F);
  body.velocity = limited((body.position.ground() - route.last_position.ground()) * rate, 1e4F);
  body.climb = (body.position.h - route.last_position.h) * rate;
  route.move_ticks = 1;
  route.last_position = body.position;
  travel.set(Travel::hindered, true);
  if (!body.is(Body::steered))
    travel.wish += limited(wish - travel.wish, setup_.kinds[body.kind].body.acceleration * dt_);
  // A wave must be able to end, even if the game lets one of its actors fall out of the level and never fetches it.
  if (body.is(Body::outside) && state_.identities[slot_of(body_index)].spawner != none &&
      setup_.seconds(state_.now() - route.outside_since) > seconds_outside) {
    outbox_->requests.push_back({.slot = slot_of(body_index), .word = word::outside});
  }
}

Vec2 Mover::way_on(const Intent& intent) const {
  const Body& body = state_.bodies[intent.body_index];
  if (state_.orders[intent.body_index].mode != Order::Mode::path) return intent.heading;
  for (const Waypoint& waypoint : route_ahead(state_, slot_of(intent.body_index))) {
    const Vec2 way = waypoint.at - body.position.ground();
    if (length_squared(way) > square(2 * body.radius)) return unit_or(way, intent.heading);
  }
  return intent.heading;
}

bool Mover::turn(const Intent& intent) {
  Body& body = state_.bodies[intent.body_index];
  const Order& order = state_.orders[intent.body_index];
  const Kind& kind = setup_.kinds[body.kind];
  const float speed = length(body.velocity);
  const float brisk = lesser(0.3F, 0.2F * kind.body.speed);
  body.set(Body::moving, speed > (body.is(Body::moving) ? 0.25F * brisk : brisk));
  const Vec2 way = speed > brisk ? body.velocity * (1 / speed) : Vec2{};
  if (speed > brisk) show_direction(body, way);

  const bool had_turned = body.last_facing != body.facing;
  body.last_facing = body.facing;
  if (body.is(Body::view_set)) {
    body.set(Body::view_set, false);
    return true;
  }
  const bool has_order = order.mode != Order::Mode::rest && !body.is(Body::steered);
  Vec2 wanted = dot(way, intent.heading) > 0 && speed > under_way * intent.speed ? way : intent.heading;
  if (has_order && order.look != Order::Look::ahead) {
    const Proxy& watched = proxy_of(state_.exists(order.look_actor) ? order.look_actor : ActorId{});
    const Vec2 place = watched.who != no_body ? watched.at : order.look_at;
    wanted = order.look == Order::Look::at ? unit_or(place - body.position.ground(), body.facing) : body.facing;
  } else if (has_order && order.mode == Order::Mode::ram) {
    wanted = unit_or(goal_of(order) - body.position.ground(), body.facing);
  } else if (wanted != Vec2{} && state_.travels[intent.body_index].is(Travel::in_company | Travel::hindered)) {
    // It weaves through a crowd with its shoulders, and keeps its head half towards its way.
    // A step aside counts for less and less, or its head would jerk each time that the step became one backwards.
    const float weight = lesser(2 * dot(wanted, intent.heading), 1);
    if (!body.is(Body::steered))
      wanted = body.jam > 0 ? way_on(intent) : unit_or(wanted * weight + intent.heading, wanted);
    wanted = eased(body.facing, wanted, dt_);
  }
  if (wanted != Vec2{}) body.facing = turned_towards(body.facing, wanted, kind.turn_step);
  if (!has_order || (order.mode != Order::Mode::turn && order.mode != Order::Mode::ram)) {
    return had_turned || body.facing != body.last_facing;
  }
  if (!body.is(Body::moving)) show_direction(body, body.facing);
  const bool may_end =
      order.mode == Order::Mode::turn && order.status == Order::State::going && (order.flags & Order::endless) == 0;
  if (may_end && body.facing == wanted) end_order(state_, slot_of(intent.body_index), Order::State::arrived);
  return true;
}

}  // namespace skulk::motion
