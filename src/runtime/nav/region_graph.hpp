// A live mesh, coarsely: each tile falls into regions, within which one can walk anywhere at one cost.
#pragma once

#include <cstdint>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// The numbers of regions depend on the order of past changes, so no result may.
struct RegionGraph {
  /// Where a region borders on another.
  struct Portal {
    std::uint32_t region = none;
    Vec2 from;
    Vec2 to;
  };
  struct Region {
    std::uint32_t first = 0;  ///< Its polygons follow one another.
    std::uint32_t count = 0;
    float size = 0;
    std::uint64_t signature = 0;  ///< Of its gates and its neighbours.
    Vector<Portal> portals;       ///< One for each neighbour.
  };

  Vector<Region> regions{1};        ///< The first stands for the numbers that no polygon has.
  Vector<std::uint32_t> region_of;  ///< For each polygon.
  Vector<std::uint32_t> order;      ///< All regions in use, by their places.
  float tile_area = 0;
};

}  // namespace skulk::nav
