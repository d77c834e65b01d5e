#include "runtime/actions/blows.hpp"

#include "runtime/base/trig.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/state/obstacles.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::actions {
namespace {

/// A strike reaches a body that is this near to touching, whatever its range. `chase` stops a little nearer.
constexpr float touching_gap = 0.15F;

/// When a projectile can meet one who is `offset` away and keeps its velocity. If it never can: when it would get to
/// where that one is now.
float seconds_to_meet(Vec2 offset, Vec2 velocity, float speed) {
  const float closing = -dot(offset, velocity);
  const float discriminant = square(closing) + (square(speed) - length_squared(velocity)) * length_squared(offset);
  const float divisor = discriminant >= 0 ? closing + std::sqrt(discriminant) : 0;
  return divisor > 1e-6F ? length_squared(offset) / divisor : length(offset) / speed;
}

}  // namespace

Vec2 way_in_volley(const Volley& volley, std::uint32_t number) {
  if (volley.count == 1) return volley.projectile.way;
  const auto gaps = static_cast<float>(volley.spread < 360 ? volley.count - 1 : volley.count);
  const float first = volley.spread < 360 ? -0.5F * volley.spread : 0;
  return rotated(volley.projectile.way, direction_of(first + volley.spread * static_cast<float>(number) / gaps));
}

void Attacker::announce(ActorId victim) const {
  outbox_.pending_events.push_back({.type = EventType::strike,
                                    .actor = scope_.state.id(scope_.slot),
                                    .other = victim,
                                    .name = kind().strike_texts[strike_]});
}

template <class Visit>
void Attacker::each_harmed_near(Vec2 centre, float gap, const Visit& visit) const {
  const std::uint32_t harmed = teams_harmed(kind(), def());
  const TeamIndex& teams = scope_.queries.teams_with(scope_, harmed);
  teams.near(harmed, centre, gap + teams.widest(), [&](const TeamIndex::Member& member) {
    if (member.slot != scope_.slot) visit(member.slot);
  });
}

std::span<const Slot> Attacker::in_reach(ActorId aimed_at, Vec2 ahead, bool takes_all) const {
  const State& state = scope_.state;
  const Body& body = scope_.body();
  const float range = stat(def().range);
  const float cosine = direction_of(stat(def().arc) / 2).x;
  Vector<Slot>& found = outbox_.some_slots;
  found.clear();
  const auto offer = [&](Slot slot) {
    const Body& other = state.body(slot);
    const Vec2 offset = other.position.ground() - body.position.ground();
    if (cosine > -1 && dot(offset, ahead) < (cosine - 1e-5F) * length(offset)) return;
    if (const std::optional<Point> part = nearest_part(state, scope_.setup, slot, body.position);
        part && distance(*part, body.position) <= greater(range, body.radius + touching_gap))
      return found.push_back(slot);
    const float away = distance(body.position, other.position);
    if (away <= body.radius + other.radius + touching_gap) return found.push_back(slot);
    // Judged as the brain's own `distance` is, so that a blow at the very edge of its range does not always miss.
    const bool is_followed =
        scope_.perception().target == state.id(slot) && follows_target(state, scope_.setup, scope_.slot);
    if ((is_followed ? scope_.distance_to_target() : away) <= range) found.push_back(slot);
  };
  if (state.is_alive(aimed_at) && !is_bodiless(state, scope_.setup, aimed_at.index)) offer(aimed_at.index);
  if (!takes_all) return found;
  each_harmed_near(body.position.ground(), greater(range, body.radius + touching_gap), [&](Slot slot) {
    if (state.id(slot) != aimed_at) offer(slot);
  });
  std::ranges::sort(found);
  return found;
}

Request Attacker::blow_on(Slot victim, Vec2 from) const {
  const Body& body = scope_.body();
  const float damage = stat(def().damage);
  const Vec2 away = unit_or(scope_.state.body(victim).position.ground() - from, body.facing);
  return {.type = Request::Type::hit,
          .slot = scope_.slot,
          .other = scope_.state.id(victim),
          .word = kind().strike_signals[strike_],
          .amount = damage,
          .point = lifted(away * stat(def().push), 0)};
}

