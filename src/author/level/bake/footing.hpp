// Refuses a gate or a link that touches no floor, without baking all of a large level.
#pragma once

#include "author/level/bake.hpp"

namespace skulk::level {

/// Bakes only the floor round them, for the body of the first mesh. It passes in doubt, and where the whole bake would
/// take little longer.
Status check_footing(const Geometry& geometry, BodySize body, const BakeOptions& options);

}  // namespace skulk::level
