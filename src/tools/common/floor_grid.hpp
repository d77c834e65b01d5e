// Places spread evenly over a mesh.
#pragma once

#include <vector>

#include "runtime/nav/mesh.hpp"

namespace skulk::tools {

/// The middle of each square of that size that lies on the mesh, once for each floor, by rising x.
std::vector<Location> floor_grid(const nav::Mesh& mesh, float spacing);

/// One metre, or as many whole metres as keep the grid of this mesh to about `most` places.
float grid_spacing(const nav::Mesh& mesh, float most);

}  // namespace skulk::tools
