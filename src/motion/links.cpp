// Crossing a link. Once begun, a crossing is carried through, whatever the brain does meanwhile.
#include "motion/mover.hpp"
#include "motion/route.hpp"

namespace skulk::motion {
namespace {

constexpr float host_landing_distance = 0.3F;
constexpr float host_crossing_seconds = 10;

}  // namespace

void announce_crossing(const State& state, Slot slot, Outbox& outbox) {
  const Route& route = state.routes[slot];
  outbox.arguments.push_back({.name = word::from, .type = ValueType::point, .point = state.body(slot).position});
  outbox.arguments.push_back({.name = word::to, .type = ValueType::point, .point = route.landing.point});
  outbox.notes.push_back({.type = EventType::call,
                          .actor = state.id(slot),
                          .name = route.link_action,
                          .ticket = route.ticket,
                          .arguments = 2});
}

void land(State& state, Slot slot) {
  Body& body = state.body(slot);
  Route& route = state.routes[slot];
  state.travel(slot).set(Travel::crossing, false);
  state.travel(slot).set(Travel::unaware, true);
  body.set(Body::solid, true);
  route.ticket = 0;
  route.best_at = state.now();
  if (body.is(Body::by_host)) return;
  body.position = route.landing.point;
  body.polygon = route.landing.polygon;
  body.room = 0;
}

void Mover::begin_crossing(Seat seat) {
  Body& body = state_.bodies[seat];
  Travel& travel = state_.travels[seat];
  Route& route = route_of(seat);
  const std::uint32_t link = route.waypoints[travel.next].link;
  const Waypoint& end = route.waypoints[travel.next + 1U];
  const nav::Mesh& mesh = navigator_.ground.meshes[body.mesh];
  aim_at(navigator_, slot_of(seat), travel.next + 1U, travel.aim);
  if (link >= setup_.link_actions.size() || end.polygon >= mesh.polygon_count()) return;
  route.landing = {lifted(end.at, mesh.height(end.polygon, end.at)), end.polygon};
  route.best_at = state_.now();
  travel.set(Travel::crossing, true);
  body.set(Body::solid, false);
  body.set(Body::cruising, false);
  if (setup_.link_actions[link] == word::empty || state_.world().stand_ins != 0) return;

  route.ticket = ++state_.minds[slot_of(seat)].serial;
  route.link_action = setup_.link_actions[link];
  announce_crossing(state_, slot_of(seat), *outbox_);
}

void Mover::cross_link(Seat seat) {
  Body& body = state_.bodies[seat];
  const Route& route = route_of(seat);
  const Point from = body.position;
  const Vec2 heading = unit_or(route.landing.point.ground() - from.ground(), {});
  const float speed =
      route.ticket != 0 ? 0 : greater(state_.orders[seat].speed, greater(setup_.kinds[body.kind].body.speed, 0.5F));
  const float left = distance(from, route.landing.point);
  if (body.is(Body::by_host)) {
    follow_host(seat, heading * speed);
    const bool is_late =
        setup_.seconds(state_.now() - route.best_at) > host_crossing_seconds + left / greater(speed, 0.5F);
    if (route.ticket == 0 && (left < host_landing_distance || is_late)) {
      land(state_, slot_of(seat));
      if (is_late) end_order(state_, slot_of(seat), Order::State::stuck);
    }
  } else {
    if (route.ticket == 0 && left <= speed * dt_) {
      land(state_, slot_of(seat));
    } else if (route.ticket == 0) {
      body.position = between(from, route.landing.point, speed * dt_ / left);
    }
    body.velocity = (body.position.ground() - from.ground()) * per_dt_;
    body.climb = (body.position.h - from.h) * per_dt_;
  }
  turn({seat, heading, speed});
}

}  // namespace skulk::motion
