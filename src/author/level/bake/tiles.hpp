// The floor of a 3D level.
#pragma once

#include "author/level/bake/squares.hpp"

namespace skulk::level {

/// Takes the blocks that have not changed from `options.earlier`, and notes all of them in `floors`.
Result<nav::MeshData> bake_in_tiles(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                    KeptFloors& floors, const std::function<void(float done)>& progress);

/// `floors_of_squares` for a 3D level.
FloorOfSquare voxel_floors_of_squares(const Geometry& geometry, BodySize body, const BakeOptions& options, Fit fit);

}  // namespace skulk::level
