// Standing bodies that make way: for an ally, for a larger body, or for those whose turn it is at a doorway.
#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"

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

}  // namespace

void begin_yielding(State& state, const Setup& setup, Slot slot) {
  Body& body = state.body(slot);
  Route& route = state.routes[slot];
  if (body.is(Body::driven) || !body.is(Body::solid) || route.held != 0) return;
  route.yields_until = std::max(route.yields_until, later(state.now(), setup.ticks(lingering_seconds)));
  if (body.is(Body::yielding)) return;
  route.post = body.position.ground();
  route.step = {};
  wake(state, slot);
  body.set(Body::yielding, true);
  body.jam = 0;
  route.parting_checks = 0;
  state.travel(slot).set(Travel::unaware, true);
}

void Mover::ask_for_way(const Intent& intent, bool of_allies) {
  const BodyIndex body_index = intent.body_index;
  const Body& body = state_.bodies[body_index];
  const BodyIndex followed = state_.body_index_of(state_.orders[body_index].follow);
  for (const std::uint32_t index : neighbours()) {
    const Proxy& other = crowd_.proxies()[index];
    if (!other.stands() || !other.can_be_moved() || other.who == followed) continue;
    const Vec2 offset = other.at - body.position.ground();
    const float ahead = dot(offset, intent.heading);
    const float radii = body.radius + other.radius;
    if (ahead <= 0 || ahead > intent.left + radii || std::fabs(cross(offset, intent.heading)) > radii) continue;
    const auto is_ally = [&] {
      return setup_.kinds[state_.bodies[other.who].kind].team_index == setup_.kinds[body.kind].team_index;
    };
    if (body.is(Body::yielding) && other.radius >= outweighing * body.radius) continue;
    const bool needs_room = !is_stalled(body) || length(offset) < radii + stalled_gap;
    if ((outweighs(body, other) && needs_room) || (of_allies && !outweighs(body, other) && is_ally() &&
                                                   (body.is(Body::yielding) || !has_place_before(body_index, other))))
      outbox_->requests.push_back({.type = Request::Type::make_way, .slot = slot_of(other.who)});
  }
}

Mover::Dodge Mover::dodge(BodyIndex body_index) const {
  const Body& body = state_.bodies[body_index];
  const Vec2 at = body.position.ground();
  const Proxy& self = crowd_.of(body_index);
  const Proxy* nearest = nullptr;
  float least_gap = dodging_gap;
  for (const std::uint32_t index : neighbours()) {
    const Proxy& other = crowd_.proxies()[index];
    if (!other.is(Body::driven) || other.is(Body::steered)) continue;
    const Vec2 offset = at - other.at;
    const Vec2 way = eight_ways[other.heading8 & 7];
    const float radii = body.radius + other.radius;
    const float gap = length(offset) - radii;
    if (gap >= least_gap || dot(offset, way) <= 0 || std::fabs(cross(way, offset)) >= 1.1F * radii) continue;
    const bool is_larger = outweighs(other, self);
    if (is_larger ? gap > stalled_gap && is_stalled(other)
                  : route_of(body_index).held == 0 && has_place_before(other.who, self))
      continue;
    nearest = &other;
    least_gap = gap;
  }
  if (nearest == nullptr) return {};
  const Vec2 way = eight_ways[nearest->heading8 & 7];
  const float aside = cross(way, at - nearest->at);
  const float radii = body.radius + nearest->radius;
  const Route& route = route_of(body_index);
  // The walker's heading is only known roughly, so it keeps to the side that it has chosen.
  const float chosen = std::copysign(1.0F, aside + cross(way, unit_or(route.step, {})) * (0.8F * radii));
  const auto outward_at = [&](Location from) {
    for (const float side : {chosen, -chosen}) {
      const Vec2 outward = perpendicular(way) * side;
      const Vec2 clear = from.point.ground() + outward * greater(radii - side * aside, 0.1F);
      if (!nav::cast(navigator_.terrain(body), from, clear).blocked) return outward;
    }
    return Vec2{};
  };
  const Location here = navigator_.footing(slot_of(body_index));
  if (const Vec2 outward = outward_at(here); outward != Vec2{} && !lets_pass(body))
    return {unit_or(outward + way * 0.4F, way)};
  // With no room beside it, it goes ahead to where there is some, as out of a door.
  const Location ahead =
      nav::slide(navigator_.terrain(body), here, at + way * (furthest_step * body.radius - dot(at - route.post, way)))
          .end;
  if (route.held != 0 || (outward_at(ahead) != Vec2{} && !lets_pass(body))) return {way};
  return {perpendicular(way) * (0.3F * chosen), false};
}

void Mover::go_on_yielding(const Intent& intent) {
  const BodyIndex body_index = intent.body_index;
  Body& body = state_.bodies[body_index];
  Route& route = route_of(body_index);
  const BodyDef& def = setup_.kinds[body.kind].body;
  const Tick now = state_.now();
  const Dodge move = dodge(body_index);
  // Once it lets a walker pass, it does so until they have parted.
  const auto is_passing = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    return other.is(Body::driven) && distance(other.at, body.position.ground()) < body.radius + other.radius;
  };
  const bool is_passed = lets_pass(body) && std::any_of(neighbours().begin(), neighbours().end(), is_passing);
  body.jam = !move.has_room || is_passed ? 1 : 0;
  if (is_passed) route.yields_until = later(now, setup_.ticks(lingering_seconds));
  // Between two walkers, it would run from each to the other.
  const auto is_ahead = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    const Vec2 offset = other.at - body.position.ground();
    const float radii = body.radius + other.radius;
    return other.is(Body::driven) && dot(move.way, offset) > 0.5F * radii && length(offset) < radii + hemming_gap;
  };
  const bool is_hemmed_in = route.held == 0 && std::any_of(neighbours().begin(), neighbours().end(), is_ahead);
  route.step = is_hemmed_in ? Vec2{} : move.way * def.speed;
  if (route.held == 0 && route.step != Vec2{}) {
    route.yields_until = later(now, setup_.ticks(lingering_seconds));
    // Those in its own way must move too.
    ask_for_way({body_index, unit_or(route.step, {})}, true);
  }
  if (now < route.yields_until) return;

  const Vec2 back = route.post - body.position.ground();
  const float away = length(back);
  const bool returns = !body.is(Body::waiting) && route.held == 0 && away > 0.03F &&
                       setup_.seconds(now - route.yields_until) < returning_seconds;
  if (returns) {
    const float pace =
        lesser(lesser(0.5F * def.speed, std::sqrt(def.acceleration * away)), 0.5F * away / avoidance_interval_);
    route.step = crowd_.has_room(lifted(route.post, body.position.h), 0.9F * body.radius, body_index)
                     ? back * (pace / away)
                     : Vec2{};
    return;
  }
  body.set(Body::yielding, false);
  if (route.held != 0) stop_waiting(state_, slot_of(body_index));
  route.held = 0;
}

}  // namespace skulk::motion
