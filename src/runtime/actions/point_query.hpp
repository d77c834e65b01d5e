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
  std::optional<Point> around;  ///< Without it, the actor.
  brain::CodeId where = none;
  brain::CodeId score = none;
};

struct Candidate {
  Point point;
  /// Its score, negated; else the way to it, and more for missing the best distance. Infinite if it is ruled out.
  float cost = infinity;
  bool is_on_floor = false;
};

/// The centre and random points round it, the cheapest first.
std::array<Candidate, 96> candidates_for(const Context& context, const PointQuery& query, Random& random);

}  // namespace skulk::actions
