// The parts of a mesh that cannot be left on foot, with all gates open.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/nav/mesh.hpp"

namespace skulk::tools {

struct RankedIslands {
  std::vector<double> areas;               ///< In square metres, the largest first.
  std::vector<std::uint32_t> of_polygons;  ///< For each polygon, an index into `areas`; `none` for an unused number.
};

RankedIslands find_islands(const nav::Mesh& mesh);

}  // namespace skulk::tools
