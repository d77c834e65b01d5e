// Triangulates, then takes out the edges that convexity does not need, longest first (Hertel and Mehlhorn, 1983).
#include "author/level/bake/convex.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "author/level/bake/delaunay.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::level {
namespace {

// A body's step is tested against every side of its polygon.
constexpr std::uint32_t most_sides = 8;

class PolygonMerger {
 public:
  explicit PolygonMerger(const Triangulation& triangles) : triangles_(triangles), floor_(triangles.find_floor()) {
    for (std::uint32_t edge = 0; edge < triangles.edge_count(); ++edge) {
      next_.push_back(floor_[edge / 3] ? Triangulation::next(edge) : none);
      previous_.push_back(Triangulation::previous(edge));
    }
  }

  void merge() {
    std::vector<std::pair<std::int64_t, std::uint32_t>> inner;
    for (std::uint32_t edge = 0; edge < next_.size(); ++edge) {
      const std::uint32_t twin = triangles_.twin(edge);
      if (!floor_[edge / 3] || twin < edge || twin == none || !floor_[twin / 3]) continue;
      inner.emplace_back(-dot_from(at(edge), at(twin), at(twin)), edge);
    }
    std::sort(inner.begin(), inner.end());
    for (const auto& [size, edge] : inner) {
      const std::uint32_t twin = triangles_.twin(edge);
      if (!stays_convex(edge, twin) || !stays_convex(twin, edge) || sides(edge) + sides(twin) - 2 > most_sides)
        continue;
      join(previous_[edge], next_[twin]);
      join(previous_[twin], next_[edge]);
      next_[edge] = next_[twin] = none;
    }
  }

  nav::MeshData polygons() const {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> firsts;
    for (std::uint32_t first = 0; first < next_.size(); ++first) {
      if (next_[first] == none) continue;
      std::uint32_t edge = next_[first];
      while (edge > first) edge = next_[edge];
      if (edge == first) firsts.emplace_back(z_order(at(first)), first);
    }
    std::sort(firsts.begin(), firsts.end());
    nav::MeshData data;
    for (const LatticePoint point : triangles_.points()) data.vertices.push_back(lifted(to_metres(point), 0));
    for (const auto& [key, first] : firsts) {
      data.sizes.push_back(sides(first));
      SKULK_ASSERT(data.sizes.back() >= 3 && data.sizes.back() <= most_sides);
      for (std::uint32_t i = 0, edge = first; i < data.sizes.back(); ++i, edge = next_[edge]) {
        data.corners.push_back(triangles_.origin(edge));
      }
    }
    return data;
  }

 private:
  LatticePoint at(std::uint32_t edge) const { return triangles_.at(edge); }

  // Whether the corner at the start of `edge` is still convex if the edge is removed.
  bool stays_convex(std::uint32_t edge, std::uint32_t twin) const {
    return orientation(at(previous_[edge]), at(edge), at(next_[next_[twin]])) >= 0;
  }

  std::uint32_t sides(std::uint32_t first) const {
    std::uint32_t count = 1;
    for (std::uint32_t edge = next_[first]; edge != first; edge = next_[edge]) ++count;
    return count;
  }

  void join(std::uint32_t before, std::uint32_t after) {
    SKULK_ASSERT(before != none && after != none);
    next_[before] = after;
    previous_[after] = before;
  }

  const Triangulation& triangles_;
  std::vector<bool> floor_;
  std::vector<std::uint32_t> next_;  // The next edge around a polygon; `none` for an edge that is not part of one.
  std::vector<std::uint32_t> previous_;
};

}  // namespace

Result<nav::MeshData> convex_polygons(std::span<const Wall> walls) {
  Triangulation triangles;
  if (!triangles.build(walls)) {
    return Error{ErrorCode::bad_data,
                 "the level's outlines are too tangled to bake: simplify those that nearly coincide"};
  }
  PolygonMerger merger(triangles);
  merger.merge();
  return merger.polygons();
}

}  // namespace skulk::level
