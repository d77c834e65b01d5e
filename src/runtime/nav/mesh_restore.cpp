// Checks a stored mesh, and derives what queries need from it.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "runtime/nav/fan.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/nav/mesh.hpp"

namespace skulk::nav {
namespace {

bool all_below(const Vector<std::uint32_t>& indices, std::size_t count) {
  return std::all_of(indices.begin(), indices.end(),
                     [&](std::uint32_t index) { return index < count || index == none; });
}

bool all_in_bounds(const Vector<Point>& points) {
  return std::all_of(points.begin(), points.end(), [](Point point) { return in_bounds(point); });
}

template <class T>
bool empty_or(const Vector<T>& list, std::size_t size) {
  return list.empty() || list.size() == size;
}

bool has_sound_polygons(const MeshData& data) {
  std::size_t first = 0;
  for (const std::uint32_t size : data.sizes) {
    if (size < 3 || size > max_corners || size > data.corners.size() - first) return false;
    first += size;
  }
  return data.sizes.size() <= max_polygons && first == data.corners.size() && first < none / 2 &&
         std::all_of(data.corners.begin(), data.corners.end(),
                     [&](std::uint32_t vertex) { return vertex < data.vertices.size(); });
}

bool has_sound_gates(const MeshData& data, std::size_t gate_count) {
  const std::size_t pairs = data.gate_lists.size() / 2;
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    const std::uint32_t earlier = data.gate_lists[2 * pair + 1];
    if (data.gate_lists[2 * pair] >= gate_count || (earlier != none && earlier >= pair)) return false;
  }
  return empty_or(data.gates, data.sizes.size()) && all_below(data.gates, pairs);
}

bool has_sound_relief(const MeshData& data) {
  if (!empty_or(data.relief_spans, 2 * data.sizes.size())) return false;
  for (std::size_t i = 0; i < data.relief_spans.size(); i += 2) {
    if (std::uint64_t{data.relief_spans[i]} + data.relief_spans[i + 1] > data.relief.size() / 3) return false;
  }
  return all_in_bounds(data.relief);
}

// Shapes are not checked: queries stay safe and bounded on polygons that are not convex.
const char* damaged_part(const MeshData& data, const Features& features) {
  if (!(data.radius >= 0 && data.radius <= max_coordinate)) return "radius";
  if (!(data.height >= 0 && data.height <= max_coordinate)) return "height";
  if (!all_in_bounds(data.vertices)) return "vertices";
  if (!has_sound_polygons(data)) return "polygons";
  if (!empty_or(data.areas, data.sizes.size()) || !all_below(data.areas, features.areas.size())) return "areas";
  if (!has_sound_gates(data, features.gates.size())) return "gates";
  if (!has_sound_relief(data)) return "heights";
  if (!empty_or(data.link_ends, 2 * features.links.size()) || data.link_polygons.size() != data.link_ends.size() ||
      !all_in_bounds(data.link_ends) || !all_below(data.link_polygons, data.sizes.size())) {
    return "links";
  }
  if (data.way > features.ways.size() || data.leap_ends.size() % 2 != 0 ||
      data.leap_polygons.size() != data.leap_ends.size() || !all_in_bounds(data.leap_ends) ||
      !all_below(data.leap_polygons, data.sizes.size())) {
    return "drops and jumps";
  }
  if (!empty_or(data.landmarks, landmark_count * data.vertices.size()) ||
      !std::all_of(data.landmarks.begin(), data.landmarks.end(), [](float d) { return d >= 0 && d < 1e30F; })) {
    return "landmarks";
  }
  return nullptr;
}

}  // namespace

Status Mesh::restore(const Features& features) {
  if (const char* part = damaged_part(data_, features)) {
    return Error{ErrorCode::bad_data, std::string("the navigation mesh is damaged (its ") + part + "): bake it again"};
  }
  const auto level = [](const Vector<Point>& points) {
    return std::all_of(points.begin(), points.end(), [](Point point) { return point.h == 0; });
  };
  way_ = features.way(data_.way);
  flat_ = level(data_.vertices) && level(data_.relief);
  derive_polygons();
  derive_heights();
  derive_pivots();
  derive_jumps(features);
  derive_pockets();
  grid_ = CellGrid(boxes_, 2);
  derive_tolerance();
  return {};
}

void Mesh::derive_tolerance() {
  const Box& bounds = grid_.bounds();
  const float reach = greater(greater(-bounds.low.x, bounds.high.x), greater(-bounds.low.y, bounds.high.y));
  tolerance_ = greater(reach * 0x1p-21F, 1e-4F);
}

void Mesh::derive_polygons() {
  const Vector<std::uint32_t> twins = find_twins(data_);
  polygons_.assign(data_.sizes.size(), {});
  boxes_.assign(data_.sizes.size(), {});
  edges_.assign(data_.corners.size(), {});
  std::uint32_t first = 0;
  for (std::uint32_t index = 0; index < polygon_count(); ++index) {
    Polygon& polygon = polygons_[index];
    polygon.first = first;
    polygon.count = static_cast<std::uint16_t>(data_.sizes[index]);
    if (!data_.gates.empty()) polygon.gates = data_.gates[index];
    if (!data_.areas.empty()) polygon.area = data_.areas[index];
    first += polygon.count;
    for (std::uint32_t i = polygon.first; i < first; ++i) {
      Edge& edge = edges_[i];
      edge.vertex = data_.corners[i];
      edge.next = i + 1 < first ? i + 1 : polygon.first;
      edge.at = data_.vertices[edge.vertex].ground();
      edge.normal = perpendicular(unit_or(data_.vertices[data_.corners[edge.next]].ground() - edge.at, {}));
      edge.twin = twins[i];
      boxes_[index].add(edge.at);
      if (edge.twin != none) edges_[edge.twin].neighbour = index;
    }
  }
}

