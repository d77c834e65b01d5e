#include "runtime/actions/point_query.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/nav/vicinity.hpp"

namespace skulk::actions {

namespace {

Candidate rate(const Context& context, const PointQuery& query, const nav::Vicinity::Spot& spot) {
  // A metre off the best distance is as bad as this many metres of walking.
  constexpr float distance_weight = 4;
  if (!spot.place) return {};
  const Place it{spot.place.point, {}, true};
  const brain::Scope about = context.scope().about(it);
  if (query.where != none && !about.holds(query.where)) {
    context.trace_candidate(about, brain::Candidacy::ruled_out, query.where);
    return {it.point, infinity, true};
  }
  if (query.score != none) return {it.point, lesser(-about.number(query.score), 1e30F), true};
  const std::optional<PointQuery::Ring>& ring = query.best_distance;
  const float miss = ring ? std::fabs(distance(it.point, ring->centre) - ring->radius) : 0;
  const bool walks_there = query.around && !context.kind().is_bodiless;
  return {it.point, (walks_there ? distance(context.body().position, it.point) : spot.metres) + distance_weight * miss,
          true};
}

}  // namespace

std::array<Candidate, 96> candidates_for(const Context& context, const PointQuery& query, Random& random) {
  std::array<Candidate, 96> candidates;
  const nav::Terrain terrain = context.services.navigator.terrain(context.body());
  Location start = context.services.navigator.footing(context.slot);
  float reach = query.reach;
  if (query.around && start) {
    start = context.kind().is_bodiless ? nav::nearest(terrain, *query.around, reach)
                                       : nav::nearest_reachable(terrain, start.polygon, *query.around, reach);
    reach = greater(reach - distance(start.point, *query.around), 0);
  }
  nav::Vicinity::Fixed<limits::query_polygons> memory;
  const auto draw = [&](std::span<Candidate> part, float metres) {
    const nav::Vicinity vicinity(terrain, start, metres, nav::Vicinity::Links::followed, memory.scratch());
    for (Candidate& candidate : part) candidate = rate(context, query, vicinity.draw(random));
  };
  candidates[0] = rate(context, query, {start});
  // Where the nearest is best, a third are drawn from near by.
  const std::size_t near_count = query.score == none && !query.around ? 32 : 0;
  if (near_count > 0) draw(std::span(candidates).subspan(1, near_count), reach / 3);
  draw(std::span(candidates).subspan(1 + near_count), reach);
  std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
    return std::tie(a.cost, a.point.x, a.point.y, a.point.h) < std::tie(b.cost, b.point.x, b.point.y, b.point.h);
  });
  return candidates;
}

}  // namespace skulk::actions
