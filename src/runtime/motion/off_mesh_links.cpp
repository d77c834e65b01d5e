// Crossing a link. Once begun, a crossing is carried through, whatever the brain does meanwhile.
#include <utility>

#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

constexpr float host_landing_distance = 0.3F;
constexpr float host_crossing_seconds = 10;
/// How long a body avoids links after its second failure in a row. Each further one doubles it.
constexpr float first_avoidance_seconds = 4;
constexpr std::uint16_t most_doublings = 5;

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

void note_failed_crossing(State& state, const Setup& setup, Slot slot) {
  Route& route = state.routes[slot];
  route.link_failures = std::min<std::uint16_t>(route.link_failures, most_doublings + 1) + 1;
  if (route.link_failures < 2) return;
  route.avoided_links.add(route.link);
  route.avoids_links_until = later(state.now(), setup.ticks(first_avoidance_seconds) << (route.link_failures - 2));
}

void land(State& state, Slot slot) {
  Body& body = state.body(slot);
  Route& route = state.routes[slot];
  state.travel(slot).set(Travel::crossing, false);
  state.travel(slot).set(Travel::unaware, true);
  body.set(Body::solid, true);
  if (std::exchange(route.ticket, 0) != 0) route.link_failures = 0;
  route.best_at = state.now();
  if (body.is(Body::by_host)) return;
  body.position = route.landing.point;
  body.polygon = route.landing.polygon;
  body.room = 0;
  // If it has landed beside the link's end, it need not go there first.
  Travel& travel = state.travel(slot);
  if (travel.aim == body.position.ground() || travel.is(Travel::at_link) || !has_corner_ahead(travel)) return;
  travel.aim = route.waypoints[travel.next].at = body.position.ground();
  route.waypoints[travel.next].polygon = body.polygon;
}

Location Mover::free_landing(BodyIndex body_index, Location end, bool minds_walkers) const {
  constexpr int ring_count = 3;
  const Body& body = state_.bodies[body_index];
  const Vec2 back = unit_or(body.position.ground() - end.point.ground(), {1, 0});
  // The last of its way there must be free too.
  const auto is_free = [&](Point place) {
    const Vec2 way = limited(body.position.ground() - place.ground(), 4 * body.radius);
    bool has_room = true;
    crowd_.each_near(place, 5 * body.radius, [&](const Proxy& other) {
      const float radii = body.radius + other.radius;
      if (other.who == body_index || !(minds_walkers || other.stands())) return;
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
      const Location place = nav::slide(navigator_.terrain(body), end, end.point.ground() + offset).end;
      if (place && is_free(place.point)) return place;
    }
  }
  return {};
}

bool Mover::begin_crossing(BodyIndex body_index) {
  Body& body = state_.bodies[body_index];
  Travel& travel = state_.travels[body_index];
  Route& route = route_of(body_index);
  const std::uint32_t link = route.waypoints[travel.next].link;
  const Waypoint& end = route.waypoints[travel.next + 1U];
  const nav::Mesh& mesh = navigator_.mesh(body.mesh);
  const bool is_sound = link < setup_.link_actions.size() && end.polygon < mesh.polygon_count();
  const Location landing = is_sound ? free_landing(body_index, mesh.locate(end.polygon, end.at), false) : Location{};
  if (is_sound && !landing) return false;
  aim_at(navigator_, slot_of(body_index), travel.next + 1U, travel.aim);
  if (!is_sound) return true;
  route.landing = landing;
  route.best_at = state_.now();
  travel.set(Travel::crossing, true);
  body.set(Body::solid, false);
  body.set(Body::cruising, false);
  if (setup_.link_actions[link] == word::empty) return true;

  route.ticket = ++state_.brain_states[slot_of(body_index)].serial;
  route.link_action = setup_.link_actions[link];
  route.link = static_cast<std::uint16_t>(link);
  if (state_.world().stand_ins != 0) {
    state_.clocks[slot_of(body_index)].think_by(state_.now() + 1);
  } else {
    announce_crossing(state_, slot_of(body_index), *outbox_);
  }
  return true;
}

void Mover::cross_link(BodyIndex body_index) {
  Body& body = state_.bodies[body_index];
  Route& route = route_of(body_index);
  const Point from = body.position;
  // Someone may have come to the landing place meanwhile.
  const bool is_landing = distance(from, route.landing.point) < 2 * body.radius + state_.orders[body_index].speed * dt_;
  if (!body.is(Body::by_host) && (is_landing || is_due(body_index))) {
    if (const Location place = free_landing(body_index, route.landing, is_landing || route.ticket != 0))
      route.landing = place;
  }
  const Vec2 heading = unit_or(route.landing.point.ground() - from.ground(), {});
  const float speed = route.ticket != 0
                          ? 0
                          : greater(state_.orders[body_index].speed, greater(setup_.kinds[body.kind].body.speed, 0.5F));
  const float left = distance(from, route.landing.point);
  if (body.is(Body::by_host)) {
    follow_host(body_index, heading * speed);
    const bool is_late =
        setup_.seconds(state_.now() - route.best_at) > host_crossing_seconds + left / greater(speed, 0.5F);
    if (route.ticket == 0 && (left < host_landing_distance || is_late)) {
      land(state_, slot_of(body_index));
      if (is_late) end_order(state_, slot_of(body_index), Order::State::stuck);
    }
  } else {
    if (route.ticket == 0 && left <= speed * dt_) {
      land(state_, slot_of(body_index));
    } else if (route.ticket == 0) {
      body.position = between(from, route.landing.point, speed * dt_ / left);
    }
    body.velocity = (body.position.ground() - from.ground()) * per_dt_;
    body.climb = (body.position.h - from.h) * per_dt_;
  }
  turn({body_index, heading, speed});
}

}  // namespace skulk::motion
