#include "runtime/actions/refuge.hpp"

#include "runtime/actions/walking.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/perception/memory.hpp"

namespace skulk::actions {
namespace {

constexpr int fan_points = 18;
/// So many of them lie within 60 degrees of straight away.
constexpr int points_ahead = 7;
constexpr int random_tries = 24;
/// Levels of `safety`: it looks no further; it looks no further than at straight ways.
constexpr float safe = 0.85F;
constexpr float safe_enough = 0.6F;

class RefugeSearch {
 public:
  RefugeSearch(const Context& context, const Place& threat, float far, bool needs_room)
      : context_(context),
        body_(context.body()),
        threat_(threat),
        far_(far),
        needs_room_(needs_room),
        terrain_(context.services.navigator.terrain(body_)),
        away_(unit_or(body_.position.ground() - threat.point.ground(), -body_.facing)) {
    each_other([this](Point /*at*/) { knows_others_ = true; });
  }

  /// The least share of its distance from a hostile actor that it keeps on the straight way there.
  float safety(Point goal) const {
    if (!knows_others_) return 1;
    float least = 1;
    const auto judge = [&](Point at) {
      const float now = lesser(distance(at, body_.position), far_);
      const float nearest =
          std::sqrt(nav::segment_distance_squared(body_.position.ground(), goal.ground(), at.ground()) +
                    square(at.h - body_.position.h));
      if (nearest < least * now) least = nearest / now;
    };
    each_other(judge);
    judge(threat_.point);
    return least;
  }

  /// Tries points at the right distance, fanning out from straight away: first those that it can run to in a line.
  Location run(bool only_straight) {
    const Location start = body_.is(Body::ghost) ? Location{} : context_.services.navigator.footing(context_.slot);
    if (!start && !body_.is(Body::ghost)) return {};
    side_ = context_.random().below(2) == 0 ? 20.0F : -20.0F;
    for (int i = 0; start && needs_room_ && i < random_tries; ++i) {
      const Location place = random_place(context_, body_.position, 6 * body_.radius, context_.random());
      if (distance(place.point, threat_.point) <= far_ + 0.1F && offer_if_far(place)) return best_;
    }
    for (int i = 0; i < (knows_others_ ? fan_points : points_ahead); ++i) {
      const nav::Walk walk =
          start ? nav::cast(terrain_, start, fan(i)) : nav::Walk{{lifted(fan(i), body_.position.h), 0}};
      const bool is_open = !walk.blocked && (!start || terrain_.islands->connects(start.polygon, walk.end.polygon));
      if (is_open && offer(walk.end)) return best_;
    }
    if (!start || only_straight || best_safety_ >= safe_enough) return best_;
    for (int i = 0; i < fan_points; ++i) {
      const Point wanted = lifted(fan(i), body_.position.h);
      if (offer_if_far(nav::nearest_reachable(terrain_, start.polygon, wanted, 0.1F * far_ + 0.5F))) return best_;
    }
    for (int i = 0; i < random_tries && !best_; ++i)
      offer_if_far(random_place(context_, threat_.point, 1.5F * far_ + 1, context_.random()));
    return best_;
  }

 private:
  template <class Visit>
  void each_other(Visit visit) const {
    const State& state = context_.state;
    for (const Contact& contact : state.contacts_of(context_.slot)) {
      const bool is_threat = contact.other == threat_.actor || contact.at == threat_.point;
      if (!is_threat && state.is_alive(contact.other) &&
          perception::is_hostile(state, context_.setup, context_.slot, contact.other.index))
        visit(contact.at);
    }
  }

  Vec2 fan(int i) const {
    const int steps = i % 2 == 0 ? -i / 2 : i / 2 + 1;
    return threat_.point.ground() + rotated(away_, direction_of(side_ * static_cast<float>(steps))) * far_;
  }

  /// True if it need look no further.
  bool offer(Location place) {
    if (needs_room_ && !context_.services.crowd.has_room(place.point, body_.radius)) return false;
    if (const float own = safety(place.point); own > best_safety_) {
      best_ = place;
      best_safety_ = own;
    }
    return best_safety_ >= safe;
  }
  bool offer_if_far(Location place) {
    return place && distance(place.point, threat_.point) >= far_ - 0.2F && offer(place);
  }

  const Context& context_;
  const Body& body_;
  Place threat_;
  float far_;
  bool needs_room_;
  nav::Terrain terrain_;
  Vec2 away_;
  bool knows_others_ = false;
  float side_ = 0;
  Location best_;
  float best_safety_ = -1;
};

}  // namespace

Location find_refuge(const Context& context, const Place& threat, float far, bool needs_room) {
  return RefugeSearch(context, threat, far, needs_room).run(false);
}

Location safer_refuge(const Context& context, const Place& threat, float far, Point present) {
  RefugeSearch search(context, threat, far, false);
  const float safety = search.safety(present);
  if (safety >= safe_enough) return {};
  const Location other = search.run(true);
  return other && search.safety(other.point) > safety + 0.2F ? other : Location{};
}

}  // namespace skulk::actions
