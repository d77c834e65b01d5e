#include "runtime/nav/islands.hpp"

#include <algorithm>

namespace skulk::nav {
namespace {

// The last of `count` entries from `first` on that is at most `sum`.
std::uint32_t entry_at(const Vector<double>& sums, std::uint32_t first, std::uint32_t count, double sum) {
  for (std::uint32_t left = count; left > 1; left -= left / 2) first += sums[first + left / 2] <= sum ? left / 2 : 0;
  return first;
}

}  // namespace

void Islands::update(const Mesh& mesh, std::span<const std::uint32_t> gates_open) {
  if (regions_.empty()) find_regions(mesh);
  for (Region& region : regions_) region.island = none;
  islands_.clear();
  open_regions_.clear();
  region_sums_.assign(1, 0);
  for (std::uint32_t region = 0; region < regions_.size(); ++region) flood(mesh, gates_open, region);
  follow_one_way_links(mesh);
}

void Islands::find_regions(const Mesh& mesh) {
  region_of_.assign(mesh.polygon_count(), none);
  polygons_.reserve(mesh.polygon_count());
  for (std::uint32_t seed = 0; seed < mesh.polygon_count(); ++seed) {
    if (region_of_[seed] != none) continue;
    const auto enter = [&](std::uint32_t polygon) {
      if (polygon == none) return;
      if (mesh.polygon(polygon).gates != mesh.polygon(seed).gates) return borders_.push_back(polygon);
      if (region_of_[polygon] != none) return;
      region_of_[polygon] = static_cast<std::uint32_t>(regions_.size());
      polygons_.push_back(polygon);
    };
    Region region{.first = static_cast<std::uint32_t>(polygons_.size()),
                  .first_border = static_cast<std::uint32_t>(borders_.size())};
    enter(seed);
    for (std::size_t next = region.first; next < polygons_.size(); ++next) {
      const std::uint32_t polygon = polygons_[next];
      for (const Edge& edge : mesh.edges_of(polygon)) enter(edge.neighbour);
      for (const Jump& jump : mesh.jumps_from(polygon)) {
        if (!jump.one_way) enter(jump.to.polygon);
      }
    }
    region.count = static_cast<std::uint32_t>(polygons_.size()) - region.first;
    region.border_count = static_cast<std::uint32_t>(borders_.size()) - region.first_border;
    regions_.push_back(region);
  }
  polygon_sums_.assign(1, 0);
  for (const std::uint32_t polygon : polygons_) polygon_sums_.push_back(polygon_sums_.back() + mesh.size(polygon));
  islands_.reserve(regions_.size());
  open_regions_.reserve(regions_.size());
  region_sums_.reserve(regions_.size() + 1);
}

void Islands::flood(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::uint32_t seed) {
  const auto enter = [&](std::uint32_t index) {
    Region& region = regions_[index];
    if (region.island != none || !mesh.is_open(polygons_[region.first], gates_open)) return;
    region.island = count();
    open_regions_.push_back(index);
    region_sums_.push_back(region_sums_.back() +
                           (polygon_sums_[region.first + region.count] - polygon_sums_[region.first]));
  };
  const auto first = static_cast<std::uint32_t>(open_regions_.size());
  enter(seed);
  for (std::size_t next = first; next < open_regions_.size(); ++next) {
    const Region& region = regions_[open_regions_[next]];
    for (const std::uint32_t polygon : std::span(borders_).subspan(region.first_border, region.border_count))
      enter(region_of_[polygon]);
  }
  if (open_regions_.size() > first)
    islands_.push_back({first, static_cast<std::uint32_t>(open_regions_.size()) - first});
}

void Islands::follow_one_way_links(const Mesh& mesh) {
  const std::span<const Jump> jumps = mesh.jumps();
  const auto most_rows = static_cast<std::size_t>(
      std::count_if(jumps.begin(), jumps.end(), [](const Jump& jump) { return jump.one_way; }));
  row_words_ = (most_rows + 63) / 64;
  leads_.assign(most_rows * row_words_, 0);
  std::uint32_t rows = 0;
  const auto row_of = [&](std::uint32_t index) {
    if (islands_[index].row == none) islands_[index].row = rows++;
    return islands_[index].row;
  };
  for (const Jump& jump : jumps) {
    const std::uint32_t from = island(jump.from.polygon);
    const std::uint32_t to = island(jump.to.polygon);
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

Islands::Island Islands::pool(std::uint32_t from_polygon) const {
  if (island(from_polygon) == none) return {};
  const Island& own = islands_[island(from_polygon)];
  return own.row != none ? Island{0, static_cast<std::uint32_t>(open_regions_.size())} : own;
}

double Islands::pool_size(std::uint32_t from_polygon) const {
  const Island own = pool(from_polygon);
  return region_sums_[own.first + own.count] - region_sums_[own.first];
}

std::uint32_t Islands::pool_polygon(std::uint32_t from_polygon, double share) const {
  const Island own = pool(from_polygon);
  const double sum = region_sums_[own.first] + pool_size(from_polygon) * share;
  const std::uint32_t entry = entry_at(region_sums_, own.first, own.count, sum);
  const Region& region = regions_[open_regions_[entry]];
  const double within = polygon_sums_[region.first] + (sum - region_sums_[entry]);
  return polygons_[entry_at(polygon_sums_, region.first, region.count, within)];
}

}  // namespace skulk::nav
