// Refuses a level that needs too many polygons, without baking all of it.
#pragma once

#include "author/level/bake.hpp"

namespace skulk::level {

struct PolygonEstimate {
  double count = 0;
  double error = 0;  ///< The standard error of `count`.
};

/// From `across` by `across` evenly spread samples, each of which has `share` of the side of its part of the level.
/// `across` is even. The count is too high unless each sample holds about a hundred polygons or more.
PolygonEstimate estimate_polygons(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                  std::size_t across, float share);

/// Fails only if the level is past the limit beyond doubt. A level that is too small for that costs nothing.
Status check_estimate(const Geometry& geometry, BodySize body, const BakeOptions& options);

}  // namespace skulk::level
