// Keeps the links, leaps and regions of a live mesh up to date.
#include <algorithm>
#include <utility>

#include "runtime/base/random.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/live_mesh.hpp"

namespace skulk::nav {

bool LiveMesh::attach_links() {
  const Ground& ground = alterations_.ground;
  bool is_new = std::exchange(has_new_links_, false);
  const auto is_stale_near = [&](Point end) {
    bool found = false;
    alterations_.tiling.each_key(Box{end.ground(), end.ground()}.grown(mesh_.radius() + link_reach + 0.1F),
                                 [&](TileKey key) {
                                   const std::uint32_t tile = find_tile(key);
                                   found = found || (tile != none && tiles_[tile].is_stale);
                                 });
    return found;
  };
  const auto attach = [&](const LinkRow& link) {
    return Attachment{link, attach_link_end(mesh_, ground.flat, link.from),
                      attach_link_end(mesh_, ground.flat, link.to)};
  };
  if (is_new) {
    const Vector<Attachment> known = std::exchange(attachments_, {});
    auto old = known.begin();
    for (const LinkRow& link : alterations_.links) {
      if (link.like != none && !mesh_.way().uses(ground.features.links[link.like], link.like)) continue;
      while (old != known.end() && old->link.number < link.number) ++old;
      attachments_.push_back(old != known.end() && old->link == link ? *old : attach(link));
    }
  }
  Box changed;
  for (const std::uint32_t tile : stale_) changed.add(alterations_.tiling.box(tiles_[tile].key));
  changed = changed.grown(mesh_.radius() + link_reach + 0.1F);
  for (Attachment& each : attachments_) {
    const auto is_touched = [&](Point end) { return changed.holds(end.ground()) && is_stale_near(end); };
    if (!is_touched(each.link.from) && !is_touched(each.link.to)) continue;
    each = attach(each.link);
    is_new = true;
  }
  return is_new;
}

bool LiveMesh::update_jumps(bool has_new_floor) {
  const bool flat = alterations_.ground.flat;
  bool is_new = attach_links();
  const float reach = leap_reach(mesh_, flat);
  if (reach > 0) {
    others_.clear();
    stale_boxes_.clear();
    for (const std::uint32_t index : stale_) {
      stale_boxes_.push_back(alterations_.tiling.box(tiles_[index].key));
      alterations_.tiling.each_key(stale_boxes_.back().grown(reach + mesh_.radius()),
                                   [this](TileKey key) { others_.push_back(find_tile(key)); });
    }
    std::ranges::sort(others_);
    others_.erase(std::unique(others_.begin(), others_.end()), others_.end());
    for (const std::uint32_t index : others_) {
      if (index == none) continue;
      Tile& tile = tiles_[index];
      is_new = is_new || !tile.leaps.empty();
      earlier_leaps_.assign(tile.leaps.begin(), tile.leaps.end());
      tile.leaps.clear();
      // A chunk's scenery may reach beyond its tiles.
      const bool keeps_others = !has_new_floor && !tile.is_stale && stale_.size() <= 16;
      const EarlierLeaps earlier{earlier_leaps_, stale_boxes_};
      find_leaps(mesh_, alterations_.ground, sight_, tile.first, tile.count, tile.leaps,
                 keeps_others ? &earlier : nullptr);
      is_new = is_new || !tile.leaps.empty();
    }
  }
  if (!is_new) return false;
  for (const Jump& jump : mesh_.jumps_) {
    if (jump.from.polygon >= mesh_.polygon_count()) continue;
    mesh_.polygons_[jump.from.polygon].jump_count = 0;
    mesh_.polygons_[jump.from.polygon].first_jump = 0;
  }
  mesh_.jumps_.clear();
  for (const Attachment& each : attachments_)
    mesh_.add_jumps(each.from, each.to, each.link.number, each.link.cost, each.link.both_ways != 0);
  for (std::size_t i = 0; reach > 0 && i < in_order_.size(); ++i) {
    for (const Leap& leap : tiles_[in_order_[i]].leaps) mesh_.add_leap(leap.from, leap.to);
  }
  mesh_.index_jumps();
  return true;
}

bool LiveMesh::update_regions() {
  bool has_new_order = graph_.order.empty();
  gone_regions_.clear();
  for (const std::uint32_t index : stale_)
    gone_regions_.insert(gone_regions_.end(), tiles_[index].regions.begin(), tiles_[index].regions.end());
  others_.clear();
  for (const std::uint32_t index : stale_) {
    Tile& tile = tiles_[index];
    const Vector<TileFloor::Face>& faces = tile.floor().faces;
    const std::size_t count = faces.empty() ? 0 : faces.back().region + 1;
    has_new_order = has_new_order || count != tile.regions.size();
    for (; tile.regions.size() > count; tile.regions.pop_back()) free_regions_.push_back(tile.regions.back());
    for (; tile.regions.size() < count; free_regions_.pop_back()) {
      if (free_regions_.empty()) {
        free_regions_.push_back(static_cast<std::uint32_t>(graph_.regions.size()));
        graph_.regions.emplace_back();
      }
      tile.regions.push_back(free_regions_.back());
    }
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
      RegionGraph::Region& region = graph_.regions[tile.regions[faces[face].region]];
      if (face == 0 || faces[face - 1].region != faces[face].region) {
        region.first = tile.first + face;
        region.count = 0;
        region.size = 0;
      }
      ++region.count;
      region.size += mesh_.size(tile.first + face);
      graph_.region_of[tile.first + face] = tile.regions[faces[face].region];
    }
    others_.push_back(index);
    for (const std::uint32_t other : tile.beside) {
      if (other != none && !tiles_[other].is_stale) others_.push_back(other);
    }
  }
  bool has_new_portals = false;
  for (const std::uint32_t index : others_) has_new_portals = find_portals(tiles_[index]) || has_new_portals;
  if (has_new_order) {
    graph_.order.clear();
    for (const std::uint32_t index : in_order_) {
      for (const std::uint32_t region : tiles_[index].regions) graph_.order.push_back(region);
    }
  }
  return has_new_order || has_new_portals;
}

