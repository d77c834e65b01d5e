// Cuts the faces of a 3D file into triangles.
#pragma once

#include "author/level/geometry.hpp"

namespace skulk::level {

/// Adds the triangles of a face of at least three corners, which may be concave. This changes `face`.
/// Returns the number of steps that ear clipping took.
std::size_t triangulate(Geometry& geometry, std::vector<std::uint32_t>& face);

}  // namespace skulk::level
