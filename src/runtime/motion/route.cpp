#include "runtime/motion/route.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/assert.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

/// A path is searched again when its goal has moved by this share of the way that is left.
constexpr float tolerated_drift = 0.2F;
/// How far a body may swing wide of a corner before it would rather slow down, in metres.
constexpr float tolerated_swing = 0.5F;

constexpr std::uint8_t most_lengthenings = 12;

/// How wide a body swings round a corner when others are near: a few radii, but never past the middle of a passage.
float swing_width(const Navigator& navigator, const Body& body, const Waypoint& corner, Vec2 outward) {
  const nav::Terrain terrain = navigator.terrain(body);
  if (corner.polygon >= terrain.mesh->polygon_count()) return 0.01F;
  const Location tip = terrain.mesh->locate(corner.polygon, corner.at);
  const Vec2 far_side = nav::cast(terrain, tip, corner.at + outward * (6 * body.radius)).end.point.ground();
  return 0.01F + 0.5F * distance(far_side, corner.at);
}

/// Keeps as much of `path` as fits. `further` is the way from its end to the goal.
void store_route(const Navigator& navigator, ActorRows own, Vec2 from, std::span<const Waypoint> path, float further,
                 bool ends_at_goal) {
  Travel& travel = own.travel();
  Route& route = own.route();
  // What lies beyond a barrier is planned anew once that is gone.
  const auto barrier = static_cast<std::size_t>(std::ranges::find_if(path, &Waypoint::is_at_barrier) - path.begin());
  // Those who queued at one would go on waiting for each other.
  if (own.body().is(Body::waiting) && route.held == 0 && barrier == path.size() &&
      barrier_ahead(own.state(), own.slot()) != none)
    stop_waiting(own);
  const std::size_t count = std::min<std::size_t>({path.size(), barrier + 2, Route::max_waypoints});
  std::copy_n(path.begin(), count, route.waypoints.begin());
  route.unstored = further;
  for (std::size_t i = count; i < path.size(); ++i) route.unstored += distance(path[i - 1].at, path[i].at);
  travel.count = static_cast<std::uint8_t>(count);
  set_flag(travel, Travel::whole, ends_at_goal && count == path.size());
  aim_at(navigator, own, 0, from);
  // A longer way is no lack of progress, unless that keeps happening.
  if (distance(from, travel.aim) + route.beyond > route.best + 1 && route.lengthened < most_lengthenings) {
    ++route.lengthened;
    route.best = infinity;
  }
}

bool go_straight(const Navigator& navigator, ActorRows own) {
  const Body& body = own.body();
  const Location goal = own.order().goal;
  if (!body.is(Body::ghost)) {
    const Route& route = own.route();
    if (route.blockages != 0 && nav::segment_distance_squared(body.position.ground(), goal.point.ground(),
                                                              route.blockage.ground()) < square(blockage_reach))
      return false;
    const Location from = navigator.footing(own.slot());
    if (!from || !goal || !nav::is_straight(navigator.terrain(body), from, goal)) return false;
  }
  const Waypoint end{goal.point.ground(), goal.polygon};
  set_route(navigator, own, body.position.ground(), {&end, 1});
  own.route().long_search = Route::LongSearch::no;
  return true;
}

}  // namespace

void wake(ActorRows own) {
  Body& body = own.body();
  set_flag(body, Body::cruising, false);
  if (body.is(Body::awake)) return;
  set_flag(body, Body::awake, true);
  body.jam = 0;
  own.route().parting_checks = 0;
  set_flag(own.travel(), Travel::must_avoid, true);
}

bool needs_path(ActorRows own, Route::Need need) {
  Travel& travel = own.travel();
  Route& route = own.route();
  if (route.long_search != Route::LongSearch::no) return false;
  const bool was_queued = travel.is(Travel::queued);
  if (!was_queued || need == Route::Need::path) route.need = need;
  set_flag(travel, Travel::queued, true);
  return !was_queued;
}

bool is_on_a_path(const State& state, Slot slot) {
  const Order& order = state.order(slot);
  return order.mode == Order::Mode::path && order.status == Order::State::going &&
         state.identities[slot].life == Life::alive && !state.body(slot).is(Body::ghost);
}

bool waits_for_path(const State& state, Slot slot) {
  const Travel& travel = state.travel(slot);
  const Body& body = state.body(slot);
  const bool has_asked = travel.is(Travel::queued) || state.routes[slot].long_search != Route::LongSearch::no;
  const bool has_run_out =
      travel.count == 0 || (!has_corner_ahead(travel) && distance(travel.aim, body.position.ground()) < 0.3F);
  return has_asked && has_run_out && body.detail != Body::Detail::asleep && is_on_a_path(state, slot);
}

bool give_order(const Navigator& navigator, ActorRows own, const Order& order) {
  own.order() = order;
  wake(own);
  set_flag(own.body(), Body::busy, true);
  if (order.mode == Order::Mode::turn) return false;
  Travel& travel = own.travel();
  drop_route(travel);
  travel.metres_gained = 0;
  travel.swerve = {1, 0};
  set_flag(travel, Travel::must_avoid, true);
  own.body().jam = 0;
  Route& route = own.route();
  route.blockages = route.barred = route.lengthened = route.careful = 0;
  route.line_walks = route.parting_checks = 0;
  if (route.avoids_links_until <= own.state().now()) route.avoided_links = {};
  route.long_search = Route::LongSearch::no;
  route.best = route.least_rest = infinity;
  route.best_at = own.state().now();
  return order.mode == Order::Mode::path && !go_straight(navigator, own) && needs_path(own);
}

