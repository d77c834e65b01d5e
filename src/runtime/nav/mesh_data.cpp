#include "runtime/nav/mesh_data.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace skulk::nav {

Vector<std::uint32_t> find_twins(const MeshData& data) {
  struct Side {
    std::uint32_t higher;  // The vertex with the higher index; the lower one picks the bucket.
    std::uint32_t falls;
    std::uint32_t edge;
  };
  const auto each_edge = [&](auto use) {
    std::uint32_t first = 0;
    for (const std::uint32_t size : data.sizes) {
      for (std::uint32_t i = 0; i < size; ++i) {
        use(first + i, data.corners[first + i], data.corners[i + 1 < size ? first + i + 1 : first]);
      }
      first += size;
    }
  };
  Vector<std::uint32_t> starts(data.vertices.size() + 1);
  each_edge([&](std::uint32_t, std::uint32_t a, std::uint32_t b) { ++starts[std::min(a, b)]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Vector<Side> sides(data.corners.size());
  each_edge([&](std::uint32_t edge, std::uint32_t a, std::uint32_t b) {
    sides[--starts[std::min(a, b)]] = {std::max(a, b), a > b ? 1U : 0U, edge};
  });

  Vector<std::uint32_t> twins(data.corners.size(), none);
  for (std::size_t vertex = 0; vertex < data.vertices.size(); ++vertex) {
    std::sort(sides.begin() + starts[vertex], sides.begin() + starts[vertex + 1], [](const Side& a, const Side& b) {
      return std::tie(a.higher, a.falls, a.edge) < std::tie(b.higher, b.falls, b.edge);
    });
    for (std::uint32_t i = starts[vertex]; i + 1 < starts[vertex + 1]; ++i) {
      if (sides[i].higher != sides[i + 1].higher || sides[i].falls == sides[i + 1].falls) continue;
      twins[sides[i].edge] = sides[i + 1].edge;
      twins[sides[i + 1].edge] = sides[i].edge;
    }
  }
  return twins;
}

}  // namespace skulk::nav
