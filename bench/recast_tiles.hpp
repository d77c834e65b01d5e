// Recast's tiled build, in the steps of RecastDemo's sample.
#pragma once

#include "author/level/geometry.hpp"

namespace skulk::bench {

/// Bakes one tile in every `stride`, for a body of 0.4 by 1.8 m, with voxels of 0.1 m. Gives the CPU seconds that all
/// tiles would take, or 0 if it finds no floor.
double recast_tiled_seconds(const level::Geometry& geometry, std::size_t stride);

}  // namespace skulk::bench
