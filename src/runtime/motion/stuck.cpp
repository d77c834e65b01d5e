#include "runtime/motion/stuck.hpp"

#include <algorithm>

#include "runtime/motion/barriers.hpp"
#include "runtime/motion/contact.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/neighbours.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/route_check.hpp"
#include "runtime/motion/yielding.hpp"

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

bool has_advanced(const Agent& agent, float left) {
  const Order& order = agent.order;
  const Route& route = agent.route();
  if (left < route.best - lesser(0.2F, 0.1F * order.speed) || (order.flags & Order::endless) != 0) return true;
  // Keeping up with a goal that moves is progress too.
  return (order.flags & Order::moving_goal) != 0 && distance(agent.goal(), route.best_goal) > 0.3F &&
         distance(agent.body.position.ground(), route.best_place) > lesser(1.5F, order.speed);
}

bool faces_oncoming(const Agent& agent) {
  const Travel& travel = agent.travel;
  const auto is_oncoming = [&](BodyIndex who) {
    if (!agent.crowd().of(who).is(Body::driven) || !are_opposed(agent.body, agent.crowd().of(who))) return false;
    // Hunter and hunted do not take turns.
    return agent.state().body_index_of(agent.state().perceptions[agent.slot()].target) != who &&
           agent.state().body_index_of(agent.state().perceptions[agent.state().body_slots[who]].target) != agent.index;
  };
  return std::any_of(travel.touches.begin(), travel.touches.begin() + travel.touch_count, is_oncoming);
}

}  // namespace

bool may_plan_detour(const Agent& agent) {
  const Route& route = agent.route();
  return route.blockages == 0 ||
         (route.blockages < most_blockages && distance(route.blockage, agent.body.position) > blockage_reach);
}

void plan_detour(const Agent& agent) {
  Route& route = agent.route();
  ++route.blockages;
  route.blockage = agent.body.position;
  ask_for_path(agent, Route::Need::pass_bodies);
}

void check_progress(const Agent& agent, const Intent& intent) {
  Body& body = agent.body;
  Travel& travel = agent.travel;
  const Order& order = agent.order;
  Route& route = agent.route();
  const bool is_hindered = travel.is(Travel::hindered);
  const bool is_held_up = is_hindered && travel.metres_gained < 0;
  travel.metres_gained = 0;
  set_flag(travel, Travel::hindered, false);
  if (body.is(Body::waiting)) return;
  if (!body.is(Body::driven) || body.is(Body::steered) || order.status != Order::State::going || order.speed == 0 ||
      waits_for_path(agent.state(), agent.slot())) {
    route.best_at = agent.now();
    return;
  }
  // A chaser that is wedged in a crowd would twitch at each new route.
  const bool is_wedged = (order.flags & Order::moving_goal) != 0 && body.jam >= 2 && travel.touch_count >= 2;
  const bool rechecks_route =
      is_held_up && (!is_wedged || agent.now() / (8 * agent.context.avoidance_mask + 8) % 4 == 0);
  if (rechecks_route || body.is(Body::by_host) || (is_hindered && !travel.is(Travel::has_neighbours)))
    set_flag(travel, Travel::must_check_route, true);

  const Vec2 at = body.position.ground();
  const bool is_on_path = order.mode == Order::Mode::path;
  const float left = is_on_path ? distance(at, travel.aim) + route.beyond : distance(at, agent.goal());
  if (has_advanced(agent, left)) {
    route.best = left;
    route.best_at = agent.now();
    route.best_place = at;
    route.best_goal = agent.goal();
  }
  const float inertia = clamp(4 * order.speed / agent.kind().body.acceleration, 0, 1000);
  const float waited = agent.setup().seconds(agent.now() - route.best_at) - inertia;
  const bool is_jammed = is_held_up || (is_hindered && waited > detour_seconds);
  body.jam = static_cast<std::uint8_t>(std::clamp(body.jam + (is_jammed ? 1 : -1), 0, most_jam));
  if (is_on_path) look_along_route(agent);
  if (is_jammed && is_on_path && faces_oncoming(agent))
    agent.request({.type = Request::Type::doorway, .slot = agent.slot()});
  const bool is_stopped = is_jammed || agent.setup().seconds(agent.now() - route.best_at) > 0;
  NeighbourSearch search;
  const ProxyList neighbours =
      is_stopped ? search.find(agent, at + intent.heading * (2 * body.radius), body.radius + 0.3F) : ProxyList();
  const bool faces_standing =
      std::any_of(neighbours.begin(), neighbours.end(), [](const Proxy& other) { return other.stands(); });
  if (faces_standing) ask_for_way(agent, neighbours, intent, true);
  // Whoever works at a barrier is opening the way.
  const bool queues_at_barrier = std::any_of(neighbours.begin(), neighbours.end(), [&](const Proxy& other) {
    return other.stands() && is_before_at_barrier(agent, other);
  });
  const bool is_blocked = waited > detour_seconds && faces_standing && !queues_at_barrier;
  if (is_blocked && is_on_path && may_plan_detour(agent)) return plan_detour(agent);
  // A way that was planned while it overlapped a disc may have corners inside the disc.
  if (is_blocked && is_on_path && waited > blocked_seconds && route.barred == 0 && neighbours.are_discs()) {
    route.barred = 1;
    return ask_for_path(agent);
  }
  // A queue moves on, and a disc has been planned round.
  const auto is_blocker = [](const Proxy& other) {
    return other.stands() && !other.is_disc() && !other.is(Body::waiting);
  };
  const bool has_company = travel.is(Travel::has_neighbours) || travel.touch_count > 0;
  const bool is_barred = is_blocked && std::any_of(neighbours.begin(), neighbours.end(), is_blocker);
  if (waited > (is_barred ? blocked_seconds : has_company ? jammed_seconds : stuck_seconds))
    end_order(agent.own(), Order::State::stuck);
}

}  // namespace skulk::motion