void Mesh::derive_heights() {
  Vector<Box> relief(data_.relief.size() / 3);
  for (std::size_t i = 0; i < 3 * relief.size(); ++i) relief[i / 3].add(data_.relief[i].ground());
  relief_grid_ = CellGrid(relief, 1);

  slopes_.assign(flat_ ? 0 : polygon_count(), {});
  for (std::uint32_t polygon = 0; polygon < slopes_.size(); ++polygon) {
    const Point origin = corner(polygon, 0);
    Vec2 rise;
    for (std::uint32_t i = 2; i < corner_count(polygon); ++i) {
      const Point a = corner(polygon, i - 1);
      const Point b = corner(polygon, i);
      rise += perpendicular(a.ground() - origin.ground()) * (b.h - origin.h) -
              perpendicular(b.ground() - origin.ground()) * (a.h - origin.h);
    }
    if (size(polygon) > 1e-9F) slopes_[polygon] = rise * (0.5F / size(polygon));
  }
}

void Mesh::derive_pivots() {
  pivots_.assign(data_.vertices.size(), {});
  for (std::uint32_t polygon = 0; polygon < polygon_count(); ++polygon) {
    const Polygon& own = polygons_[polygon];
    for (std::uint32_t index = own.first; index < own.first + own.count; ++index) {
      Pivot& pivot = pivots_[edges_[index].vertex];
      if (own.gates != none || own.area != none) pivot.bend = Bend::any_way;
      if (edges_[index].twin != none || pivot.bend == Bend::any_way) continue;
      pivot = find_fan(*this, {index, polygon}, [](std::uint32_t other) { return other != none; });
    }
  }
}

void Mesh::derive_jumps(const Features& features) {
  jumps_.clear();
  for (std::uint32_t link = 0; 2 * link < data_.link_ends.size(); ++link) {
    const Location from{data_.link_ends[2 * link], data_.link_polygons[2 * link]};
    const Location to{data_.link_ends[2 * link + 1], data_.link_polygons[2 * link + 1]};
    add_jumps(from, to, link, features.links[link].cost, features.links[link].both_ways);
  }
  for (std::size_t i = 0; i < data_.leap_ends.size(); i += 2)
    add_leap({data_.leap_ends[i], data_.leap_polygons[i]}, {data_.leap_ends[i + 1], data_.leap_polygons[i + 1]});
  index_jumps();
}

void Mesh::add_jumps(Location from, Location to, std::uint32_t link, float cost, bool both_ways) {
  if (!from || !to) return;
  const float whole = distance(from.point, to.point) + cost;
  jumps_.push_back({from, to, link, whole, !both_ways, true});
  jumps_.push_back({to, from, link, whole, !both_ways, both_ways});
}

void Mesh::add_leap(Location from, Location to) {
  // So that a body does not leap to save a step or two.
  constexpr float reluctance = 1;
  add_jumps(from, to, Waypoint::leap, reluctance, way_.climbs(std::fabs(from.point.h - to.point.h)));
}

void Mesh::index_jumps() {
  std::ranges::stable_sort(jumps_, {}, [](const Jump& jump) { return jump.from.polygon; });
  for (std::uint32_t index = 0; index < jumps_.size(); ++index) {
    Polygon& polygon = polygons_[jumps_[index].from.polygon];
    if (polygon.jump_count == 0) polygon.first_jump = index;
    if (polygon.jump_count < 0xffff) ++polygon.jump_count;
  }
}

// Peels off polygons that have one neighbour left, then ranks them in the opposite order.
void Mesh::derive_pockets() {
  Vector<std::uint32_t> peeled;
  const auto peel = [&](std::uint32_t index) {
    Polygon& polygon = polygons_[index];
    if (polygon.jump_count > 0 || polygon.pocket_mouth != none) return false;
    std::uint32_t mouth = none;
    std::uint32_t count = 1;
    for (std::uint32_t i = polygon.first; i < polygon.first + polygon.count; ++i) {
      if (edges_[i].twin == none) continue;
      if (const Polygon& other = polygons_[edges_[i].neighbour]; other.pocket_mouth == edges_[i].twin) {
        count += other.pocket_count;
      } else if (std::exchange(mouth, i) != none) {
        return false;
      }
    }
    if (mouth == none) return false;
    polygon.pocket_mouth = mouth;
    polygon.pocket_count = count;
    peeled.push_back(index);
    return true;
  };
  for (std::uint32_t start = 0; start < polygon_count(); ++start) {
    for (std::uint32_t index = start; peel(index);) index = edges_[polygons_[index].pocket_mouth].neighbour;
  }

  Vector<std::uint32_t> next_rank(polygon_count(), none);
  std::uint32_t next_free = 0;
  std::reverse(peeled.begin(), peeled.end());
  for (const std::uint32_t index : peeled) {
    Polygon& polygon = polygons_[index];
    std::uint32_t& within = next_rank[edges_[polygon.pocket_mouth].neighbour];
    std::uint32_t& rank = within == none ? next_free : within;
    polygon.pocket_first = rank;
    rank += polygon.pocket_count;
    next_rank[index] = polygon.pocket_first + 1;
  }
}

}  // namespace skulk::nav
