// Twice a second a body judges whether it is getting anywhere. If not, it looks for another way, and then gives up.
#include <algorithm>

#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// Seconds without getting nearer: to plan round those who stand in the way; to give up on them; to give up alone; and
/// to give up in a crowd of walkers, which tends to clear.
constexpr float detour_seconds = 1.5F;
constexpr float blocked_seconds = 4;
constexpr float stuck_seconds = 8;
constexpr float jammed_seconds = 20;
/// Only the last blockage is remembered, so it could otherwise go between two for ever.
constexpr std::uint32_t most_blockages = 3;
constexpr int most_jam = 10;

}  // namespace

bool Mover::has_advanced(BodyIndex body_index, float left) const {
  const Order& order = state_.orders[body_index];
  const Route& route = route_of(body_index);
  if (left < route.best - lesser(0.2F, 0.1F * order.speed) || (order.flags & Order::endless) != 0) return true;
  // Keeping up with a goal that moves is progress too.
  return (order.flags & Order::shifting) != 0 && distance(goal_of(order), route.best_goal) > 0.3F &&
         distance(state_.bodies[body_index].position.ground(), route.best_place) > lesser(1.5F, order.speed);
}

bool Mover::faces_one_standing(const Intent& intent) {
  const Body& body = state_.bodies[intent.body_index];
  const Vec2 at = body.position.ground();
  find_neighbours(intent.body_index, at + intent.heading * (2 * body.radius), body.radius + 0.3F);
  return std::any_of(neighbours().begin(), neighbours().end(),
                     [this](std::uint32_t i) { return crowd_.proxies()[i].stands(); });
}

bool Mover::faces_oncoming(BodyIndex body_index) const {
  const Travel& travel = state_.travels[body_index];
  const auto is_oncoming = [&](BodyIndex who) {
    if (!crowd_.of(who).is(Body::driven) || !are_opposed(state_.bodies[body_index], crowd_.of(who))) return false;
    // Hunter and hunted do not take turns.
    return state_.body_index_of(state_.perceptions[slot_of(body_index)].target) != who &&
           state_.body_index_of(state_.perceptions[slot_of(who)].target) != body_index;
  };
  return std::any_of(travel.touches.begin(), travel.touches.begin() + travel.touch_count, is_oncoming);
}

bool Mover::may_plan_round(BodyIndex body_index) const {
  const Route& route = route_of(body_index);
  return route.blockages == 0 || (route.blockages < most_blockages &&
                                  distance(route.blockage, state_.bodies[body_index].position) > blockage_reach);
}

void Mover::plan_round(BodyIndex body_index) {
  Route& route = route_of(body_index);
  ++route.blockages;
  route.blockage = state_.bodies[body_index].position;
  ask_for_path(body_index, Route::Need::pass_bodies);
}

void Mover::check_progress(const Intent& intent) {
  const BodyIndex body_index = intent.body_index;
  Body& body = state_.bodies[body_index];
  Travel& travel = state_.travels[body_index];
  const Order& order = state_.orders[body_index];
  Route& route = route_of(body_index);
  const bool is_hindered = travel.is(Travel::hindered);
  const bool is_held_up = is_hindered && travel.metres_gained < 0;
  travel.metres_gained = 0;
  travel.set(Travel::hindered, false);
  if (body.is(Body::waiting)) return;
  if (!body.is(Body::driven) || body.is(Body::steered) || order.status != Order::State::going ||
      waits_for_path(state_, slot_of(body_index))) {
    route.best_at = state_.now();
    return;
  }
  // A chaser that is wedged in a crowd would twitch at each new route.
  const bool is_wedged = (order.flags & Order::shifting) != 0 && body.jam >= 2 && travel.touch_count >= 2;
  const bool rechecks_route = is_held_up && (!is_wedged || state_.now() / (8 * avoidance_mask_ + 8) % 4 == 0);
  if (rechecks_route || body.is(Body::by_host) || (is_hindered && !travel.is(Travel::in_company)))
    travel.set(Travel::scraped, true);

  const Vec2 at = body.position.ground();
  const bool is_on_path = order.mode == Order::Mode::path;
  const float left = is_on_path ? distance(at, travel.aim) + route.beyond : distance(at, goal_of(order));
  if (has_advanced(body_index, left)) {
    route.best = left;
    route.best_at = state_.now();
    route.best_place = at;
    route.best_goal = goal_of(order);
  }
  const float inertia = clamp(4 * order.speed / setup_.kinds[body.kind].body.acceleration, 0, 1000);
  const float waited = setup_.seconds(state_.now() - route.best_at) - inertia;
  const bool is_jammed = is_held_up || (is_hindered && waited > detour_seconds);
  body.jam = static_cast<std::uint8_t>(std::clamp(body.jam + (is_jammed ? 1 : -1), 0, most_jam));
  if (is_on_path) look_along_route(body_index);
  if (is_jammed && is_on_path && faces_oncoming(body_index))
    outbox_->requests.push_back({.type = Request::Type::doorway, .slot = slot_of(body_index)});
  const bool is_stopped = is_jammed || setup_.seconds(state_.now() - route.best_at) > 0;
  const bool faces_standing = is_stopped && faces_one_standing(intent);
  if (faces_standing) ask_for_way(intent, true);
  const bool is_blocked = waited > detour_seconds && faces_standing;
  if (is_blocked && is_on_path && may_plan_round(body_index)) return plan_round(body_index);
  // A way that was planned while it overlapped a disc may have corners inside the disc.
  if (is_blocked && is_on_path && waited > blocked_seconds && route.barred == 0 && crowd_.are_discs(neighbours())) {
    route.barred = 1;
    return ask_for_path(body_index);
  }
  // A queue moves on, and a disc has been planned round.
  const auto is_blocker = [this](std::uint32_t i) {
    const Proxy& other = crowd_.proxies()[i];
    return other.stands() && !other.is_disc() && !other.is(Body::waiting);
  };
  const bool has_company = travel.is(Travel::in_company) || travel.touch_count > 0;
  const bool is_barred = is_blocked && std::any_of(neighbours().begin(), neighbours().end(), is_blocker);
  if (waited > (is_barred ? blocked_seconds : has_company ? jammed_seconds : stuck_seconds))
    end_order(state_, slot_of(body_index), Order::State::stuck);
}

}  // namespace skulk::motion