void Attacker::hit(Slot victim) const {
  const Request& blow = outbox_.requests.emplace_back(blow_on(victim, scope_.body().position.ground()));
  outbox_.pending_events.push_back({.type = EventType::hit,
                                    .actor = scope_.state.id(scope_.slot),
                                    .other = blow.other,
                                    .name = kind().strike_texts[strike_],
                                    .amount = blow.amount,
                                    .at = scope_.state.body(victim).position});
}

void Attacker::hit_in_passing(Vec2 from, std::uint32_t serial) const {
  constexpr float brushing_gap = 0.05F;
  const Body& body = scope_.body();
  const Vec2 to = body.position.ground();
  Vector<Slot>& touched = outbox_.some_slots;
  touched.clear();
  each_harmed_near((from + to) * 0.5F, 0.5F * distance(from, to) + body.radius + brushing_gap, [&](Slot slot) {
    const Body& other = scope_.state.body(slot);
    if (nav::segment_distance_squared(from, to, other.position.ground()) <=
            square(body.radius + other.radius + brushing_gap) &&
        std::fabs(other.position.h - body.position.h) <= motion::same_floor)
      touched.push_back(slot);
  });
  std::ranges::sort(touched);
  for (const Slot slot : touched) {
    // It may be past the victim by now, but the blow comes from where they first touched.
    const Body& other = scope_.state.body(slot);
    const Vec2 way = unit_or(to - from, body.facing);
    const Vec2 offset = other.position.ground() - from;
    const float half_chord = std::sqrt(greater(square(body.radius + other.radius) - square(cross(offset, way)), 0));
    Request& blow =
        outbox_.requests.emplace_back(blow_on(slot, from + way * greater(dot(offset, way) - half_chord, 0)));
    blow.type = Request::Type::dash_hit;
    blow.word = strike_;
    blow.serial = serial;
  }
}

Point Attacker::aim_point(const Place& place, Point muzzle, float speed, bool is_lobbed) const {
  const State& state = scope_.state;
  const Setup& setup = scope_.setup;
  const Slot model = place.actor ? place.actor.index : scope_.slot;
  const float height = setup.kinds[state.body(model).kind].body.height * state.identities[model].scale;
  Point point = lifted(place.point.ground(), place.point.h + (setup.flat && !is_lobbed ? 0 : 0.6F * height));
  if (!place.actor) return point;
  if (!is_lobbed) {
    // At whatever part of it shows.
    perception::for_body_points(setup.flat, muzzle, perception::silhouette_of(state, setup, model), [&](Point part) {
      if (!services_.occluders.is_clear(muzzle, part, state.gates_open)) return true;
      point = part;
      return false;
    });
  }
  const Body& body = state.body(model);
  const float lead =
      stat(def().projectile.lead) * lesser(seconds_to_meet(point.ground() - muzzle.ground(), body.velocity, speed), 60);
  return lifted(point.ground() + body.velocity * lead, point.h + body.climb * lead);
}

