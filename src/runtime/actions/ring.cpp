#include "runtime/actions/ring.hpp"

#include "runtime/actions/walking.hpp"
#include "runtime/base/trig.hpp"

namespace skulk::actions {
namespace {

/// Shares of its radius: a ring breaks rather than bend in further than the first, and an arc keeps beyond the second.
constexpr float least_ring_share = 0.4F;
constexpr float least_arc_share = 0.85F;

}  // namespace

Ring::Ring(const Context& context, const Place& centre, float radius)
    : context_(context),
      terrain_(context.services.navigator.terrain(context.body())),
      centre_(centre.point),
      radius_(radius) {
  const Body& body = context.body();
  if (body.is(Body::ghost)) return;
  const Location hub = destination(context, centre, 0).goal;
  if (!hub || terrain_.mesh->depth(hub.polygon, centre_.ground()) > radius) return;
  hub_ = hub;
  const float touching = body.radius + (centre.actor ? context.state.body(centre.actor.index).radius : 0);
  survey(lesser(greater(touching + 0.2F, least_ring_share * radius), least_arc_share * radius));
}

int Ring::spoke_near(float angle) {
  return (static_cast<int>(std::lround(angle / spoke_angle)) % spokes + spokes) % spokes;
}

Vec2 Ring::rim(float angle) const { return centre_.ground() + direction_of(angle) * radius_; }

void Ring::survey(float least_room) {
  const auto tip = [this](int spoke) { return rim(spoke_angle * static_cast<float>(spoke)); };
  for (int i = 0; i < spokes; ++i) ends_[i] = nav::cast(terrain_, hub_, tip(i));
  // What lies behind a pillar is reached along the rim.
  for (const int turn : {1, spokes - 1}) {
    for (int i = 0; i < 2 * spokes; ++i) {
      const nav::Walk& from = ends_[i * turn % spokes];
      const int next = (i + 1) * turn % spokes;
      if (from.blocked || !ends_[next].blocked) continue;
      if (const nav::Walk walk = nav::cast(terrain_, from.end, tip(next)); !walk.blocked) ends_[next] = walk;
    }
  }
  bool is_broken = false;
  for (int i = 0; i < spokes; ++i) {
    const float room = distance(ends_[i].end.point.ground(), centre_.ground());
    is_broken = is_broken || room < least_room;
    if (room >= least_arc_share * radius_) roomy_ |= 1U << i;
  }
  if (!is_broken) roomy_ = 0;
}

Ring::Arc Ring::arc_near(float angle) const {
  if (roomy_ == 0) return {};
  const auto is_roomy = [this](int spoke) { return (roomy_ >> (spoke + 2 * spokes) % spokes & 1) != 0; };
  const int own = spoke_near(angle);
  int first = own;
  for (int away = 1; !is_roomy(first); ++away) first = is_roomy(own + away) ? own + away : own - away;
  int last = first;
  while (is_roomy(first - 1)) --first;
  while (is_roomy(last + 1)) ++last;
  return {spoke_angle * (static_cast<float>((first + 2 * spokes) % spokes) - 0.5F),
          spoke_angle * static_cast<float>(last - first + 1)};
}

Location Ring::place_at(float angle) const {
  if (!hub_) {
    const Place slot{lifted(rim(angle), centre_.h), {}, true};
    const Location exact = destination(context_, slot, 0).goal;
    return exact ? exact : destination(context_, slot, radius_).goal;
  }
  const nav::Walk& nearest = ends_[spoke_near(angle)];
  // A place on a pillar moves on to its far side, or the way there would change sides with each step.
  for (int skip = 1; nearest.blocked && roomy_ == 0 && skip <= 2; ++skip) {
    const int spoke = spoke_near(angle);
    const nav::Walk& ahead = ends_[(spoke + skip) % spokes];
    if (!ahead.blocked && !ends_[(spoke + skip + spokes - 3) % spokes].blocked) return ahead.end;
  }
  return nav::cast(terrain_, nearest.blocked ? hub_ : nearest.end, rim(angle)).end;
}

}  // namespace skulk::actions
