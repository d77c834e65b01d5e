// How sight spreads through one polygon. A side of a cone that is the zero vector does not bound it.
#include <algorithm>

#include "runtime/nav/fan.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/polyanya.hpp"

namespace skulk::nav {

void Polyanya::perform(const Work& task) {
  work_ += 2;
  task_polygon_ = task.polygon;
  switch (task.step) {
    case Step::cone:
      enter(task.source, task.polygon, task.cone);
      spread(task.source, task.polygon, mesh_->edge(task.edge).next, mesh_->corner_count(task.polygon) - 1, task.cone);
      break;
    case Step::turn_left:
    case Step::turn_right: go_round_wall(task); break;
    case Step::round_vertex: go_round_vertex(task); break;
    case Step::from_point: go_from_point(task); break;
    case Step::from_border: go_from_border(task); break;
  }
}

// Lights only the shadow that the wall casts, starting at the wall: the rest is seen from further back.
void Polyanya::go_round_wall(const Work& task) {
  const Vec2 heading = task.cone.right;
  const bool wall_is_right = task.step == Step::turn_right;
  Corner corner{task.edge, task.polygon};
  do {
    const std::uint32_t side = wall_is_right ? mesh_->edge_before(corner) : mesh_->edge(corner.edge).next;
    const float beyond = cross(heading, mesh_->edge(side).at - task.source.at);
    if (wall_is_right ? beyond >= 0 : beyond <= 0) {
      spread_from_corner(task.source, corner, wall_is_right ? Cone{{}, heading} : Cone{heading, {}});
      return;
    }
    spread_from_corner(task.source, corner, {});
    corner = wall_is_right ? mesh_->anticlockwise(corner) : mesh_->clockwise(corner);
  } while (can_enter(corner.polygon) && corner.edge != task.edge);
}

void Polyanya::go_round_vertex(const Work& task) {
  Corner corner{task.edge, task.polygon};
  do {
    spread_from_corner(task.source, corner, {});
    corner = mesh_->anticlockwise(corner);
  } while (can_enter(corner.polygon) && corner.edge != task.edge);
}

// A point on an edge or a vertex looks out from every polygon that it touches.
void Polyanya::go_from_point(const Work& task) {
  Source source = task.source;
  around_.assign(1, task.polygon);
  for (std::size_t next = 0; next < around_.size(); ++next) {
    const std::uint32_t polygon = source.leaves_by = around_[next];
    const Polygon& own = mesh_->polygon(polygon);
    enter(source, polygon, {});
    reach_vertex(source, {own.first, polygon});
    spread(source, polygon, own.first, own.count, {});
    for (const Edge& edge : mesh_->edges_of(polygon)) {
      const Vec2 end = mesh_->edge(edge.next).at;
      if (cross(edge.at - source.at, end - source.at) <= 0 && can_enter(edge.neighbour) &&
          segment_distance_squared(edge.at, end, source.at) <= square(mesh_->tolerance()) &&
          std::find(around_.begin(), around_.end(), edge.neighbour) == around_.end()) {
        around_.push_back(edge.neighbour);
      }
    }
  }
}

// Only onwards: all that lies behind it is seen from further back.
void Polyanya::go_from_border(const Work& task) {
  Source source = task.source;
  source.leaves_by = task.polygon;
  const std::uint32_t next = mesh_->edge(task.edge).next;
  enter(source, task.polygon, {});
  reach_vertex(source, {task.edge, task.polygon});
  reach_vertex(source, {next, task.polygon});
  spread(source, task.polygon, next, mesh_->corner_count(task.polygon) - 1, {});
}

void Polyanya::spread_from_corner(Source source, Corner corner, Cone cone) {
  source.leaves_by = corner.polygon;
  const std::uint32_t next = mesh_->edge(corner.edge).next;
  enter(source, corner.polygon, cone);
  if (cone.right == Vec2{}) reach_vertex(source, {next, corner.polygon});
  if (cone.left == Vec2{}) reach_vertex(source, {mesh_->edge_before(corner), corner.polygon});
  spread(source, corner.polygon, next, mesh_->corner_count(corner.polygon) - 2, cone);
}

inline void Polyanya::enter(const Source& source, std::uint32_t polygon, Cone cone) {
  ++work_;
  if (lit_ != nullptr) (*lit_)(polygon, source.at, source.cost, cone);
  if (!plain_) {
    rate_ = rate_of(polygon);
    shaded_ = !blockers_.empty() && blockers_.focus(polygon);
    work_ += blockers_.count() / 32;
  }
  if (polygon == goal_.polygon || shaded_ || mesh_->polygon(polygon).jump_count > 0)
    reach_features(source, polygon, cone);
}

// Passes `count` edges from `edge` on, and reaches the vertices between them.
void Polyanya::spread(const Source& source, std::uint32_t polygon, std::uint32_t edge, std::uint32_t count, Cone cone) {
  const float right_bias = cone.right == Vec2{} ? 1.0F : 0.0F;
  const float left_bias = cone.left == Vec2{} ? 1.0F : 0.0F;
  const Edge* side = &mesh_->edge(edge);
  Vec2 a = side->at - source.at;
  float a_inside_right = cross(cone.right, a) + right_bias;
  float a_inside_left = cross(a, cone.left) + left_bias;
  for (; count > 0; --count) {
    const Edge* next = &mesh_->edge(side->next);
    const Vec2 b = next->at - source.at;
    const float b_inside_right = cross(cone.right, b) + right_bias;
    const float b_inside_left = cross(b, cone.left) + left_bias;
    if (b_inside_right >= 0) {
      if (b_inside_left >= 0 && count > 1) reach_vertex(source, {side->next, polygon});
      if (side->neighbour != none && b_inside_right > 0 && a_inside_left > 0 && cross(a, b) > 0) {
        const Cone narrowed{a_inside_right >= 0 ? a : cone.right, b_inside_left >= 0 ? b : cone.left};
        if (plain_) {
          pass_edge(source, *side, narrowed);
        } else {
          pass_edge_with_care(source, *side, narrowed);
        }
      }
      if (b_inside_left < 0) break;
    }
    side = next;
    a = b;
    a_inside_right = b_inside_right;
    a_inside_left = b_inside_left;
  }
}

inline void Polyanya::reach_vertex(const Source& source, Corner corner) {
  const Edge& edge = mesh_->edge(corner.edge);
  const Pivot& pivot = mesh_->pivot(edge.vertex);
  if (shaded_ || thorough_ || pivot.bend == Bend::any_way) {
    reach_fan(source, corner);
    return;
  }
  if (!goal_) return flood_corner(source, edge, pivot);
  if (casts_shadow(pivot, edge.at - source.at)) reach_corner(source, edge);
}

void Polyanya::reach_corner(const Source& source, const Edge& edge) {
  const Vec2 heading = edge.at - source.at;
  vertex_node(edge.vertex, edge.at);
  if (improve(edge.vertex, source, source.cost + rate_ * length(heading)))
    queue_turn(edge.vertex, mesh_->pivot(edge.vertex), heading);
}

// On a way that is in line with a wall, rounding decides what is seen. A flood must miss nothing, so it looks all round
// where a wall lies dead ahead, and a way that does not bend gives way to an equal one that does.
void Polyanya::flood_corner(const Source& source, const Edge& edge, const Pivot& pivot) {
  const Vec2 heading = edge.at - source.at;
  const auto is_ahead = [&](Vec2 wall) { return std::fabs(cross(heading, wall)) < 0x1p-10F * dot(heading, wall); };
  const bool grazes = is_ahead(pivot.ahead) || is_ahead(pivot.behind);
  const bool bends = grazes || casts_shadow(pivot, heading);
  vertex_node(edge.vertex, edge.at);
  if (!improve(edge.vertex, source, (source.cost + length(heading)) * (bends ? 1 : 1 + 0x1p-18F)) || !bends) return;
  if (grazes) return queue_node(edge.vertex, Step::round_vertex, pivot.first);
  queue_turn(edge.vertex, pivot, heading);
}

void Polyanya::queue_turn(std::uint32_t node, const Pivot& pivot, Vec2 heading) {
  const bool wall_is_right = cross(heading, pivot.ahead) < 0;
  queue_node(node, wall_is_right ? Step::turn_right : Step::turn_left, wall_is_right ? pivot.first : pivot.last,
             heading);
}

void Polyanya::pass_edge(const Source& source, const Edge& edge, Cone cone) {
  const Polygon& beyond = mesh_->polygon(edge.neighbour);
  const bool hurries = !thorough_ && !shaded_ && goal_;
  if (hurries && beyond.pocket_mouth == edge.twin && goal_rank_ - beyond.pocket_first >= beyond.pocket_count) return;
  if (!hurries || unqueued_ == most_unqueued_) {
    queue_cone(source, edge, cone);
    return;
  }
  ++unqueued_;
  enter(source, edge.neighbour, cone);
  spread(source, edge.neighbour, mesh_->edge(edge.twin).next, beyond.count - 1U, cone);
  --unqueued_;
}

// In a flood, a cone that passes a vertex is of no use if a shorter way to that vertex runs right across it (Chen and
// Han, 1990).
bool Polyanya::is_cut_off(const Source& source, const Edge& edge, Cone cone) const {
  const auto is_crossed = [&](const Edge& end, Vec2 other_end, Vec2 side, Vec2 other_side, float turn) {
    const Node& node = nodes_[end.vertex];
    if (side != end.at - source.at || node.stamp != stamp_ || node.parent == none) return false;
    const Vec2 from = nodes_[node.parent].at;
    return turn * cross(side, from - end.at) > 0 && turn * cross(other_end - end.at, from - end.at) > 0 &&
           turn * cross(other_side, from - source.at) >= 0 && node.cost * (1 + 0x1p-17F) < source.cost + length(side) &&
           mesh_->pivot(end.vertex).bend != Bend::any_way;
  };
  const Edge& next = mesh_->edge(edge.next);
  return is_crossed(edge, next.at, cone.right, cone.left, 1) || is_crossed(next, edge.at, cone.left, cone.right, -1);
}

void Polyanya::queue_cone(const Source& source, const Edge& edge, Cone cone) {
  if (lit_ != nullptr && is_cut_off(source, edge, cone)) return;
  const Edge& next = mesh_->edge(edge.next);
  const Vec2 a = edge.at - source.at;
  const Vec2 along = next.at - edge.at;
  const float width = cross(along, edge.normal);
  const float right_share = clamp(cross(a, cone.right) / cross(cone.right, along), 0, 1);
  const float left_share = clamp(cross(a, cone.left) / cross(cone.left, along), 0, 1);
  const Vec2 right = a + along * right_share;
  const Vec2 left = a + along * left_share;
  const float to_right = length(right);
  const float to_left = length(left);

  // At no point of the lit part does the cone cost less than these, plus the way along the edge from that end.
  const float past_start = to_left - width * left_share;
  const float past_end = to_right - width * (1 - right_share);
  const float as_if_at_start = source.cost + past_start;
  const float as_if_at_end = source.cost + past_end;
  const Node& start = vertex_node(edge.vertex, edge.at);
  const Node& end = vertex_node(next.vertex, next.at);
  const float slack = 4 * mesh_->tolerance() + source.cost * 0x1p-16F;
  const bool is_beaten =
      source.cost + rate_ * past_start > start.cost + slack || source.cost + rate_ * past_end > end.cost + slack;
  if (is_beaten && !thorough_ && (!shaded_ || blockers_.is_clear(edge.at, next.at))) return;

  const float nearest = lesser(to_right, to_left);
  float total = source.cost + nearest;
  if (goal_) {
    // A goal on this side of the edge is as far as its mirror image.
    Vec2 goal = goal_.point.ground() - source.at;
    goal -= edge.normal * (2 * greater(dot(goal - a, edge.normal), 0));
    const bool is_right = cross(right, goal) < 0;
    const bool is_left = cross(goal, left) < 0;
    const float straight =
        is_right || is_left ? lesser(to_right + distance(right, goal), to_left + distance(left, goal)) : length(goal);
    const float by_landmarks = greater(as_if_at_start + start.bound, as_if_at_end + end.bound);
    const float least = greater(greater(source.cost + straight, by_landmarks), source.cost + nodes_[source.node].bound);
    total = least + greed_ * greater(least - total, 0);
    if (rate_ > 1) total += (rate_ - 1) * dot(-a, edge.normal);
  }
  push(total, {source, cone, edge.twin, edge.neighbour, Step::cone});
}

}  // namespace skulk::nav
