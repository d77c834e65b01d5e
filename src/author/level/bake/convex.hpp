// Cuts a floor into convex polygons.
#pragma once

#include <span>

#include "author/level/bake/lattice.hpp"
#include "runtime/nav/mesh_data.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

/// The polygons that the walls enclose, sorted so that neighbours are mostly close in memory.
Result<nav::MeshData> convex_polygons(std::span<const Wall> walls);

}  // namespace skulk::level
