#include "runtime/sim/world_queries.hpp"

#include <algorithm>

#include "runtime/actions/sensing.hpp"
#include "runtime/motion/pathfinder.hpp"
#include "runtime/perception/memory.hpp"

namespace skulk {
namespace {

class ScoredTargeting final : public perception::Targeting {
 public:
  explicit ScoredTargeting(const brain::Scope& scope) : scope_(scope) {}

  std::optional<float> cost(const Contact& contact) const override {
    const brain::Brain& brain = scope_.brain();
    const brain::Place it = scope_.place_of(contact.other);
    const brain::Scope about = scope_.about(it);
    if (brain.target_where != none && !about.holds(brain.target_where)) return std::nullopt;
    const float score = brain.target_score != none ? about.number(brain.target_score) : 0;
    return brain.prefers_highest ? -score : score;
  }

 private:
  const brain::Scope& scope_;
};

}  // namespace

float WorldQueries::path_distance(Slot slot, Point to) const {
  constexpr float off_mesh_reach = 2.5F;
  const Body& body = state_.body(slot);
  if (body.is(Body::ghost)) return distance(body.position, to);
  const nav::Terrain terrain = nav::with_discs(services_.navigator.terrain(body), {});
  const Location from = services_.navigator.footing(slot);
  const Location goal =
      nav::nearest(terrain, to, 1.42F * terrain.mesh->radius() + (setup_.flat ? 0.1F : off_mesh_reach));
  if (!from || !goal) return infinity;
  if (nav::is_straight(terrain, from, goal) && !terrain.has_costs()) return distance(from.point, goal.point);
  search_.start(terrain, from, goal);
  const nav::Path path = search_.resume(motion::Pathfinder::most_steps);
  if (path.status != nav::Path::Status::paused) return path.complete() ? path.length : infinity;
  const nav::Path part = search_.partial();
  return part.length + part.rest;
}

float WorldQueries::wall_distance(Point from) const {
  constexpr float waist = 1;
  constexpr float reach = 64;
  return services_.occluders.distance_from(lifted(from.ground(), from.h + waist), reach, state_.gates_open);
}

bool WorldQueries::is_clear(const brain::Place& a, const brain::Place& b) const {
  return services_.occluders.is_clear(actions::eye_at(state_, setup_, a), actions::eye_at(state_, setup_, b),
                                      state_.gates_open);
}

bool WorldQueries::can_see(Slot slot, Slot other) const {
  const perception::Silhouette body = perception::silhouette_of(state_, setup_, other);
  return perception::view_of(state_, setup_, slot, body.feet, body.height, false) == perception::View::inside &&
         (setup_.kinds[state_.body(slot).kind].sight.through_walls ||
          perception::is_in_the_open(state_, setup_, services_.occluders, perception::eye_of(state_, setup_, slot),
                                     body));
}

bool WorldQueries::is_in_area(std::uint32_t area, Point point) const {
  const std::vector<nav::Area>& areas = services_.navigator.ground.features.areas;
  return area < areas.size() &&
         std::ranges::any_of(areas[area].regions, [point](const nav::Region& region) { return region.holds(point); });
}

void WorldQueries::choose_target(const brain::Scope& scope) const {
  perception::choose_target(scope.own(), setup_, ScoredTargeting(scope));
}

float WorldQueries::gain(Slot observer, Slot other) const {
  const brain::Brain& brain = brains_[state_.brain_states[observer].brain];
  if (brain.sight_gain == none) return 1;
  const brain::Scope scope(state_, setup_, brains_, *this, brain.expressions, observer);
  const brain::Place it = scope.place_of(state_.id(other));
  return scope.about(it).number(brain.sight_gain);
}

}  // namespace skulk