bool LiveMesh::mend_islands(std::span<const std::uint32_t> gates_open) {
  near_regions_.clear();
  const auto add = [this](std::uint32_t tile) {
    near_regions_.insert(near_regions_.end(), tiles_[tile].regions.begin(), tiles_[tile].regions.end());
  };
  for (const std::uint32_t index : stale_) add(index);
  const std::size_t fresh = near_regions_.size();
  std::ranges::sort(others_);
  others_.erase(std::unique(others_.begin(), others_.end()), others_.end());
  for (const std::uint32_t index : others_) {
    if (!tiles_[index].is_stale) add(index);
  }
  const std::span<const std::uint32_t> near = near_regions_;
  return islands_.mend(mesh_, gates_open, gone_regions_, near.first(fresh), near.subspan(fresh));
}

// True if a region has other neighbours or gates than it had.
bool LiveMesh::find_portals(const Tile& tile) {
  bool is_new = false;
  for (const std::uint32_t index : tile.regions) {
    RegionGraph::Region& region = graph_.regions[index];
    std::uint64_t signature = mix(~std::uint64_t{mesh_.polygons_[region.first].gates});
    region.portals.clear();
    for (std::uint32_t polygon = region.first; polygon < region.first + region.count; ++polygon) {
      for (const Edge& edge : mesh_.edges_of(polygon)) {
        if (edge.neighbour == none || edge.neighbour - region.first < region.count) continue;
        const RegionGraph::Portal portal{graph_.region_of[edge.neighbour], edge.at, mesh_.edges_[edge.next].at};
        const auto known = std::ranges::find(region.portals, portal.region, &RegionGraph::Portal::region);
        if (known == region.portals.end()) {
          region.portals.push_back(portal);
          signature += mix(portal.region);
          continue;
        }
        Box both{known->from, known->from};
        for (const Vec2 end : {known->to, portal.from, portal.to}) both.add(end);
        if (both.low.x == both.high.x || both.low.y == both.high.y) {
          *known = {portal.region, both.low, both.high};
        } else if (length_squared(portal.to - portal.from) > length_squared(known->to - known->from)) {
          *known = portal;
        }
      }
    }
    is_new = std::exchange(region.signature, signature) != signature || is_new;
  }
  return is_new;
}

}  // namespace skulk::nav
