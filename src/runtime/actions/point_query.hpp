// The points among which `find` chooses.
#pragma once

#include <array>
#include <optional>

#include "runtime/actions/services.hpp"

namespace skulk::actions {

struct PointQuery {
  struct Ring {
    Point centre;
    float radius = 0;
  };
  float reach = 0;  ///< By walking.
  std::optional<Ring> best_distance;
};

struct Candidate {
  Point point;
  float cost = infinity;  ///< The walk to it, and more for missing the best distance. Infinite if there is no point.
};

/// Where the actor stands and random points round it, the cheapest first.
std::array<Candidate, 96> candidates_for(const Context& context, const PointQuery& query);

}  // namespace skulk::actions
