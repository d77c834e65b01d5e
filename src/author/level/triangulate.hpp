// Cuts the faces of a 3D file into triangles.
#pragma once

#include "author/level/geometry.hpp"

namespace skulk::level {

/// Adds the triangles of a face of at least three corners, which may be concave, and uses up `face` in doing so.
/// Returns a measure of the work that its concavity took.
std::size_t triangulate(Geometry& geometry, std::vector<std::uint32_t>& face);

}  // namespace skulk::level
