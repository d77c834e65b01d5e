// What each order makes a body wish for, and when an order ends.
#include <algorithm>

#include "runtime/motion/detour.hpp"
#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

constexpr float arrival_distance = 0.08F;
/// The same, for a goal at which it need not stop.
constexpr float passing_distance = 0.15F;
/// A body aims this much inside `stop_at`, so that it really gets there.
constexpr float stop_margin = 0.03F;
constexpr float touch_margin = 0.04F;
constexpr float furthest_followed = 3;
/// A walker this near may be why a body has left its line.
constexpr float jostling_gap = 3;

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
  const Proxy& followed = proxy_of(order.follow);
  // Whether it can tell where one has gone that has leapt away is for its action to say.
  const bool is_there = followed.who != no_body && state_.exists(order.follow) &&
                        length_squared(followed.at - order.goal.point.ground()) < square(furthest_followed);
  return is_there ? followed.at : order.goal.point.ground();
}

Intent Mover::steer(BodyIndex body_index) {
  if (state_.bodies[body_index].is(Body::steered)) {
    const Vec2 wish = state_.travels[body_index].wish;
    return {body_index, unit_or(wish, {}), length(wish)};
  }
  const Order& order = state_.orders[body_index];
  if (order.status != Order::State::going || state_.bodies[body_index].detail == Body::Detail::asleep)
    return {body_index};
  switch (order.mode) {
    case Order::Mode::path: return follow_route(body_index);
    case Order::Mode::straight:
    case Order::Mode::leg: return approach(body_index, goal_of(order), 0);
    case Order::Mode::ram: return ram(body_index);
    default: return {body_index};
  }
}

/// For one that is moving away from its corner, as when a wall has thrown it past on the inside.
bool Mover::can_skip_corner(BodyIndex body_index) const {
  const Body& body = state_.bodies[body_index];
  const Travel& travel = state_.travels[body_index];
  const Vec2 next = route_of(body_index).waypoints[travel.next + 1U].at;
  const bool is_past = dot(next - travel.aim, body.position.ground() - travel.aim) > 0;
  if (!is_past || travel.is(Travel::at_link) || body.polygon == none ||
      distance(travel.aim, body.position.ground()) > 1)
    return false;
  return !nav::cast(navigator_.terrain(body), {body.position, body.polygon}, next).blocked;
}

// A corner is behind it once it has swung out so far that it would have to turn the other way, or has reached it.
bool Mover::has_passed_corner(BodyIndex body_index, Vec2 way) const {
  const Body& body = state_.bodies[body_index];
  const Travel& travel = state_.travels[body_index];
  if (cross(way, travel.onward) < 0) return true;
  // Among others, near enough to a link is good enough.
  if (travel.is(Travel::at_link) && body.is(Body::in_line) && length_squared(way) < square(body.radius)) return true;
  if (length_squared(way) >= square(greater(0.1F, state_.orders[body_index].speed * dt_)))
    return dot(way, body.velocity) < 0 && can_skip_corner(body_index);
  if (travel.is(Travel::at_link) || body.polygon == none || length_squared(way) < 1e-6F) return true;
  if (travel.slack == 0 && travel.onward == Vec2{} && length_squared(way) > 1e-4F) return false;
  // Turning a little early, it could pass the corner on its wrong side.
  const Vec2 at = body.position.ground();
  return is_walkable(body_index,
                     at + limited(route_of(body_index).waypoints[travel.next + 1U].at - at, length(way) + 0.05F));
}

Intent Mover::follow_route(BodyIndex body_index) {
  const Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  Travel& travel = state_.travels[body_index];
  if (travel.count == 0) return {body_index};
  const Vec2 at = body.position.ground();
  Vec2 way = travel.aim - at;
  while (has_corner_ahead(travel) && has_passed_corner(body_index, way)) {
    if (travel.is(Travel::at_link)) return {body_index, begin_crossing(body_index) ? Vec2{} : body.facing};
    aim_at(navigator_, slot_of(body_index), travel.next + 1U, travel.aim);
    way = travel.aim - at;
  }
  if (!has_corner_ahead(travel)) {
    if (travel.is(Travel::whole)) return approach(body_index, goal_of(order), 0);
    ask_for_path(body_index);
  }
  const float ahead = length(way);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  // Streams that pass a corner in opposite directions would meet head on at its very tip, so one of them swings wide.
  if (travel.is(Travel::in_company) && dot(way, travel.onward) < 0) way -= perpendicular(travel.onward);
  Intent intent{body_index, unit_or(way, {}), braking_speed(ahead + travel.slack, acceleration, dt_, order.speed)};
  intent.free_run = intent.speed == order.speed ? ahead : 0;
  if (intent.speed * dt_ > ahead && !has_corner_ahead(travel)) intent.speed = ahead * per_dt_;
  if (order.stop_at > 0 && (order.flags & Order::in_the_open) != 0) {
    intent.speed = lesser(intent.speed, approach(body_index, goal_of(order), ahead).speed);
    intent.free_run = 0;
  }
  return intent;
}

