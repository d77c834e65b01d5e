// Cuts a 3D level at the heights where one floor hides another from above.
#pragma once

#include <vector>

#include "runtime/nav/mesh.hpp"

namespace skulk::tools {

struct Floor {
  float bottom = -infinity;
  float top = infinity;

  bool holds(float height) const { return height >= bottom && height < top; }
};

/// At least one, from the lowest up; together they cover every height. A bridge or a table makes no floor of its own.
/// `shown` says which polygons count.
std::vector<Floor> find_floors(const nav::Mesh& mesh, const std::vector<bool>& shown);

}  // namespace skulk::tools
