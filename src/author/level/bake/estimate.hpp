// Refuses a 2D level that needs too many polygons, without baking all of it.
#pragma once

#include "author/level/geometry.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

struct PolygonEstimate {
  double count = 0;
  double error = 0;  ///< The standard error of `count`.
};

/// From `across` by `across` evenly spread samples, which together are a sixty-fourth of the level. `across` is even.
/// The count is too high unless each sample holds about a hundred polygons or more.
PolygonEstimate estimate_polygons(const Geometry& geometry, float radius, bool for_sight, std::size_t across,
                                  std::uint32_t threads);

/// Fails only if the level is past the limit beyond doubt. A level that is too small for that costs nothing.
Status check_estimate(const Geometry& geometry, float radius, bool for_sight, std::uint32_t threads);

}  // namespace skulk::level
