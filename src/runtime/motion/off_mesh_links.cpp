#include "runtime/motion/off_mesh_links.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/motion/advance.hpp"
#include "runtime/motion/barriers.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/turning.hpp"
#include "runtime/nav/leaps.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

constexpr float host_landing_distance = 0.3F;
constexpr float host_crossing_seconds = 10;
/// How long a body avoids links after its second failure in a row. Each further one doubles it.
constexpr float first_avoidance_seconds = 4;
constexpr std::uint16_t most_doublings = 5;

struct Arc {
  float height = 0;  ///< At its middle, over the straight line.
  float seconds = 0;
};

/// That of a thrown stone.
Arc arc_of(Point from, Point to) {
  constexpr float gravity = 9.81F;
  const float height = nav::arc_height(from, to);
  return {height, std::sqrt(8 * height / gravity)};
}

bool is_on_arc(const Agent& agent) { return agent.route().link == Waypoint::leap && !agent.kind().body.flies; }

/// A flight goes across at the height of its higher end, as that is the way which was found to be clear.
Point fly_on(Point from, Point to, float metres) {
  const float up = clamp(to.h - from.h, 0, metres);
  const Vec2 across = limited(to.ground() - from.ground(), metres - up);
  const float down = clamp(from.h - to.h, 0, greater(metres - up - length(across), 0));
  return lifted(from.ground() + across, from.h + up - down);
}

/// The game's action that crosses it; `word::empty` if none does, and `none` if there is no such link.
TextId action_of_link(const Agent& agent, std::uint32_t link) {
  const std::vector<TextId>& actions = agent.setup().link_actions;
  if (link < actions.size()) return actions[link];
  if (link == Waypoint::leap) {
    const BodyDef& body = agent.kind().body;
    return body.jumps_by_host && !body.flies && agent.state().world().stand_ins == 0 ? word::jump : word::empty;
  }
  const auto row = std::ranges::lower_bound(agent.state().links, link, {}, &LinkRow::number);
  return row != agent.state().links.end() && row->number == link ? row->action : none;
}

void announce_leap(const Agent& agent) {
  const Route& route = agent.route();
  const Arc arc = arc_of(route.take_off, route.landing.point);
  Outbox& outbox = *agent.context.outbox;
  outbox.arguments.push_back({.name = word::from, .type = ValueType::point, .point = route.take_off});
  outbox.arguments.push_back({.name = word::to, .type = ValueType::point, .point = route.landing.point});
  outbox.arguments.push_back({.name = word::height, .number = arc.height});
  outbox.arguments.push_back({.name = word::seconds, .number = arc.seconds});
  outbox.pending_events.push_back({.type = EventType::jump,
                                   .actor = agent.state().id(agent.slot()),
                                   .amount = arc.seconds,
                                   .at = route.take_off,
                                   .ticket = route.ticket,
                                   .arguments = 4});
}

/// The free place nearest to a link's end, or none.
Location free_landing(const Agent& agent, Location end, bool minds_walkers) {
  constexpr int ring_count = 3;
  const Body& body = agent.body;
  const Vec2 back = unit_or(body.position.ground() - end.point.ground(), {1, 0});
  // The last of its way there must be free too.
  const auto is_free = [&](Point place) {
    const Vec2 way = limited(body.position.ground() - place.ground(), 4 * body.radius);
    bool has_room = true;
    agent.crowd().each_near(place, 5 * body.radius, [&](const Proxy& other) {
      const float radii = body.radius + other.radius;
      if (other.who == agent.index || !(minds_walkers || other.stands())) return;
      const float apart = other.stands() ? nav::segment_distance_squared(place.ground(), place.ground() + way, other.at)
                                         : length_squared(other.at - place.ground());
      if (length_squared(other.at - place.ground()) < radii * radii ||
          (apart < square(0.75F * radii) && length_squared(other.at - body.position.ground()) > radii * radii))
        has_room = false;
    });
    return has_room;
  };
  if (is_free(end.point)) return end;
  for (int ring = 1; ring <= ring_count; ++ring) {
    for (const int eighth : {0, 1, 7, 2, 6, 3, 5, 4}) {
      const Vec2 offset = rotated(back, eight_ways[eighth]) * (1.1F * body.radius * static_cast<float>(1 + ring));
      const Location place = nav::slide(agent.terrain(), end, end.point.ground() + offset).end;
      if (place && is_free(place.point)) return place;
    }
  }
  return {};
}

}  // namespace

void announce_crossing(const State& state, Slot slot, Outbox& outbox) {
  const Route& route = state.routes[slot];
  outbox.arguments.push_back({.name = word::from, .type = ValueType::point, .point = state.body(slot).position});
  outbox.arguments.push_back({.name = word::to, .type = ValueType::point, .point = route.landing.point});
  outbox.pending_events.push_back({.type = EventType::call,
                                   .actor = state.id(slot),
                                   .name = route.link_action,
                                   .ticket = route.ticket,
                                   .arguments = 2});
}

void note_failed_crossing(ActorRows own, const Setup& setup) {
  Route& route = own.route();
  route.link_failures = std::min<std::uint16_t>(route.link_failures, most_doublings + 1) + 1;
  if (route.link_failures < 2) return;
  route.avoided_links.add(route.link);
  route.avoids_links_until =
      later(own.state().now(), setup.ticks(first_avoidance_seconds) << (route.link_failures - 2));
}

