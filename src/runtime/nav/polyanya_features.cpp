// What sight meets besides walls: the goal, gates, areas, links and discs.
#include <utility>
#include "runtime/nav/fan.hpp"
#include "runtime/nav/polyanya.hpp"

namespace skulk::nav {

// Sight never enters or leaves what can be passed at a toll: it begins anew at the border.
bool Polyanya::can_enter(std::uint32_t polygon) const {
  if (polygon == none || plain_) return polygon != none;
  if (terrain_.forbids(start_polygon_, polygon)) return false;
  if (terrain_.tolls == nullptr) return terrain_.is_open(polygon);
  return mesh_->polygon(polygon).gates == mesh_->polygon(task_polygon_).gates ||
         (terrain_.barrier(task_polygon_, polygon).gate == none &&
          terrain_.barrier(polygon, task_polygon_).gate == none);
}

// A forbidden area that holds the start is merely dear, so that the path leaves it soon.
float Polyanya::rate_of(std::uint32_t polygon) const { return lesser(terrain_.cost(polygon), 1000); }

bool Polyanya::sees(const Source& source, Cone cone, Vec2 point) const {
  const Vec2 way = point - source.at;
  return cross(cone.right, way) >= 0 && cross(way, cone.left) >= 0 &&
         (!shaded_ || blockers_.is_clear(source.at, point));
}

bool Polyanya::reach(std::uint32_t node, const Source& source) {
  return improve(node, source, source.cost + rate_ * distance(source.at, nodes_[node].at));
}

// Closed gates can split the polygons round a vertex into fans, which are different places.
void Polyanya::reach_fan(const Source& source, Corner corner) {
  const Edge& edge = mesh_->edge(corner.edge);
  if (shaded_ && !blockers_.is_clear(source.at, edge.at)) return;
  ++work_;
  bool cost_changes = false;
  bool is_split = false;
  const Pivot fan = find_fan(*mesh_, corner, [&](std::uint32_t polygon) {
    if (!can_enter(polygon)) {
      is_split = is_split || polygon != none;
      return false;
    }
    cost_changes = cost_changes || rate_of(polygon) != rate_;
    return true;
  });
  // Beside a disc, the light that reaches a corner may not go on past it.
  const bool any_way = thorough_ || cost_changes || fan.bend == Bend::any_way || (shaded_ && fan.bend != Bend::never);
  if (!any_way && !goal_) return flood_corner(source, edge, fan);
  if (!any_way && !casts_shadow(fan, edge.at - source.at)) return;
  const float bound = vertex_node(edge.vertex, edge.at).bound;
  const std::uint32_t node = is_split ? extra_node(Place::fan, fan.first.edge, edge.at) : edge.vertex;
  nodes_[node].bound = bound;
  if (!reach(node, source)) return;
  if (any_way) {
    queue_node(node, Step::round_vertex, fan.first);
  } else {
    queue_turn(node, fan, edge.at - source.at);
  }
}

void Polyanya::reach_features(const Source& source, std::uint32_t polygon, Cone cone) {
  if (polygon == goal_.polygon && sees(source, cone, goal_.point.ground())) reach(goal_node_, source);

  for (const Jump& jump : mesh_->jumps_from(polygon)) {
    const bool is_allowed = !goal_ || !jump.one_way || jump.allowed != backwards_;
    if (!is_allowed || !can_enter(jump.to.polygon) || !sees(source, cone, jump.from.point.ground())) continue;
    if (terrain_.avoids(jump) || in_disc(terrain_, jump.to.point)) continue;
    const auto number = static_cast<std::uint64_t>(&jump - mesh_->jumps().data());
    const std::uint32_t take_off = extra_node(Place::take_off, number, jump.from.point.ground());
    if (!reach(take_off, source)) continue;
    const std::uint32_t landing = extra_node(Place::landing, number, jump.to.point.ground());
    if (!improve(landing, {{}, 0, take_off, polygon}, nodes_[take_off].cost + jump.cost)) continue;
    nodes_[landing].link = jump.link;
    queue_node(landing, Step::from_point, {none, jump.to.polygon});
  }

  if (!shaded_) return;
  work_ += 4 * blockers_.focused();
  blockers_.each_corner(source.at, [&](std::uint32_t number, Vec2 at) {
    work_ += blockers_.focused() / 32;
    if (!mesh_->holds(polygon, at) || !sees(source, cone, at)) return;
    const std::uint32_t node = extra_node(Place::disc, std::uint64_t{number} * max_polygons + polygon, at);
    if (reach(node, source)) queue_node(node, Step::from_point, {none, polygon});
  });
}

void Polyanya::pass_edge_with_care(const Source& source, const Edge& edge, Cone cone) {
  if (!can_enter(edge.neighbour)) {
    if (terrain_.tolls == nullptr || terrain_.forbids(start_polygon_, edge.neighbour)) return;
    if (const Barrier barrier = terrain_.barrier(task_polygon_, edge.neighbour); barrier.toll < infinity)
      cross_border(source, edge, cone, barrier);
  } else if (rate_of(edge.neighbour) != rate_) {
    cross_border(source, edge, cone, {});
  } else if (!shaded_) {
    pass_edge(source, edge, cone);
  } else {
    const Vec2 end = mesh_->edge(edge.next).at;
    work_ += 2 * blockers_.focused();
    for (const Cone part : blockers_.unshaded(source.at, cone, edge.at - source.at, end - source.at)) {
      pass_edge(source, edge, part);
    }
  }
}

// Paths bend where the cost changes. They may do so at evenly spaced points of the edge.
void Polyanya::cross_border(const Source& source, const Edge& edge, Cone cone, Barrier barrier) {
  constexpr std::uint32_t most_points = 16;
  const Edge& end = mesh_->edge(edge.next);
  const Vec2 along = end.at - edge.at;
  const float start_bound = vertex_node(edge.vertex, edge.at).bound;
  const float end_bound = vertex_node(end.vertex, end.at).bound;
  // A search that gives up some length for speed gains nothing from points close together.
  const auto count = static_cast<std::uint32_t>(clamp(length(along) / (1 + 15 * greed_), 1, most_points));
  work_ += 1 + count / 2;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Vec2 at = edge.at + along * ((static_cast<float>(i) + 0.5F) / static_cast<float>(count));
    if (!sees(source, cone, at)) continue;
    const std::uint64_t number = std::uint64_t{edge.twin} * most_points + i;
    std::uint32_t node = extra_node(Place::border, number, at);
    if (!reach(node, source)) continue;
    if (barrier.gate != none) {
      // Like a link of no length.
      const std::uint32_t before = std::exchange(node, extra_node(Place::barrier, number, at));
      if (!improve(node, {{}, 0, before, mesh_->edge(edge.twin).neighbour}, nodes_[before].cost + barrier.toll))
        continue;
      nodes_[node].link = Waypoint::barrier | barrier.gate;
    }
    const float by_ends = greater(start_bound - distance(edge.at, at), end_bound - distance(end.at, at));
    nodes_[node].bound = greater(by_ends, nodes_[node].bound);
    queue_node(node, Step::from_border, {edge.twin, edge.neighbour});
  }
}

}  // namespace skulk::nav
