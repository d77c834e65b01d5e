// The floor of one block of a 3D level, found by Recast.
#pragma once

#include "author/level/bake/blocks.hpp"

namespace skulk::level {

/// The height of a voxel, for a block that spans these heights.
float layer_for(const Cells& cells, Heights heights);
bool fits_thinnest_layers(Heights heights);
/// Refuses a range that would need voxels too high to be of use.
Status check_heights(const Cells& cells, Block block, Heights heights);

Result<nav::MeshData> bake_with_recast(const Geometry& geometry, const Cells& cells, const VoxelBlock& block);

}  // namespace skulk::level
