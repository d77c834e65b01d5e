#include "runtime/actions/point_query.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/nav/vicinity.hpp"

namespace skulk::actions {

std::array<Candidate, 96> candidates_for(const Context& context, const PointQuery& query) {
  // A metre off the best distance is as bad as this many metres of walking.
  constexpr float distance_weight = 4;
  constexpr std::size_t near_count = 32;
  std::array<Candidate, 96> candidates;
  const nav::Terrain terrain = context.services.navigator.terrain(context.body());
  const Location start = context.services.navigator.footing(context.slot);
  const auto rate = [&query](const nav::Vicinity::Spot& spot) {
    if (!spot.place) return Candidate{};
    const std::optional<PointQuery::Ring>& ring = query.best_distance;
    const float miss = ring ? std::fabs(distance(spot.place.point, ring->centre) - ring->radius) : 0;
    return Candidate{spot.place.point, spot.metres + distance_weight * miss};
  };
  nav::Vicinity::Fixed<limits::query_polygons> memory;
  const auto draw = [&](std::span<Candidate> part, float reach) {
    const nav::Vicinity vicinity(terrain, start, reach, nav::Vicinity::Links::followed, memory.scratch());
    for (Candidate& candidate : part) candidate = rate(vicinity.draw(context.random()));
  };
  candidates[0] = rate({start});
  // A third are drawn from near by, where the best ones tend to be.
  draw(std::span(candidates).subspan(1, near_count), query.reach / 3);
  draw(std::span(candidates).subspan(1 + near_count), query.reach);
  std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
    return std::tie(a.cost, a.point.x, a.point.y, a.point.h) < std::tie(b.cost, b.point.x, b.point.y, b.point.h);
  });
  return candidates;
}

}  // namespace skulk::actions
