// The floor of a 3D level, found by Recast.
#pragma once

#include "author/level/bake.hpp"

namespace skulk::level {

Result<nav::MeshData> bake_with_recast(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                       const std::function<void(float done)>& progress);

}  // namespace skulk::level
