// Makes the floor for a larger body from that for a smaller one. The result has the same bits everywhere.
#pragma once

#include <span>

#include "runtime/nav/mesh_data.hpp"

namespace skulk::nav {

/// A mesh without its gates, areas, links and landmarks: what the functions below and `add_mesh` take.
MeshData bare_floor(const MeshData& data);

/// Takes away all that lies within `margin` of the edge, on the floors that are joined to that edge there. A passage of
/// exactly twice the margin stays open.
void erode(MeshData& data, float margin);

/// Takes away the floor that has the head room `data.height`, but not `height`. `solids` are three points a triangle.
void cut_out_low_ceilings(MeshData& data, std::span<const Point> solids, float height);

}  // namespace skulk::nav
