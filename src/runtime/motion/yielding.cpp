#include "runtime/motion/yielding.hpp"

#include "runtime/motion/barriers.hpp"
#include "runtime/motion/contact.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/neighbours.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/waiting.hpp"

namespace skulk::motion {
namespace {

/// It goes back to its post this long after the last walker has passed, and gives that up after the second.
constexpr float lingering_seconds = 1;
constexpr float returning_seconds = 6;
/// It goes no more radii from its post than this for want of room. In a longer passage, walkers squeeze past it.
constexpr float furthest_step = 5;
/// A large body that something else holds up needs no more room than this.
constexpr float stalled_gap = 0.05F;
/// It does not dodge towards another walker who is this near.
constexpr float hemming_gap = 0.3F;

template <class Any>
bool is_stalled(const Any& body) {
  return body.jam > 0 && length_squared(body.velocity) < square(0.3F);
}

struct Dodge {
  Vec2 way;  ///< Zero if no walker is near.
  bool has_room = true;
};

/// Out of the nearest walker's way.
Dodge dodge(const Agent& agent, ProxyList neighbours) {
  const Body& body = agent.body;
  const Vec2 at = body.position.ground();
  const Proxy& self = agent.crowd().of(agent.index);
  const Proxy* nearest = nullptr;
  float least_gap = dodging_gap;
  for (const Proxy& other : neighbours) {
    if (!other.is(Body::driven) || other.is(Body::steered)) continue;
    const Vec2 offset = at - other.at;
    const Vec2 way = eight_ways[other.heading8 & 7];
    const float radii = body.radius + other.radius;
    const float gap = length(offset) - radii;
    if (gap >= least_gap || dot(offset, way) <= 0 || std::fabs(cross(way, offset)) >= 1.1F * radii) continue;
    const bool is_larger = outweighs(other, self);
    if (is_larger ? gap > stalled_gap && is_stalled(other)
                  : agent.route().held == 0 &&
                        (is_before_at_goal(agent.context, other.who, self) || queues_at_barrier(agent)))
      continue;
    nearest = &other;
    least_gap = gap;
  }
  if (nearest == nullptr) return {};
  const Vec2 way = eight_ways[nearest->heading8 & 7];
  const float aside = cross(way, at - nearest->at);
  const float radii = body.radius + nearest->radius;
  const Route& route = agent.route();
  // The walker's heading is only known roughly, so it keeps to the side that it has chosen.
  const float chosen = std::copysign(1.0F, aside + cross(way, unit_or(route.step, {})) * (0.8F * radii));
  const auto outward_at = [&](Location from) {
    for (const float side : {chosen, -chosen}) {
      const Vec2 outward = perpendicular(way) * side;
      const Vec2 clear = from.point.ground() + outward * greater(radii - side * aside, 0.1F);
      if (!nav::cast(agent.terrain(), from, clear).blocked) return outward;
    }
    return Vec2{};
  };
  const Location here = agent.footing();
  if (const Vec2 outward = outward_at(here); outward != Vec2{} && !lets_pass(body))
    return {unit_or(outward + way * 0.4F, way)};
  // With no room beside it, it goes ahead to where there is some, as out of a door.
  const Location ahead =
      nav::slide(agent.terrain(), here, at + way * (furthest_step * body.radius - dot(at - route.post, way))).end;
  if (route.held != 0 || (outward_at(ahead) != Vec2{} && !lets_pass(body))) return {way};
  return {perpendicular(way) * (0.3F * chosen), false};
}

}  // namespace

void begin_yielding(ActorRows own, const Setup& setup) {
  Body& body = own.body();
  Route& route = own.route();
  if (body.is(Body::driven) || !body.is(Body::solid) || route.held != 0) return;
  route.yields_until = std::max(route.yields_until, later(own.state().now(), setup.ticks(lingering_seconds)));
  if (body.is(Body::yielding)) return;
  route.post = body.position.ground();
  route.step = {};
  wake(own);
  set_flag(body, Body::yielding, true);
  body.jam = 0;
  route.parting_checks = 0;
  set_flag(own.travel(), Travel::must_avoid, true);
}

void ask_for_way(const Agent& agent, ProxyList neighbours, const Intent& intent, bool of_allies) {
  const Body& body = agent.body;
  const BodyIndex followed = agent.state().body_index_of(agent.order.follow);
  for (const Proxy& other : neighbours) {
    if (!other.stands() || !other.can_be_moved() || other.who == followed) continue;
    const Vec2 offset = other.at - body.position.ground();
    const float ahead = dot(offset, intent.heading);
    const float radii = body.radius + other.radius;
    if (ahead <= 0 || ahead > intent.left + radii || std::fabs(cross(offset, intent.heading)) > radii) continue;
    const auto is_ally = [&] {
      return agent.setup().kinds[agent.state().bodies[other.who].kind].team_index == agent.kind().team_index;
    };
    if (body.is(Body::yielding) && other.radius >= outweighing * body.radius) continue;
    const bool needs_room = !is_stalled(body) || length(offset) < radii + stalled_gap;
    if ((outweighs(body, other) && needs_room) || (of_allies && !outweighs(body, other) && is_ally() &&
                                                   (body.is(Body::yielding) || !has_place_before(agent, other))))
      agent.request({.type = Request::Type::make_way, .slot = agent.state().body_slots[other.who]});
  }
}

void update_yielding(const Agent& agent, ProxyList neighbours) {
  Body& body = agent.body;
  Route& route = agent.route();
  const BodyDef& def = agent.kind().body;
  const Tick now = agent.now();
  const Dodge move = dodge(agent, neighbours);
  // Once it lets a walker pass, it does so until they have parted.
  const auto is_passing = [&](const Proxy& other) {
    return other.is(Body::driven) && distance(other.at, body.position.ground()) < body.radius + other.radius;
  };
  const bool is_passed = lets_pass(body) && std::any_of(neighbours.begin(), neighbours.end(), is_passing);
  body.jam = !move.has_room || is_passed ? 1 : 0;
  if (is_passed) route.yields_until = later(now, agent.setup().ticks(lingering_seconds));
  // Between two walkers, it would run from each to the other.
  const auto is_ahead = [&](const Proxy& other) {
    const Vec2 offset = other.at - body.position.ground();
    const float radii = body.radius + other.radius;
    return other.is(Body::driven) && dot(move.way, offset) > 0.5F * radii && length(offset) < radii + hemming_gap;
  };
  const bool is_hemmed_in = route.held == 0 && std::any_of(neighbours.begin(), neighbours.end(), is_ahead);
  route.step = is_hemmed_in ? Vec2{} : move.way * def.speed;
  if (route.held == 0 && route.step != Vec2{}) {
    route.yields_until = later(now, agent.setup().ticks(lingering_seconds));
    // Those in its own way must move too.
    ask_for_way(agent, neighbours, {unit_or(route.step, {})}, true);
  }
  if (now < route.yields_until) return;

  const Vec2 back = route.post - body.position.ground();
  const float away = length(back);
  const bool returns = !body.is(Body::waiting) && route.held == 0 && away > 0.03F &&
                       agent.setup().seconds(now - route.yields_until) < returning_seconds;
  if (returns) {
    const float pace = lesser(lesser(0.5F * def.speed, std::sqrt(def.acceleration * away)),
                              0.5F * away / agent.context.avoidance_interval);
    route.step = agent.crowd().has_room(lifted(route.post, body.position.h), 0.9F * body.radius, agent.index)
                     ? back * (pace / away)
                     : Vec2{};
    return;
  }
  set_flag(body, Body::yielding, false);
  if (route.held != 0) stop_waiting(agent.own());
  route.held = 0;
}

}  // namespace skulk::motion
