// Which polygons lead to which, given the gates. Derived from the world's state, and never saved.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "runtime/base/memory.hpp"
#include "runtime/nav/mesh.hpp"
#include "runtime/nav/region_graph.hpp"

namespace skulk::nav {

/// For one mesh. Polygons that no gate can part are grouped into regions once, so a gate's change costs time in
/// proportion to the regions and not to the polygons.
class Islands {
 public:
  /// Allocates only the first time.
  void update(const Mesh& mesh, std::span<const std::uint32_t> gates_open);
  /// For a live mesh, whose regions these are. `update` must follow each change of which region borders on which.
  void use(const RegionGraph& graph) { graph_ = &graph; }
  /// In place of `update`, after a change that has parted and joined nothing. `gone` are the regions that the changed
  /// tiles had, `fresh` those that they have, and `beside` those of the tiles round them. False if that is not sure.
  bool mend(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::span<const std::uint32_t> gone,
            std::span<const std::uint32_t> fresh, std::span<const std::uint32_t> beside);
  /// Null unless the mesh is live.
  const RegionGraph* graph() const { return graph_; }
  /// Whether a whole path leads from one to the other, by links too. Discs are not considered.
  bool connects(std::uint32_t from_polygon, std::uint32_t to_polygon) const {
    const std::uint32_t from = island(from_polygon);
    const std::uint32_t to = island(to_polygon);
    if (from == none || to == none) return false;
    return from == to || leads(islands_[from].row, islands_[to].row);
  }

  /// The number of parts that no walk or two-way link joins.
  std::uint32_t count() const { return static_cast<std::uint32_t>(islands_.size()); }
  /// Which of them holds a polygon; `none` in a closed gate that cannot be passed.
  std::uint32_t island(std::uint32_t polygon) const {
    const Vector<std::uint32_t>& region_of = graph_ != nullptr ? graph_->region_of : region_of_;
    return polygon < region_of.size() ? regions_[region_of[polygon]].island : none;
  }

  /// The square metres of a pool of polygons that includes all those reached from one; 0 in a closed gate.
  double pool_size(std::uint32_t from_polygon) const;
  /// The polygon that lies at this share of that pool's size, from 0 to under 1. On a live mesh it may be `none`.
  std::uint32_t pool_polygon(const Mesh& mesh, std::uint32_t from_polygon, double share) const;

 private:
  struct Region {
    std::uint32_t first = 0;  // In `polygons_`.
    std::uint32_t count = 0;
    std::uint32_t first_border = 0;
    std::uint32_t border_count = 0;
    std::uint32_t island = none;
  };
  struct Island {
    std::uint32_t first = 0;  // In `open_regions_`.
    std::uint32_t count = 0;
    std::uint32_t row = none;  // In `leads_`, if a one-way link starts or ends here.
  };

  bool leads(std::uint32_t from_row, std::uint32_t to_row) const {
    return from_row != none && to_row != none &&
           (leads_[from_row * row_words_ + to_row / 64] >> (to_row % 64) & 1) != 0;
  }
  Island pool(std::uint32_t from_polygon) const;
  void find_regions(const Mesh& mesh);
  void flood(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::uint32_t seed);
  void follow_one_way_links(const Mesh& mesh);
  void flood_graph(const Mesh& mesh, std::span<const std::uint32_t> gates_open);
  void fill_pools();
  std::span<const std::uint32_t> regions_of(Island island) const {
    return std::span(open_regions_).subspan(island.first, island.count);
  }

  const RegionGraph* graph_ = nullptr;

  Vector<std::uint32_t> region_of_;
  std::vector<Region> regions_;
  Vector<std::uint32_t> polygons_;  // Region by region.
  Vector<double> polygon_sums_;     // The running sum of their sizes, from 0.
  Vector<std::uint32_t> borders_;   // Polygons of other regions that a region leads to.

  Vector<Island> islands_;
  Vector<std::uint32_t> open_regions_;  // Island by island.
  Vector<double> region_sums_;
  Vector<std::uint64_t> leads_;                            // A matrix of bits.
  Vector<std::pair<std::uint32_t, std::uint32_t>> steps_;  // From row to row.
  std::size_t row_words_ = 0;
  Vector<std::uint32_t> near_;  // Of `mend`.
};

}  // namespace skulk::nav