Attacker::Aim Attacker::aim(const Place& place) const {
  constexpr float shoulder = 0.92F;
  const ProjectileDef& flight = def().projectile;
  const Body& body = scope_.body();
  const bool is_flat = scope_.setup.flat;
  Projectile shot{.speed = stat(flight.speed),
                  .gravity = stat(flight.gravity),
                  .radius = stat(flight.radius),
                  .left = stat(def().range),
                  .owner = scope_.state.id(scope_.slot),
                  .kind = body.kind,
                  .strike = static_cast<std::uint16_t>(strike_),
                  .is_hosts = flight.by_host && scope_.state.world().stand_ins == 0 ? 1U : 0U,
                  .aimed_at = place.actor,
                  .damage = stat(def().damage),
                  .push = stat(def().push),
                  .blast = stat(flight.blast)};
  const bool is_lobbed = shot.gravity > 0;
  const float height = is_flat && !is_lobbed ? 0 : kind().body.height * scope_.identity().scale;
  shot.at = lifted(body.position.ground(), body.position.h + shoulder * height);
  const Place there =
      place.known ? place : Place{lifted(body.position.ground() + body.facing * shot.left, body.position.h), {}, true};
  Point point = aim_point(there, shot.at, shot.speed, is_lobbed);
  const bool bursts_there = shot.blast > 0 && (is_lobbed || !place.actor);
  if (is_lobbed && bursts_there) point.h = there.point.h;
  shot.way = unit_or(point.ground() - shot.at.ground(), body.facing);
  const float metres =
      clamp(distance(point.ground(), shot.at.ground()), 0.05F, is_lobbed ? greater(shot.left, 0.05F) : infinity);
  const float seconds = metres / shot.speed;
  shot.climb = (point.h - shot.at.h) / seconds + 0.5F * shot.gravity * seconds;
  if (bursts_there) {
    shot.left = lesser(metres, shot.left);
  } else if (is_lobbed && is_flat) {
    // A 2D level has no floor among its walls.
    const float flown = (shot.climb + std::sqrt(square(shot.climb) + 2 * shot.gravity * shot.at.h)) / shot.gravity;
    shot.left = lesser(flown * shot.speed, shot.left);
  }
  return {shot, lesser(metres, shot.left)};
}

ActorId Attacker::ally_in_the_way(const Aim& aim) const {
  const State& state = scope_.state;
  Projectile shot = aim.projectile;
  const auto counts = [&](Slot slot, bool is_ahead) {
    const bool is_ally = scope_.setup.kinds[state.identities[slot].kind].team_index == kind().team_index;
    return state.id(slot) == shot.aimed_at ||
           (is_ahead && is_ally && !perception::is_hostile(state, scope_.setup, scope_.slot, slot));
  };
  const std::uint32_t count = stat(def().projectile.count);
  const Volley volley{aim.projectile, count, count > 1 ? stat(def().projectile.spread) : 0};
  for (std::uint32_t i = 0, stopped = 0; i < count; ++i) {
    shot.way = way_in_volley(volley, i);
    const Slot slot = first_body(state, scope_.setup, services_.crowd, shot, aim.metres, counts).slot;
    if (slot != none && state.id(slot) != shot.aimed_at && (def().friendly_fire || 2 * ++stopped >= count))
      return state.id(slot);
  }
  return {};
}

void Attacker::shoot(const Aim& aim) const {
  Volley volley{aim.projectile, stat(def().projectile.count), stat(def().projectile.spread)};
  if (volley.count == 1 && volley.spread > 0) {
    const float stray = scope_.random_between(-0.5F * volley.spread, 0.5F * volley.spread);
    volley.projectile.way = rotated(volley.projectile.way, direction_of(stray));
  }
  outbox_.volleys.push_back(volley);
}

void Attacker::strike_at_once(const Place& place) const {
  const State& state = scope_.state;
  const Body& body = scope_.body();
  announce(place.actor);
  if (def().flies()) return shoot(aim(place));
  const Vec2 ahead = place.known ? unit_or(place.point.ground() - body.position.ground(), body.facing) : body.facing;
  const Point eye = perception::eye_of(state, scope_.setup, scope_.slot);
  std::pair nearest(infinity, none);
  for (const Slot slot : in_reach(place.actor, ahead, def().hits_all || !place.actor)) {
    if (!perception::is_in_the_open(state, scope_.setup, services_.occluders, eye,
                                    perception::silhouette_of(state, scope_.setup, slot)))
      continue;
    if (def().hits_all) hit(slot);
    nearest = std::min(nearest, {distance_squared(body.position, state.body(slot).position), slot});
  }
  if (!def().hits_all && nearest.second != none) hit(nearest.second);
}

}  // namespace skulk::actions
