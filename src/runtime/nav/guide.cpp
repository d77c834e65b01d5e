#include "runtime/nav/guide.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>

namespace skulk::nav {

Guide::Stage Guide::find(const Terrain& terrain, Location from, Location to, float metres) {
  terrain_ = terrain;
  graph_ = terrain.islands->graph();
  from_ = from;
  goal_ = to.point.ground();
  if (!terrain.islands->connects(from.polygon, to.polygon)) return {};
  if (++stamp_ == 0) nodes_.clear();
  if (nodes_.size() < graph_->regions.size()) nodes_.resize(graph_->regions.size() * 3 / 2);
  const std::uint32_t start = graph_->region_of[from.polygon];
  const std::uint32_t goal = graph_->region_of[to.polygon];
  nodes_[start] = {from.point.ground(), 0, 0, none, stamp_};
  queue_.assign(1, graph_->regions[start].first);
  Stage stage;
  for (std::uint32_t region = none; region != goal; stage.work += 4) {
    if (queue_.empty()) return stage;
    std::ranges::pop_heap(queue_, std::greater());
    region = graph_->region_of[static_cast<std::uint32_t>(queue_.back())];
    queue_.pop_back();
    if (!std::exchange(nodes_[region].is_done, true)) expand(region);
  }
  // Never in what is closed.
  std::uint32_t end = goal;
  for (std::uint32_t region = goal; region != start && nodes_[region].metres > metres; region = nodes_[region].parent) {
    if (terrain.is_open(graph_->regions[region].first)) end = region;
  }
  if (end == goal) return {to, 0, stage.work};
  const RegionGraph::Region& region = graph_->regions[end];
  const Vec2 entry = nodes_[end].entry;
  for (std::uint32_t polygon = region.first; polygon < region.first + region.count; ++polygon) {
    const Vec2 at = terrain.mesh->clamped(polygon, entry);
    if (!stage.end || distance(at, entry) < distance(stage.end.point.ground(), entry))
      stage.end = terrain.mesh->locate(polygon, at);
  }
  stage.rest = nodes_[goal].metres - nodes_[end].metres + distance(nodes_[goal].entry, goal_) + 0.01F;
  return stage;
}

void Guide::expand(std::uint32_t region) {
  const RegionGraph::Region& own = graph_->regions[region];
  const Vec2 at = nodes_[region].entry;
  for (const RegionGraph::Portal& portal : own.portals) {
    // Where the way from here to the goal, or to its mirror image, crosses it.
    const Vec2 along = portal.to - portal.from;
    const float before = std::fabs(cross(along, at - portal.from));
    const float after = std::fabs(cross(along, goal_ - portal.from));
    const float share = (dot(at - portal.from, along) * after + dot(goal_ - portal.from, along) * before) /
                        ((before + after) * length_squared(along));
    const Vec2 crossing = portal.from + along * clamp(share, 0, 1);
    offer(region, portal.region, crossing, crossing, 0);
  }
  for (std::uint32_t polygon = own.first; !terrain_.mesh->jumps().empty() && polygon < own.first + own.count;
       ++polygon) {
    for (const Jump& jump : terrain_.mesh->jumps_from(polygon)) {
      if (jump.allowed && !terrain_.avoids(jump) && terrain_.is_open(jump.to.polygon))
        offer(region, graph_->region_of[jump.to.polygon], jump.from.point.ground(), jump.to.point.ground(), jump.cost);
    }
  }
}

void Guide::offer(std::uint32_t parent, std::uint32_t region, Vec2 exit, Vec2 entry, float extra) {
  const std::uint32_t inside = graph_->regions[parent].first;
  const std::uint32_t polygon = graph_->regions[region].first;
  if (terrain_.forbids(from_.polygon, polygon)) return;
  Node& node = nodes_[region];
  if (node.stamp != stamp_) node = {.stamp = stamp_};
  const float metres = distance(nodes_[parent].entry, exit);
  const float cost = nodes_[parent].cost + metres * lesser(terrain_.cost(inside), 1000) + extra +
                     terrain_.barrier(inside, polygon).toll;
  // The entry counts too, as a region is as wide as a tile.
  const float total = cost + distance(entry, goal_);
  if (node.is_done || !(total < node.cost + distance(node.entry, goal_))) return;
  node = {entry, cost, nodes_[parent].metres + metres + distance(exit, entry), parent, stamp_};
  queue_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(total)} << 32 | polygon);
  std::ranges::push_heap(queue_, std::greater());
}

}  // namespace skulk::nav
