#include "runtime/nav/islands.hpp"

#include <algorithm>
#include <iterator>

namespace skulk::nav {
namespace {

// In a pool of more regions than this, each counts as a whole tile, so that no sums need be kept up to date.
constexpr std::uint32_t few_regions = 32;

// The last of `count` entries from `first` on that is at most `sum`.
std::uint32_t entry_at(const Vector<double>& sums, std::uint32_t first, std::uint32_t count, double sum) {
  for (std::uint32_t left = count; left > 1; left -= left / 2) first += sums[first + left / 2] <= sum ? left / 2 : 0;
  return first;
}

}  // namespace

void Islands::update(const Mesh& mesh, std::span<const std::uint32_t> gates_open) {
  if (graph_ != nullptr) {
    flood_graph(mesh, gates_open);
    return follow_one_way_links(mesh);
  }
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
    if (region.island != none || !mesh.is_passable(polygons_[region.first], gates_open)) return;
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

void Islands::flood_graph(const Mesh& mesh, std::span<const std::uint32_t> gates_open) {
  regions_.assign(graph_->regions.size(), {});
  islands_.clear();
  open_regions_.clear();
  const auto enter = [&](std::uint32_t index) {
    if (regions_[index].island != none || !mesh.is_passable(graph_->regions[index].first, gates_open)) return;
    regions_[index].island = count();
    open_regions_.push_back(index);
  };
  for (const std::uint32_t seed : graph_->order) {
    const auto first = static_cast<std::uint32_t>(open_regions_.size());
    enter(seed);
    for (std::size_t next = first; next < open_regions_.size(); ++next) {
      const RegionGraph::Region& region = graph_->regions[open_regions_[next]];
      for (const RegionGraph::Portal& portal : region.portals) enter(portal.region);
      for (std::uint32_t polygon = region.first; !mesh.jumps().empty() && polygon < region.first + region.count;
           ++polygon) {
        for (const Jump& jump : mesh.jumps_from(polygon)) {
          if (!jump.one_way) enter(graph_->region_of[jump.to.polygon]);
        }
      }
    }
    if (open_regions_.size() > first) islands_.push_back({first, 0});
  }
  fill_pools();
}

bool Islands::mend(const Mesh& mesh, std::span<const std::uint32_t> gates_open, std::span<const std::uint32_t> gone,
                   std::span<const std::uint32_t> fresh, std::span<const std::uint32_t> beside) {
  constexpr std::size_t most_regions = 64;
  if (!mesh.jumps().empty() || !steps_.empty() || regions_.empty() || fresh.size() + beside.size() > most_regions)
    return false;
  const auto is_open = [&](std::uint32_t index) { return mesh.is_passable(graph_->regions[index].first, gates_open); };
  near_.clear();
  std::ranges::copy_if(beside, std::back_inserter(near_), is_open);
  if (near_.empty()) return false;
  const std::uint32_t own = regions_[near_[0]].island;
  const auto is_elsewhere = [&](std::uint32_t index) {
    return regions_[index].island != own && regions_[index].island != none;
  };
  const auto is_own = [&](std::uint32_t index) { return regions_[index].island == own; };
  if (own == none || !std::ranges::all_of(near_, is_own) || std::ranges::any_of(gone, is_elsewhere)) return false;
  const std::size_t unchanged = near_.size();
  std::ranges::copy_if(fresh, std::back_inserter(near_), is_open);
  // Those that have been reached from the first gather at the front.
  auto reached = near_.begin() + 1;
  for (auto next = near_.begin(); next != reached; ++next) {
    for (const RegionGraph::Portal& portal : graph_->regions[*next].portals) {
      if (const auto found = std::find(reached, near_.end(), portal.region); found != near_.end())
        std::iter_swap(found, reached++);
    }
  }
  if (reached != near_.end()) return false;

  auto growth = static_cast<std::uint32_t>(near_.size() - unchanged);
  for (const std::uint32_t index : gone) growth -= std::exchange(regions_[index].island, none) == own ? 1 : 0;
  regions_.resize(graph_->regions.size());
  for (const std::uint32_t index : near_) regions_[index].island = own;
  open_regions_.resize(static_cast<std::uint32_t>(open_regions_.size()) + growth);
  for (std::uint32_t index = 0; index < count(); ++index)
    islands_[index] = {islands_[index].first + (index > own ? growth : 0), 0};
  fill_pools();
  return true;
}

// The order of portals can change without a flood, so that of the pools must not follow from it.
void Islands::fill_pools() {
  for (const std::uint32_t index : graph_->order) {
    if (regions_[index].island == none) continue;
    Island& own = islands_[regions_[index].island];
    open_regions_[own.first + own.count++] = index;
  }
}

void Islands::follow_one_way_links(const Mesh& mesh) {
  std::uint32_t rows = 0;
  const auto row_of = [&](std::uint32_t index) {
    if (islands_[index].row == none) islands_[index].row = rows++;
    return islands_[index].row;
  };
  steps_.clear();
  steps_.reserve(mesh.jumps().size() / 2);
  for (const Jump& jump : mesh.jumps()) {
    const std::uint32_t from = island(jump.from.polygon);
    const std::uint32_t to = island(jump.to.polygon);
    if (!jump.one_way || !jump.allowed || from == to || from == none || to == none) continue;
    const std::uint32_t from_row = row_of(from);
    steps_.emplace_back(from_row, row_of(to));
  }
  std::ranges::sort(steps_);
  steps_.erase(std::unique(steps_.begin(), steps_.end()), steps_.end());
  row_words_ = (rows + 63) / 64;
  leads_.reserve(std::min<std::size_t>(mesh.jumps().size(), 256) * 4);
  leads_.assign(rows * row_words_, 0);
  for (const auto& [from, to] : steps_) leads_[from * row_words_ + to / 64] |= std::uint64_t{1} << (to % 64);
  // The transitive closure. Passes in turn from either end settle a chain in one or two.
  for (bool changed = true; changed; std::ranges::reverse(steps_)) {
    changed = false;
    for (const auto& [from, to] : steps_) {
      for (std::size_t word = 0; word < row_words_; ++word) {
        const std::uint64_t more = leads_[to * row_words_ + word] & ~leads_[from * row_words_ + word];
        leads_[from * row_words_ + word] |= more;
        changed = changed || more != 0;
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
  if (graph_ == nullptr) return region_sums_[own.first + own.count] - region_sums_[own.first];
  if (own.count > few_regions) return double{graph_->tile_area} * own.count;
  double sum = 0;
  for (const std::uint32_t index : regions_of(own)) sum += graph_->regions[index].size;
  return sum;
}

std::uint32_t Islands::pool_polygon(const Mesh& mesh, std::uint32_t from_polygon, double share) const {
  const Island own = pool(from_polygon);
  if (graph_ != nullptr) {
    double left = pool_size(from_polygon) * share;
    std::span<const std::uint32_t> regions = regions_of(own);
    if (own.count > few_regions) {
      const auto skipped = static_cast<std::uint32_t>(share * own.count);
      left -= double{graph_->tile_area} * skipped;
      regions = regions.subspan(skipped, 1);
    }
    for (const std::uint32_t index : regions) {
      const RegionGraph::Region& region = graph_->regions[index];
      for (std::uint32_t polygon = region.first; left < region.size && polygon < region.first + region.count;
           ++polygon) {
        if (left < mesh.size(polygon)) return polygon;
        left -= mesh.size(polygon);
      }
      left -= region.size;
    }
    return none;
  }
  const double sum = region_sums_[own.first] + pool_size(from_polygon) * share;
  const std::uint32_t entry = entry_at(region_sums_, own.first, own.count, sum);
  const Region& region = regions_[open_regions_[entry]];
  const double within = polygon_sums_[region.first] + (sum - region_sums_[entry]);
  return polygons_[entry_at(polygon_sums_, region.first, region.count, within)];
}

}  // namespace skulk::nav
