// What each order makes a body wish for, and when an order ends.
#include "motion/detour.hpp"
#include "motion/mover.hpp"
#include "motion/route.hpp"

namespace skulk::motion {
namespace {

constexpr float arrival_distance = 0.08F;
/// The same, for a goal at which it need not stop.
constexpr float passing_distance = 0.15F;
/// A body aims this much inside `stop_at`, so that it really gets there.
constexpr float stop_margin = 0.03F;
constexpr float touch_margin = 0.04F;
constexpr float furthest_followed = 3;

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

}  // namespace

Vec2 Mover::goal_of(const Order& order) const {
  const Blip& followed = blip_of(order.follow);
  // Whether it can tell where one has gone that has leapt away is for its action to say.
  const bool is_there = followed.who != no_seat && state_.exists(order.follow) &&
                        length_squared(followed.at - order.goal.point.ground()) < square(furthest_followed);
  return is_there ? followed.at : order.goal.point.ground();
}

Intent Mover::steer(Seat seat) {
  if (state_.bodies[seat].is(Body::steered)) {
    const Vec2 wish = state_.travels[seat].wish;
    return {seat, unit_or(wish, {}), length(wish)};
  }
  const Order& order = state_.orders[seat];
  if (order.status != Order::State::going || state_.bodies[seat].detail == Body::Detail::asleep) return {seat};
  switch (order.mode) {
    case Order::Mode::path: return follow_route(seat);
    case Order::Mode::straight:
    case Order::Mode::leg: return approach(seat, goal_of(order), 0);
    case Order::Mode::ram: return ram(seat);
    default: return {seat};
  }
}

/// For one that is moving away from its corner, as when a wall has thrown it past on the inside.
bool Mover::can_skip_corner(Seat seat) const {
  const Body& body = state_.bodies[seat];
  const Travel& travel = state_.travels[seat];
  const Vec2 next = route_of(seat).waypoints[travel.next + 1U].at;
  const bool is_past = dot(next - travel.aim, body.position.ground() - travel.aim) > 0;
  if (!is_past || travel.is(Travel::at_link) || body.polygon == none ||
      distance(travel.aim, body.position.ground()) > 1)
    return false;
  return !nav::cast(navigator_.terrain(body), {body.position, body.polygon}, next).blocked;
}

// A corner is behind it once it has swung out so far that it would have to turn the other way, or has reached it.
bool Mover::has_passed_corner(Seat seat, Vec2 way) const {
  const Body& body = state_.bodies[seat];
  const Travel& travel = state_.travels[seat];
  if (cross(way, travel.onward) < 0) return true;
  // Among others, near enough to a link is good enough.
  if (travel.is(Travel::at_link) && body.is(Body::in_line) && length_squared(way) < square(body.radius)) return true;
  if (length_squared(way) >= square(greater(0.1F, state_.orders[seat].speed * dt_)))
    return dot(way, body.velocity) < 0 && can_skip_corner(seat);
  if (travel.is(Travel::at_link) || body.polygon == none || length_squared(way) < 1e-6F) return true;
  if (travel.slack == 0 && travel.onward == Vec2{} && length_squared(way) > 1e-4F) return false;
  // Turning a little early, it could pass the corner on its wrong side.
  const Vec2 at = body.position.ground();
  return is_walkable(seat, at + limited(route_of(seat).waypoints[travel.next + 1U].at - at, length(way) + 0.05F));
}

Intent Mover::follow_route(Seat seat) {
  const Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  Travel& travel = state_.travels[seat];
  if (travel.count == 0) return {seat};
  const Vec2 at = body.position.ground();
  Vec2 way = travel.aim - at;
  while (has_corner_ahead(travel) && has_passed_corner(seat, way)) {
    if (travel.is(Travel::at_link)) return {seat, begin_crossing(seat) ? Vec2{} : body.facing};
    aim_at(navigator_, slot_of(seat), travel.next + 1U, travel.aim);
    way = travel.aim - at;
  }
  if (!has_corner_ahead(travel)) {
    if (travel.is(Travel::whole)) return approach(seat, goal_of(order), 0);
    ask_for_path(seat);
  }
  const float ahead = length(way);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  // Streams that pass a corner in opposite directions would meet head on at its very tip, so one of them swings wide.
  if (travel.is(Travel::in_company) && dot(way, travel.onward) < 0) way -= perpendicular(travel.onward);
  Intent intent{seat, unit_or(way, {}), braking_speed(ahead + travel.slack, acceleration, dt_, order.speed)};
  intent.free_run = intent.speed == order.speed ? ahead : 0;
  if (intent.speed * dt_ > ahead && !has_corner_ahead(travel)) intent.speed = ahead * per_dt_;
  if (order.stop_at > 0 && (order.flags & Order::in_the_open) != 0) {
    intent.speed = lesser(intent.speed, approach(seat, goal_of(order), ahead).speed);
    intent.free_run = 0;
  }
  return intent;
}

Intent Mover::approach(Seat seat, Vec2 goal, float detour) {
  const Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  const Vec2 way = goal - body.position.ground();
  const float away = length(way);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  // On a detour the goal may be near on the map and yet on another floor.
  if (detour > 0 && std::fabs(order.goal.point.h - body.position.h) > same_floor) return {seat, {}, order.speed};

  const Vec2 heading = away > 1e-6F ? way * (1 / away) : Vec2{};
  if ((order.flags & Order::endless) != 0) return {seat, heading, lesser(order.speed, 2 * away)};
  const float close = order.mode == Order::Mode::leg ? 0.01F : arrival_distance;
  const float touching = order.follow ? body.radius + blip_of(order.follow).radius + arrival_distance : 0;
  const float stop_at = stop_along_ground(body, order, body.is(Body::ghost) ? 0 : touching);
  if (order.overrun > 0 && away <= greater(passing_distance, length(body.velocity) * dt_) &&
      is_level_with_goal(body, order)) {
    end_order(state_, slot_of(seat), Order::State::arrived);
    return {seat, unit_or(body.velocity, heading), length(body.velocity)};
  }
  if (away <= greater(stop_at, close)) {
    if (!is_level_with_goal(body, order)) return {seat, body.facing};
    const bool can_stop = length(body.velocity) <= std::sqrt(0.2F * acceleration) + acceleration * dt_;
    if (stop_at > close || can_stop) {
      end_order(state_, slot_of(seat), Order::State::arrived);
      return {seat};
    }
  }
  const float left = away - greater(stop_at - stop_margin, 0);
  // While it drifts sideways, it keeps some of its acceleration for turning.
  const bool drifts = stop_at > 0 && square(cross(heading, body.velocity)) > 0.02F * length_squared(body.velocity);
  float speed = braking_speed(left + order.overrun, drifts ? 0.6F * acceleration : acceleration, dt_, order.speed);
  if (speed < order.speed && order.follow) {
    speed = lesser(speed + greater(dot(blip_of(order.follow).velocity, heading), 0), order.speed);
  }
  const float closing = speed + length(blip_of(order.follow).velocity);
  return {seat, heading, speed, left,
          speed < order.speed ? 0 : (left - speed * speed / (2 * acceleration)) * speed / closing};
}

Intent Mover::ram(Seat seat) {
  const Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  const Vec2 way = goal_of(order) - body.position.ground();
  const float left = length(way) - order.stop_at;
  if (left <= touch_margin) {
    if (!is_level_with_goal(body, order)) return {seat, body.facing};
    end_order(state_, slot_of(seat), Order::State::arrived);
    if (!body.is(Body::by_host)) state_.bodies[seat].velocity = {};
    return {seat};
  }
  // Slowing down while it points elsewhere keeps a clumsy turner from orbiting its target.
  const float aligned = greater(dot(body.facing, unit_or(way, body.facing)), 0);
  const float closing = greater(dot(blip_of(order.follow).velocity, body.facing), 0);
  return {seat, body.facing, lesser(order.speed * aligned * aligned, greater(left, touch_margin) * per_dt_ + closing)};
}

void Mover::ask_for_path(Seat seat, Route::Need need) {
  if (needs_path(state_, slot_of(seat), need))
    outbox_->requests.push_back({.type = Request::Type::path, .slot = slot_of(seat)});
}

void Mover::check_route(Seat seat) {
  Travel& travel = state_.travels[seat];
  travel.set(Travel::scraped, false);
  const Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  if (order.mode != Order::Mode::path || order.status != Order::State::going || travel.count == 0) return;
  const Location from = navigator_.footing(slot_of(seat));
  if (!from || body.is(Body::ghost)) return;
  const nav::Terrain terrain = navigator_.terrain(body);
  const auto is_open = [&](Vec2 to) { return distance(nav::cast(terrain, from, to).end.point.ground(), to) < 0.05F; };
  if (is_open(travel.aim)) return;
  // Alone, it can only have swung too wide, and would again.
  if (!travel.is(Travel::in_company) && !body.is(Body::by_host)) route_of(seat).careful = 3;
  // It has been pushed off its line, most often back round the corner that it has just passed.
  if (travel.next > 0) {
    const Waypoint& last = route_of(seat).waypoints[travel.next - 1U];
    const float back = distance(last.at, from.point.ground());
    if (last.link == none && back > 0.15F && back < 1 + body.radius && is_open(last.at)) {
      return aim_at(navigator_, slot_of(seat), travel.next - 1U, from.point.ground());
    }
  }
  // The game may have put a body of its own anywhere.
  ask_for_path(seat, body.is(Body::by_host) ? Route::Need::path : Route::Need::rejoin);
}

void Mover::look_along_route(Seat seat) {
  const Body& body = state_.bodies[seat];
  const Travel& travel = state_.travels[seat];
  const Route& route = route_of(seat);
  if (travel.count == 0 || travel.is(Travel::queued) || body.is(Body::ghost)) return;
  // It asks for the next stretch a little early, so as not to stop for it.
  const float stored = distance(body.position.ground(), travel.aim) + route.beyond - route.unstored;
  if (route.unstored > 0 && stored < 0.7F * state_.orders[seat].speed) return ask_for_path(seat);
  if (state_.discs.empty()) return;
  const Location from = navigator_.footing(slot_of(seat));
  const float reach = greater(disc_lookahead, state_.orders[seat].speed);
  if (from && next_disc(navigator_.terrain(body), {from, route_ahead(state_, slot_of(seat))}, reach).disc != nullptr)
    ask_for_path(seat, Route::Need::pass_disc);
}

}  // namespace skulk::motion
