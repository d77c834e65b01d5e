#include "runtime/motion/route_review.hpp"

#include <algorithm>

#include "runtime/motion/pathfinder.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {

void note_gate_change(State& state, std::uint32_t gate) {
  state.gate_revisions[gate] = ++state.world().revision;
  state.world().review_left = state.slot_count();
}

void note_disc_change(State& state, bool is_removal) {
  WorldRow& world = state.world();
  ++world.revision;
  if (is_removal) world.disc_removal = world.revision;
  world.review_left = state.slot_count();
}

void wake_bodies_under_new_discs(State& state, const Crowd& crowd) {
  const std::uint32_t felt = std::exchange(state.world().felt_discs, state.world().disc_count);
  for (auto disc = state.discs.rbegin(); disc != state.discs.rend() && disc->id > felt; ++disc) {
    crowd.each_near(disc->centre, disc->radius, [&](const Proxy& proxy) {
      if (!proxy.is_disc()) wake({state, state.body_slots[proxy.who]});
    });
  }
}

RouteReview::RouteReview(State& state, const Navigator& navigator) : navigator_(navigator), state_(state) {
  for (const nav::Gate& gate : navigator.ground.features.gates) {
    Box box;
    for (const Vec2 point : gate.region.outline) box.add(point);
    gates_.push_back({(box.low + box.high) * 0.5F, 0.5F * distance(box.low, box.high)});
  }
  discs_.reserve(256);
}

std::uint32_t RouteReview::run(std::uint32_t most) {
  WorldRow& world = state_.world();
  std::uint32_t work = 0;
  for (; world.review_left > 0 && work <= most && state_.slot_count() > 0; --world.review_left) {
    const Slot slot = world.review_next % state_.slot_count();
    world.review_next = slot + 1;
    ++work;
    Route& route = state_.routes[slot];
    if (!is_on_a_path(state_, slot) || route.revision == world.revision || state_.travel(slot).count == 0) continue;
    bool is_touched = false;
    work += static_cast<std::uint32_t>(gates_.size() / 64);
    for (std::uint32_t gate = 0; gate < gates_.size() && !is_touched; ++gate) {
      if (state_.gate_revisions[gate] <= route.revision) continue;
      is_touched = is_touched_by_gate(slot, gate);
      ++work;
    }
    for (const LevelChange& change : state_.level_changes) {
      if (is_touched || change.opens == 0 || change.revision <= route.revision) continue;
      is_touched = could_shorten(slot, {(change.low + change.high) * 0.5F, 0.5F * distance(change.low, change.high)});
      work += is_touched ? world.path_cost : 1;
    }
    is_touched = is_touched || is_touched_by_disc(slot, work);
    route.revision = world.revision;
    route.disc_count = world.disc_count;
    if (!is_touched) continue;
    if (route.least_rest > 0) route.least_rest = infinity;
    if (needs_path({state_, slot})) state_.path_queue.push_back(slot);
  }
  if (world.review_left == 0 && navigator_.is_settled()) state_.level_changes.clear();
  return work;
}

bool RouteReview::could_shorten(Slot slot, Circle opening) const {
  const Body& body = state_.body(slot);
  const Route& route = state_.routes[slot];
  // One that has been turned back twice keeps to its way, or a swinging gate would have it pace for ever.
  if (route.lengthened >= 2) return false;
  const nav::Terrain terrain = navigator_.terrain(body);
  const Vec2 at = body.position.ground();
  const std::uint32_t barrier = barrier_ahead(state_, slot);
  const float left = distance(at, state_.travel(slot).aim) + route.beyond +
                     (barrier != none && terrain.tolls != nullptr ? terrain.tolls->of(barrier) : 0);
  // Among costly areas, a longer way may be the better one.
  const float most = terrain.has_costs() ? 2 * left : left;
  const float least = distance(at, opening.centre) + distance(opening.centre, route.planned_goal) -
                      2 * (opening.radius + 1.5F * terrain.mesh->radius());
  return most > 1.01F * distance(at, route.planned_goal) && least < most;
}

bool RouteReview::is_touched_by_gate(Slot slot, std::uint32_t gate) const {
  const Body& body = state_.body(slot);
  const Route& route = state_.routes[slot];
  if (state_.gates_open[gate] != 0) return could_shorten(slot, gates_[gate]);
  const Vec2 centre = gates_[gate].centre;
  const float reach = gates_[gate].radius + 1.5F * navigator_.mesh(body.mesh).radius();
  Vec2 at = body.position.ground();
  for (const Waypoint& waypoint : route_ahead(state_, slot)) {
    if (nav::segment_distance_squared(std::exchange(at, waypoint.at), waypoint.at, centre) < reach * reach) return true;
  }
  return route.unstored > 0 && distance(at, centre) + distance(centre, route.planned_goal) - 2 * reach < route.unstored;
}

bool RouteReview::is_touched_by_disc(Slot slot, std::uint32_t& work) {
  const WorldRow& world = state_.world();
  const Route& route = state_.routes[slot];
  bool is_touched = route.diverted != 0 && route.lengthened < 2 && world.disc_removal > route.revision;
  if (!is_touched && route.disc_count != world.disc_count) {
    const Location from = navigator_.footing(slot);
    discs_.clear();
    if (from) {
      work += barriers_.add(navigator_.terrain(state_.body(slot)), {from, route_ahead(state_, slot)},
                            strict_reach(state_, slot), Pathfinder::most_steps / 4, discs_);
    }
    is_touched =
        std::any_of(discs_.begin(), discs_.end(), [&](const Disc& disc) { return disc.id > route.disc_count; });
  }
  // Discs may change in every tick, so the searches that they cause count here too.
  if (is_touched) work += world.path_cost;
  return is_touched;
}

}  // namespace skulk::motion
