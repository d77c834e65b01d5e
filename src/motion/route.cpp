#include "motion/route.hpp"

#include <algorithm>
#include <array>

#include "nav/plane.hpp"

namespace skulk::motion {
namespace {

/// A path is searched again when its goal has moved by this share of the way that is left.
constexpr float tolerated_drift = 0.2F;
/// How far a body may swing wide of a corner before it would rather slow down, in metres.
constexpr float tolerated_swing = 0.5F;
/// One that has strayed comes back at least this many metres past the corner that it was making for, so that it may
/// leave that corner out.
constexpr float rejoining_distance = 6;

/// How wide a body swings round a corner when others are near: a few radii, but never past the middle of a passage.
float outer_lane(const Navigator& navigator, const Body& body, const Waypoint& corner, Vec2 outward) {
  const nav::Terrain terrain = navigator.terrain(body);
  if (corner.polygon >= terrain.mesh->polygon_count()) return 0.01F;
  const Location tip = terrain.mesh->locate(corner.polygon, corner.at);
  const Vec2 far_side = nav::cast(terrain, tip, corner.at + outward * (6 * body.radius)).end.point.ground();
  return 0.01F + 0.5F * distance(far_side, corner.at);
}

/// Keeps as much of `path` as fits. `further` is the way from its end to the goal.
void store_route(const Navigator& navigator, Slot slot, Vec2 from, std::span<const Waypoint> path, float further,
                 bool ends_at_goal) {
  Travel& travel = navigator.state.travel(slot);
  Route& route = navigator.state.routes[slot];
  const std::size_t count = std::min<std::size_t>(path.size(), Route::max_waypoints);
  std::copy_n(path.begin(), count, route.waypoints.begin());
  route.unstored = further;
  for (std::size_t i = count; i < path.size(); ++i) route.unstored += distance(path[i - 1].at, path[i].at);
  travel.count = static_cast<std::uint8_t>(count);
  travel.set(Travel::whole, ends_at_goal && count == path.size());
  aim_at(navigator, slot, 0, from);
}

bool go_straight(const Navigator& navigator, Slot slot) {
  State& state = navigator.state;
  const Body& body = state.body(slot);
  const Location goal = state.order(slot).goal;
  if (!body.is(Body::ghost)) {
    const Route& route = state.routes[slot];
    if (route.plugged != 0 && nav::segment_distance_squared(body.position.ground(), goal.point.ground(),
                                                            route.plug.ground()) < square(plug_reach))
      return false;
    const Location from = navigator.footing(slot);
    if (!from || !goal || !nav::is_straight(navigator.terrain(body), from, goal)) return false;
  }
  const Waypoint end{goal.point.ground(), goal.polygon};
  set_route(navigator, slot, body.position.ground(), {&end, 1});
  return true;
}

}  // namespace

void wake(State& state, Slot slot) {
  Body& body = state.body(slot);
  body.set(Body::cruising, false);
  if (body.is(Body::awake)) return;
  body.set(Body::awake, true);
  body.jam = 0;
  state.travel(slot).set(Travel::unaware, true);
}

bool needs_path(State& state, Slot slot) {
  Travel& travel = state.travel(slot);
  state.routes[slot].strayed = 0;
  const bool was_queued = travel.is(Travel::queued);
  travel.set(Travel::queued, true);
  return !was_queued;
}

bool give_order(const Navigator& navigator, Slot slot, const Order& order) {
  State& state = navigator.state;
  state.order(slot) = order;
  wake(state, slot);
  if (order.mode == Order::Mode::turn) return false;
  Travel& travel = state.travel(slot);
  travel.count = 0;
  travel.next = 0;
  travel.headway = 0;
  travel.swerve = {1, 0};
  travel.set(Travel::unaware, true);
  state.body(slot).jam = 0;
  state.routes[slot].plugged = 0;
  state.routes[slot].best = infinity;
  state.routes[slot].best_at = state.now();
  return order.mode == Order::Mode::path && !go_straight(navigator, slot) && needs_path(state, slot);
}

bool shift_goal(const Navigator& navigator, Slot slot, Location goal) {
  State& state = navigator.state;
  Order& order = state.order(slot);
  Travel& travel = state.travel(slot);
  const bool has_moved = goal.point != order.goal.point;
  order.goal = goal;
  if (order.mode != Order::Mode::path || !has_moved) return false;
  const bool is_near = !has_corner_ahead(travel) || (order.flags & Order::in_the_open) != 0;
  if (is_near && go_straight(navigator, slot)) return false;
  const Route& route = state.routes[slot];
  travel.set(Travel::whole, false);
  const float left = distance(state.body(slot).position.ground(), travel.aim) + route.beyond;
  return distance(route.planned_goal, goal.point.ground()) > 0.5F + tolerated_drift * left && needs_path(state, slot);
}

void set_route(const Navigator& navigator, Slot slot, Vec2 from, std::span<const Waypoint> path) {
  navigator.state.routes[slot].planned_goal = navigator.state.order(slot).goal.point.ground();
  store_route(navigator, slot, from, path, 0, true);
}

std::uint32_t rejoining_point(const State& state, Slot slot) {
  const Travel& travel = state.travel(slot);
  const auto& waypoints = state.routes[slot].waypoints;
  float past = 0;
  for (std::uint32_t i = travel.next; i + 1 < travel.count; ++i) {
    if (past >= rejoining_distance || waypoints[i].link != none) return i;
    past += distance(waypoints[i].at, waypoints[i + 1].at);
  }
  return none;
}

void mend_route(const Navigator& navigator, Slot slot, Vec2 from, std::span<const Waypoint> way, std::uint32_t index) {
  const Travel& travel = navigator.state.travel(slot);
  const Route& route = navigator.state.routes[slot];
  std::array<Waypoint, 2 * Route::max_waypoints> joined;
  const auto rest = std::copy(way.begin(), way.end() - 1, joined.begin());
  const auto end = std::copy(route.waypoints.begin() + index, route.waypoints.begin() + travel.count, rest);
  store_route(navigator, slot, from, {joined.begin(), end}, route.unstored, travel.is(Travel::whole));
}

void aim_at(const Navigator& navigator, Slot slot, std::uint32_t index, Vec2 from) {
  State& state = navigator.state;
  Travel& travel = state.travel(slot);
  Route& route = state.routes[slot];
  const Waypoint& waypoint = route.waypoints[index];
  const bool has_sequel = index + 1 < travel.count;
  travel.next = static_cast<std::uint8_t>(index);
  travel.aim = waypoint.at;
  travel.onward = {};
  state.body(slot).set(Body::cruising, false);
  travel.set(Travel::at_link, has_sequel && waypoint.link != none);

  // A rounded corner is several waypoints close together: the turn that counts is to the first one beyond them.
  Vec2 exit = waypoint.at;
  route.beyond = 0;
  for (std::uint32_t i = index + 1; i < travel.count; ++i) {
    if (route.beyond < 1) exit = route.waypoints[i].at;
    route.beyond += distance(route.waypoints[i - 1].at, route.waypoints[i].at);
  }
  route.beyond += route.unstored;
  travel.slack = travel.is(Travel::at_link) ? 0 : greater(route.beyond - state.order(slot).stop_at, 0);
  if (!has_sequel) {
    if (!travel.is(Travel::whole)) travel.slack = 1;
    return;
  }
  if (travel.is(Travel::at_link)) return;

  const Vec2 in = unit_or(waypoint.at - from, {});
  const Vec2 out = unit_or(route.waypoints[index + 1].at - waypoint.at, {});
  const float turn = cross(in, out);
  if (turn > 1e-3F) travel.onward = out;
  if (turn < -1e-3F) travel.onward = out * -outer_lane(navigator, state.body(slot), waypoint, perpendicular(out));
  const Vec2 away = unit_or(exit - waypoint.at, in);
  const float sharpness = dot(in, away) > 0 ? square(cross(in, away)) : 1;
  if (sharpness * travel.slack > tolerated_swing) travel.slack = tolerated_swing / sharpness;
}

void end_order(State& state, Slot slot, Order::State status) {
  state.order(slot).status = status;
  state.body(slot).set(Body::cruising, false);
  state.body(slot).set(Body::settled, status == Order::State::arrived || status == Order::State::crowded);
  state.clocks[slot].act_by(state.now() + 1);
}

}  // namespace skulk::motion
