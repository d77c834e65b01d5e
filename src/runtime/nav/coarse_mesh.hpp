// The same floor with few vertices but its walls' corners. Distances on it are the same, and far quicker to find: a
// cone of sight is split at every vertex that it passes, even one in the open.
#pragma once

#include <array>
#include <optional>

#include "runtime/nav/mesh.hpp"

namespace skulk::nav {

struct CoarseMesh {
  /// Four vertices of the fine mesh that this one lacks, all in one polygon. Where there are fewer, one is repeated.
  struct Dropped {
    static constexpr std::size_t count = 4;
    std::array<float, count> x;
    std::array<float, count> y;
    std::array<std::uint32_t, count> vertices;
  };

  Mesh mesh;                       ///< Flat, with the links but no gates or areas.
  Vector<std::uint32_t> vertices;  ///< For each vertex of the fine mesh, the same one here or `none`.
  Vector<std::uint32_t> polygons;  ///< For each vertex of the fine mesh, a polygon here that holds it.
  Vector<Dropped> dropped;         ///< By their polygons.
  Vector<std::uint32_t> starts;    ///< For each polygon and one more, its first in `dropped`.
};

/// None if there is too little to gain. Each vertex of `fine` must have a single fan of polygons.
std::optional<CoarseMesh> coarsen(const Mesh& fine);

}  // namespace skulk::nav