Intent Mover::approach(BodyIndex body_index, Vec2 goal, float detour) {
  const Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  const Vec2 way = goal - body.position.ground();
  const float away = length(way);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  // On a detour the goal may be near on the map and yet on another floor.
  if (detour > 0 && std::fabs(order.goal.point.h - body.position.h) > same_floor) return {body_index, {}, order.speed};

  const Vec2 heading = away > 1e-6F ? way * (1 / away) : Vec2{};
  if ((order.flags & Order::endless) != 0) return {body_index, heading, lesser(order.speed, 2 * away)};
  const float close = order.mode == Order::Mode::leg ? 0.01F : arrival_distance;
  const float touching = order.follow ? body.radius + proxy_of(order.follow).radius + arrival_distance : 0;
  const float stop_at = stop_along_ground(body, order, body.is(Body::ghost) ? 0 : touching);
  if (order.overrun > 0 && away <= greater(passing_distance, length(body.velocity) * dt_) &&
      is_level_with_goal(body, order)) {
    end_order(state_, slot_of(body_index), Order::State::arrived);
    return {body_index, unit_or(body.velocity, heading), length(body.velocity)};
  }
  if (away <= greater(stop_at, close)) {
    if (!is_level_with_goal(body, order)) return {body_index, body.facing};
    const bool can_stop = length(body.velocity) <= std::sqrt(0.2F * acceleration) + acceleration * dt_;
    if (stop_at > close || can_stop) {
      end_order(state_, slot_of(body_index), Order::State::arrived);
      return {body_index};
    }
  }
  const float left = away - greater(stop_at - stop_margin, 0);
  // While it drifts sideways, it keeps some of its acceleration for turning.
  const bool drifts = stop_at > 0 && square(cross(heading, body.velocity)) > 0.02F * length_squared(body.velocity);
  float speed = braking_speed(left + order.overrun, drifts ? 0.6F * acceleration : acceleration, dt_, order.speed);
  if (speed < order.speed && order.follow) {
    speed = lesser(speed + greater(dot(proxy_of(order.follow).velocity, heading), 0), order.speed);
  }
  const float closing = speed + length(proxy_of(order.follow).velocity);
  return {body_index, heading, speed, left,
          speed < order.speed ? 0 : (left - speed * speed / (2 * acceleration)) * speed / closing};
}

Intent Mover::ram(BodyIndex body_index) {
  const Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  const Vec2 way = goal_of(order) - body.position.ground();
  const float left = length(way) - order.stop_at;
  if (left <= touch_margin) {
    if (!is_level_with_goal(body, order)) return {body_index, body.facing};
    end_order(state_, slot_of(body_index), Order::State::arrived);
    if (!body.is(Body::by_host)) state_.bodies[body_index].velocity = {};
    return {body_index};
  }
  // Slowing down while it points elsewhere keeps a clumsy turner from orbiting its target.
  const float aligned = greater(dot(body.facing, unit_or(way, body.facing)), 0);
  const float closing = greater(dot(proxy_of(order.follow).velocity, body.facing), 0);
  return {body_index, body.facing,
          lesser(order.speed * aligned * aligned, greater(left, touch_margin) * per_dt_ + closing)};
}

void Mover::ask_for_path(BodyIndex body_index, Route::Need need) {
  if (needs_path(state_, slot_of(body_index), need))
    outbox_->requests.push_back({.type = Request::Type::path, .slot = slot_of(body_index)});
}

bool Mover::is_among_walkers(BodyIndex body_index) {
  const Body& body = state_.bodies[body_index];
  if (!state_.travels[body_index].is(Travel::in_company)) return false;
  find_neighbours(body_index, body.position.ground(), body.radius + jostling_gap);
  return std::any_of(neighbours().begin(), neighbours().end(),
                     [this](std::uint32_t i) { return crowd_.proxies()[i].is(Body::driven); });
}

void Mover::check_route(BodyIndex body_index) {
  Travel& travel = state_.travels[body_index];
  travel.set(Travel::scraped, false);
  const Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  if (order.mode != Order::Mode::path || order.status != Order::State::going || travel.count == 0) return;
  const Location from = navigator_.footing(slot_of(body_index));
  if (!from || body.is(Body::ghost)) return;
  const nav::Terrain terrain = navigator_.terrain(body);
  const auto is_open = [&](Vec2 to) { return distance(nav::cast(terrain, from, to).end.point.ground(), to) < 0.05F; };
  if (is_open(travel.aim)) return;
  // Alone, it can only have swung too wide, and would again.
  const bool is_alone = !body.is(Body::by_host) && !is_among_walkers(body_index);
  // If care has not helped, its line grazes a later corner, and going back to the last would only repeat that.
  const bool has_failed_again = is_alone && route_of(body_index).careful > 0;
  if (is_alone) route_of(body_index).careful = 3;
  // It has been pushed off its line, most often back round the corner that it has just passed.
  if (travel.next > 0 && !has_failed_again) {
    const Waypoint& last = route_of(body_index).waypoints[travel.next - 1U];
    const float back = distance(last.at, from.point.ground());
    if (last.link == none && back > 0.15F && back < 1 + body.radius && is_open(last.at)) {
      return aim_at(navigator_, slot_of(body_index), travel.next - 1U, from.point.ground());
    }
  }
  // The game may have put a body of its own anywhere.
  ask_for_path(body_index, body.is(Body::by_host) ? Route::Need::path : Route::Need::rejoin);
}

void Mover::look_along_route(BodyIndex body_index) {
  const Body& body = state_.bodies[body_index];
  const Travel& travel = state_.travels[body_index];
  const Route& route = route_of(body_index);
  if (travel.count == 0 || travel.is(Travel::queued) || body.is(Body::ghost)) return;
  // It asks for the next stretch a little early, so as not to stop for it.
  const float stored = distance(body.position.ground(), travel.aim) + route.beyond - route.unstored;
  if (route.unstored > 0 && stored < 0.7F * state_.orders[body_index].speed) return ask_for_path(body_index);
  if (state_.discs.empty()) return;
  const Location from = navigator_.footing(slot_of(body_index));
  const float reach = greater(disc_lookahead, state_.orders[body_index].speed);
  if (from &&
      next_disc(navigator_.terrain(body), {from, route_ahead(state_, slot_of(body_index))}, reach).disc != nullptr)
    ask_for_path(body_index, Route::Need::pass_disc);
}

}  // namespace skulk::motion
