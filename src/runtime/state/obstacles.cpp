#include "runtime/state/obstacles.hpp"
#include "runtime/state/limits.hpp"

namespace skulk {
namespace {

Vec2 nearest_of_obstacle(const ObstacleRow& obstacle, Vec2 point) {
  Vec2 best = obstacle.corner(0);
  bool is_inside = true;
  for (std::uint32_t i = 0; i < obstacle.count; ++i) {
    const Vec2 from = obstacle.corner(i);
    const Vec2 along = obstacle.corner(i + 1) - from;
    is_inside = is_inside && cross(along, point - from) >= 0;
    const Vec2 near = from + along * clamp(dot(point - from, along) / length_squared(along), 0, 1);
    if (length_squared(near - point) < length_squared(best - point)) best = near;
  }
  return is_inside ? point : best;
}

const ObstacleRow* obstacle_tagged(const State& state, std::uint32_t barrier) {
  const bool is_tag =
      barrier != none && barrier >= ObstacleTag::flag && ObstacleTag::row(barrier) < state.obstacles.size();
  return is_tag ? &state.obstacles[ObstacleTag::row(barrier)] : nullptr;
}

}  // namespace

static_assert(limits::obstacles == 1U << ObstacleRow::row_bits);

const ObstacleRow* find_obstacle(const State& state, std::uint32_t id) {
  const std::uint32_t row = id % limits::obstacles;
  return row < state.obstacles.size() && state.obstacles[row].count > 0 && state.obstacles[row].id(row) == id
             ? &state.obstacles[row]
             : nullptr;
}

std::optional<Point> nearest_part(const State& state, const Setup& setup, Slot slot, Point from) {
  std::optional<Point> best;
  if (!setup.kinds[state.identities[slot].kind].may_own_obstacle) return best;
  for (const ObstacleRow& obstacle : state.obstacles) {
    if (obstacle.count == 0 || obstacle.owner != state.id(slot)) continue;
    const Point near = lifted(nearest_of_obstacle(obstacle, from.ground()),
                              clamp(from.h, obstacle.at.h, obstacle.at.h + obstacle.height));
    if (distance_squared(near, from) < distance_squared(best.value_or(state.body(slot).position), from)) best = near;
  }
  return best;
}

float distance_to(const ObstacleRow& obstacle, Vec2 point) {
  return distance(nearest_of_obstacle(obstacle, point), point);
}

bool is_closed(const State& state, std::uint32_t barrier) {
  if (const ObstacleRow* obstacle = obstacle_tagged(state, barrier)) return obstacle->count > 0;
  return barrier < state.gates_open.size() && state.gates_open[barrier] == 0;
}

std::uint32_t barrier_of(const State& state, Slot slot) {
  constexpr float still_there = 1.5F;
  const Route& route = state.routes[slot];
  const ObstacleRow* obstacle = obstacle_tagged(state, route.barrier);
  const Body& body = state.body(slot);
  if (!is_closed(state, route.barrier) || distance(body.position.ground(), route.stopped_at) > still_there) return none;
  const bool has_left = obstacle != nullptr && (obstacle->generation != route.barrier_generation ||
                                                distance_to(*obstacle, route.stopped_at) > body.radius + still_there);
  return has_left ? none : route.barrier;
}

ActorId owner_of_barrier(const State& state, std::uint32_t barrier) {
  const ObstacleRow* obstacle = obstacle_tagged(state, barrier);
  return obstacle != nullptr ? obstacle->owner : ActorId{};
}

}  // namespace skulk
