#include "tools/common/islands.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/nav/terrain.hpp"

namespace skulk::tools {

RankedIslands find_islands(const nav::Mesh& mesh) {
  nav::Islands islands;
  islands.update(mesh, {});
  std::vector<double> areas(islands.count());
  std::vector<bool> is_real(islands.count());
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    if (!mesh.has(polygon)) continue;
    areas[islands.island(polygon)] += mesh.size(polygon);
    is_real[islands.island(polygon)] = true;
  }
  std::vector<std::uint32_t> order(areas.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::uint32_t island) { return !is_real[island]; });
  std::stable_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return areas[a] > areas[b]; });

  RankedIslands ranked;
  std::vector<std::uint32_t> ranks(areas.size());
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
    ranks[order[rank]] = rank;
    ranked.areas.push_back(areas[order[rank]]);
  }
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    ranked.of_polygons.push_back(mesh.has(polygon) ? ranks[islands.island(polygon)] : none);
  }
  return ranked;
}

}  // namespace skulk::tools
