#include <algorithm>

#include "nav/terrain.hpp"

namespace skulk::nav {

void Islands::update(const Mesh& mesh, std::span<const std::uint32_t> gates_open) {
  island_of_.assign(mesh.polygon_count(), none);
  islands_.clear();
  islands_.reserve(mesh.polygon_count());
  order_.clear();
  order_.reserve(mesh.polygon_count());
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    if (island_of_[polygon] == none && mesh.is_open(polygon, gates_open)) flood(mesh, gates_open, polygon);
  }
  sums_.reserve(mesh.polygon_count() + 1);
  sums_.assign(1, 0);
  for (const std::uint32_t polygon : order_) sums_.push_back(sums_.back() + mesh.size(polygon));
  follow_one_way_links(mesh);
}

void Islands::flood(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::uint32_t seed) {
  const auto enter = [&](std::uint32_t polygon) {
    if (polygon == none || island_of_[polygon] != none || !mesh.is_open(polygon, gates_open)) return;
    island_of_[polygon] = count();
    order_.push_back(polygon);
  };
  const auto first = static_cast<std::uint32_t>(order_.size());
  enter(seed);
  for (std::size_t next = first; next < order_.size(); ++next) {
    const std::uint32_t polygon = order_[next];
    for (const Edge& edge : mesh.edges_of(polygon)) enter(edge.neighbour);
    for (const Jump& jump : mesh.jumps_from(polygon)) {
      if (!jump.one_way) enter(jump.to.polygon);
    }
  }
  islands_.push_back({first, static_cast<std::uint32_t>(order_.size()) - first});
}

void Islands::follow_one_way_links(const Mesh& mesh) {
  const std::span<const Jump> jumps = mesh.jumps();
  const auto most_rows = static_cast<std::size_t>(
      std::count_if(jumps.begin(), jumps.end(), [](const Jump& jump) { return jump.one_way; }));
  row_words_ = (most_rows + 63) / 64;
  leads_.assign(most_rows * row_words_, 0);
  std::uint32_t rows = 0;
  const auto row_of = [&](std::uint32_t island) {
    if (islands_[island].row == none) islands_[island].row = rows++;
    return islands_[island].row;
  };
  for (const Jump& jump : jumps) {
    const std::uint32_t from = island_of_[jump.from.polygon];
    const std::uint32_t to = island_of_[jump.to.polygon];
    if (!jump.one_way || !jump.allowed || from == to || from == none || to == none) continue;
    const std::uint32_t from_row = row_of(from);
    const std::uint32_t to_row = row_of(to);
    leads_[from_row * row_words_ + to_row / 64] |= std::uint64_t{1} << (to_row % 64);
  }
  // Warshall's transitive closure.
  for (std::uint32_t via = 0; via < rows; ++via) {
    for (std::uint32_t row = 0; row < rows; ++row) {
      if (!leads(row, via)) continue;
      for (std::size_t word = 0; word < (rows + 63) / 64; ++word) {
        leads_[row * row_words_ + word] |= leads_[via * row_words_ + word];
      }
    }
  }
}

Islands::Pool Islands::pool(std::uint32_t from_polygon) const {
  if (island(from_polygon) == none) return {};
  const Island& own = islands_[island_of_[from_polygon]];
  if (own.row != none) return {order_, sums_};
  return {std::span(order_).subspan(own.first, own.count), std::span(sums_).subspan(own.first, own.count + 1)};
}

}  // namespace skulk::nav
