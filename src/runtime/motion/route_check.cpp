#include "runtime/motion/route_check.hpp"

#include "runtime/motion/detour.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/neighbours.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// A walker this near may be why a body has left its line.
constexpr float jostling_gap = 3;

bool is_among_walkers(const Agent& agent) {
  const Body& body = agent.body;
  if (!agent.travel.is(Travel::has_neighbours)) return false;
  NeighbourSearch search;
  const ProxyList neighbours = search.find(agent, body.position.ground(), body.radius + jostling_gap);
  return std::any_of(neighbours.begin(), neighbours.end(), [](const Proxy& other) { return other.is(Body::driven); });
}

}  // namespace

void ask_for_path(const Agent& agent, Route::Need need) {
  if (needs_path(agent.own(), need)) agent.request({.type = Request::Type::path, .slot = agent.slot()});
}

void check_route(const Agent& agent) {
  Travel& travel = agent.travel;
  set_flag(travel, Travel::must_check_route, false);
  const Body& body = agent.body;
  const Order& order = agent.order;
  if (order.mode != Order::Mode::path || order.status != Order::State::going || travel.count == 0) return;
  const Location from = agent.footing();
  if (!from || body.is(Body::ghost)) return;
  const nav::Terrain terrain = agent.terrain();
  const auto is_open = [&](Vec2 to) { return distance(nav::cast(terrain, from, to).end.point.ground(), to) < 0.05F; };
  if (is_open(travel.aim)) return;
  // Alone, it can only have swung too wide, and would again.
  const bool is_alone = !body.is(Body::by_host) && !is_among_walkers(agent);
  // If care has not helped, its line grazes a later corner, and going back to the last would only repeat that.
  const bool has_failed_again = is_alone && agent.route().careful > 0;
  if (is_alone) agent.route().careful = 3;
  // It has been pushed off its line, most often back round the corner that it has just passed.
  if (travel.next > 0 && !has_failed_again) {
    const Waypoint& last = agent.route().waypoints[travel.next - 1U];
    const float back = distance(last.at, from.point.ground());
    if (last.link == none && back > 0.15F && back < 1 + body.radius && is_open(last.at)) {
      return aim_at(agent.navigator(), agent.own(), travel.next - 1U, from.point.ground());
    }
  }
  // The game may have put a body of its own anywhere.
  ask_for_path(agent, body.is(Body::by_host) ? Route::Need::path : Route::Need::rejoin);
}

void look_along_route(const Agent& agent) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  const Route& route = agent.route();
  if (travel.count == 0 || travel.is(Travel::queued) || body.is(Body::ghost)) return;
  // It asks for the next stretch a little early, so as not to stop for it.
  const float stored = distance(body.position.ground(), travel.aim) + route.beyond - route.unstored;
  if (route.unstored > 0 && barrier_ahead(agent.state(), agent.slot()) == none && stored < 0.7F * agent.order.speed)
    return ask_for_path(agent);
  if (agent.state().discs.empty()) return;
  const Location from = agent.footing();
  const float reach = greater(disc_lookahead, agent.order.speed);
  if (from && next_disc(agent.terrain(), {from, route_ahead(agent.state(), agent.slot())}, reach).disc != nullptr)
    ask_for_path(agent, Route::Need::pass_disc);
}

}  // namespace skulk::motion