void abandon_crossing(ActorRows own) {
  own.route().ticket = 0;
  set_flag(own.travel(), Travel::crossing, false);
  set_flag(own.body(), Body::solid, true);
}

void land(ActorRows own) {
  SKULK_ASSERT(own.travel().is(Travel::crossing));
  Body& body = own.body();
  Route& route = own.route();
  set_flag(own.travel(), Travel::crossing, false);
  set_flag(own.travel(), Travel::must_avoid, true);
  set_flag(body, Body::solid, true);
  if (std::exchange(route.ticket, 0) != 0) route.link_failures = 0;
  route.best_at = own.state().now();
  if (body.is(Body::by_host)) return;
  body.position = route.landing.point;
  body.polygon = route.landing.polygon;
  body.room = 0;
  // If it has landed beside the link's end, it need not go there first.
  Travel& travel = own.travel();
  if (travel.aim == body.position.ground() || travel.is(Travel::at_link) || !has_corner_ahead(travel)) return;
  travel.aim = route.waypoints[travel.next].at = body.position.ground();
  route.waypoints[travel.next].polygon = body.polygon;
}

bool begin_crossing(const Agent& agent) {
  SKULK_ASSERT(has_corner_ahead(agent.travel));
  Body& body = agent.body;
  Travel& travel = agent.travel;
  Route& route = agent.route();
  const std::uint32_t link = route.waypoints[travel.next].link;
  if (route.waypoints[travel.next].is_at_barrier()) {
    if (!stop_at_barrier(agent, link - Waypoint::barrier))
      aim_at(agent.navigator(), agent.own(), travel.next + 1U, travel.aim);
    return true;
  }
  const Waypoint& end = route.waypoints[travel.next + 1U];
  const TextId action = action_of_link(agent, link);
  const nav::Mesh& mesh = agent.navigator().mesh(body.mesh);
  const bool is_sound = action != none && end.polygon < mesh.polygon_count();
  const Location landing = is_sound ? free_landing(agent, mesh.locate(end.polygon, end.at), false) : Location{};
  if (is_sound && !landing) return false;
  aim_at(agent.navigator(), agent.own(), travel.next + 1U, travel.aim);
  if (!is_sound) return true;
  route.landing = landing;
  route.best_at = agent.now();
  set_flag(travel, Travel::crossing, true);
  set_flag(body, Body::solid, false);
  set_flag(body, Body::cruising, false);
  route.take_off = body.position;
  route.link = static_cast<std::uint16_t>(link);
  if (action != word::empty) route.ticket = ++agent.own().brain_state().serial;
  route.link_action = action;
  if (is_on_arc(agent)) announce_leap(agent);
  if (action == word::empty || is_on_arc(agent)) return true;
  if (agent.state().world().stand_ins != 0) {
    agent.own().clock().think_by(agent.now() + 1);
  } else {
    announce_crossing(agent.state(), agent.slot(), *agent.context.outbox);
  }
  return true;
}

void cross_link(const Agent& agent) {
  Body& body = agent.body;
  Route& route = agent.route();
  const Point from = body.position;
  // Someone may have come to the landing place meanwhile.
  const bool is_landing = distance(from, route.landing.point) < 2 * body.radius + agent.order.speed * agent.dt();
  if (!body.is(Body::by_host) && (is_landing || agent.is_due())) {
    if (const Location place = free_landing(agent, route.landing, is_landing || route.ticket != 0))
      route.landing = place;
  }
  const Vec2 heading = unit_or(route.landing.point.ground() - from.ground(), {});
  const bool has_arc = is_on_arc(agent);
  const Arc arc = has_arc ? arc_of(route.take_off, route.landing.point) : Arc{};
  const float span = greater(distance(route.take_off.ground(), route.landing.point.ground()), 0.01F);
  const float pace = has_arc ? span / arc.seconds : greater(agent.order.speed, greater(agent.kind().body.speed, 0.5F));
  const float speed = route.ticket != 0 ? 0 : pace;
  const float left =
      has_arc ? distance(from.ground(), route.landing.point.ground()) : distance(from, route.landing.point);
  if (body.is(Body::by_host)) {
    follow_host(agent, heading * speed);
    const bool is_late =
        agent.setup().seconds(agent.now() - route.best_at) > host_crossing_seconds + left / greater(speed, 0.5F);
    if (route.ticket == 0 && (left < host_landing_distance || is_late)) {
      land(agent.own());
      if (is_late) end_order(agent.own(), Order::State::stuck);
    }
  } else {
    if (route.ticket == 0 && left <= speed * agent.dt()) {
      land(agent.own());
    } else if (route.link == Waypoint::leap && !has_arc) {
      body.position = fly_on(from, route.landing.point, speed * agent.dt());
    } else if (route.ticket == 0) {
      body.position = between(from, route.landing.point, speed * agent.dt() / left);
      if (has_arc && !agent.setup().flat) {
        const float share = clamp(1 - (left - speed * agent.dt()) / span, 0, 1);
        body.position.h = between(route.take_off, route.landing.point, share).h + 4 * arc.height * share * (1 - share);
      }
    }
    body.velocity = (body.position.ground() - from.ground()) * agent.per_dt();
    body.climb = (body.position.h - from.h) * agent.per_dt();
  }
  turn(agent, {heading, speed});
}

}  // namespace skulk::motion