bool shift_goal(const Navigator& navigator, ActorRows own, Location goal) {
  Order& order = own.order();
  Travel& travel = own.travel();
  const bool has_moved = goal.point != order.goal.point;
  order.goal = goal;
  if (order.mode != Order::Mode::path || !has_moved) return false;
  const bool is_near = !has_corner_ahead(travel) || (order.flags & Order::in_the_open) != 0;
  if (is_near && go_straight(navigator, own)) return false;
  Route& route = own.route();
  set_flag(travel, Travel::whole, false);
  const float left = distance(own.body().position.ground(), travel.aim) + route.beyond;
  if (distance(route.planned_goal, goal.point.ground()) <= 0.5F + tolerated_drift * left) return false;
  if (route.least_rest > 0) route.least_rest = infinity;
  route.lengthened = 0;
  route.line_walks = 0;
  return needs_path(own);
}

void set_route(const Navigator& navigator, ActorRows own, Vec2 from, std::span<const Waypoint> path, float rest) {
  Route& route = own.route();
  route.planned_goal = own.order().goal.point.ground();
  route.revision = own.state().world().revision;
  route.disc_count = own.state().world().disc_count;
  route.diverted = 0;
  store_route(navigator, own, from, path, rest, rest == 0);
}

void cut_route(const Navigator& navigator, ActorRows own, Vec2 from, std::size_t kept) {
  const std::span<const Waypoint> ahead = route_ahead(own.state(), own.slot());
  if (kept == 0) return drop_route(own.travel());
  float further = own.route().unstored;
  for (std::size_t i = kept; i < ahead.size(); ++i) further += distance(ahead[i - 1].at, ahead[i].at);
  std::array<Waypoint, Route::max_waypoints> copy;
  std::copy_n(ahead.begin(), kept, copy.begin());
  store_route(navigator, own, from, std::span(copy).first(kept), further, false);
}

void splice_route(const Navigator& navigator, ActorRows own, Vec2 from, std::span<const Waypoint> way,
                  std::size_t passed) {
  SKULK_ASSERT(way.size() <= std::size_t{2} * Route::max_waypoints);
  SKULK_ASSERT(passed <= route_ahead(own.state(), own.slot()).size());
  const std::span<const Waypoint> rest = route_ahead(own.state(), own.slot()).subspan(passed);
  std::array<Waypoint, 3 * Route::max_waypoints> joined;
  auto* end = std::copy(way.begin(), way.end(), joined.data());
  if (!way.empty() && !rest.empty() && way.back().at == rest.front().at) --end;
  end = std::copy(rest.begin(), rest.end(), end);
  store_route(navigator, own, from, {joined.data(), end}, own.route().unstored, own.travel().is(Travel::whole));
}

void aim_at(const Navigator& navigator, ActorRows own, std::uint32_t index, Vec2 from) {
  SKULK_ASSERT(index < Route::max_waypoints);
  Travel& travel = own.travel();
  Route& route = own.route();
  const Order& order = own.order();
  const Waypoint& waypoint = route.waypoints[index];
  const bool has_sequel = index + 1 < travel.count;
  travel.next = static_cast<std::uint8_t>(index);
  travel.aim = waypoint.at;
  travel.onward = {};
  set_flag(own.body(), Body::cruising, false);
  set_flag(travel, Travel::at_link, has_sequel && waypoint.link != none);

  // A rounded corner is several waypoints close together: the turn that counts is to the first one beyond them.
  Vec2 exit = waypoint.at;
  route.beyond = 0;
  for (std::uint32_t i = index + 1; i < travel.count; ++i) {
    if (route.beyond < 1) exit = route.waypoints[i].at;
    route.beyond += distance(route.waypoints[i - 1].at, route.waypoints[i].at);
  }
  route.beyond += route.unstored;
  travel.slack = travel.is(Travel::at_link) ? 0 : greater(route.beyond + order.overrun - order.stop_at, 0);
  if (!has_sequel) {
    if (!travel.is(Travel::whole)) travel.slack = 1;
    return;
  }
  if (travel.is(Travel::at_link)) return;
  if (route.careful > 0) {
    --route.careful;
    travel.slack = 0;
    return;
  }

  const Vec2 in = unit_or(waypoint.at - from, {});
  const Vec2 out = unit_or(route.waypoints[index + 1].at - waypoint.at, {});
  const float turn = cross(in, out);
  if (turn > 1e-3F) travel.onward = out;
  if (turn < -1e-3F) travel.onward = out * -swing_width(navigator, own.body(), waypoint, perpendicular(out));
  travel.slack = overrun_at_turn(in, unit_or(exit - waypoint.at, in), travel.slack);
}

float overrun_at_turn(Vec2 in, Vec2 out, float most) {
  const float sharpness = dot(in, out) > 0 ? square(cross(in, out)) : 1;
  return sharpness * most > tolerated_swing ? tolerated_swing / sharpness : most;
}

void note_idle(ActorRows own) { set_flag(own.body(), Body::busy, false); }

void stop_waiting(ActorRows own) {
  Route& route = own.route();
  if (route.held == 0) route.best_at = own.state().now();
  route.best_place = own.body().position.ground();
  // It may have been pushed anywhere meanwhile.
  route.best = infinity;
  set_flag(own.body(), Body::waiting, false);
  set_flag(own.travel(), Travel::must_check_route, true);
  set_flag(own.travel(), Travel::must_avoid, true);
}

void end_order(ActorRows own, Order::State status) {
  SKULK_ASSERT(status != Order::State::going);
  own.order().status = status;
  set_flag(own.body(), Body::cruising, false);
  set_flag(own.body(), Body::waiting, false);
  set_flag(own.body(), Body::settled,
           status == Order::State::arrived || status == Order::State::crowded || status == Order::State::shut_out);
  own.clock().act_by(own.state().now() + 1);
}

}  // namespace skulk::motion
