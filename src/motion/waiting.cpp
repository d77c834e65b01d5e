// A chaser that others keep from its target comes to rest behind them, and moves up when there is room.
#include "motion/mover.hpp"
#include "motion/route.hpp"

namespace skulk::motion {
namespace {

/// A queue in which nobody does anything is given up after this long.
constexpr float dead_queue_seconds = 20;
/// When the target has moved so far, all who wait for it set off again.
constexpr float target_shift = 0.7F;
/// The share of its speed at which it moves up.
constexpr float shuffle_pace = 0.4F;
/// One in line keeps this many seconds behind the one before.
constexpr float line_seconds = 0.1F;

constexpr Vec2 forward_turns[] = {{1, 0},           {0.906F, 0.423F},  {0.906F, -0.423F},
                                  {0.643F, 0.766F}, {0.643F, -0.766F}, {0.342F, 0.94F},
                                  {0.342F, -0.94F}};

}  // namespace

void Mover::keep_in_line(const Intent& intent, Vec2 place) {
  const Body& body = state_.bodies[intent.seat];
  const Vec2 at = body.position.ground();
  const float own = length_squared(place - at);
  const float reach = intent.speed * line_seconds;
  std::array<float, std::size(forward_turns)> free;
  free.fill(reach);
  for (const std::uint32_t index : sighted()) {
    const Blip& other = crowd_.blips()[index];
    const bool comes_after = other.is(Body::driven) && length_squared(place - other.at) >= own;
    if (comes_after || other.is(Body::yielding) || outweighs(body, other)) continue;
    const Vec2 offset = other.at + other.velocity * (2 * line_seconds) - at;
    for (std::size_t i = 0; i < free.size(); ++i)
      free[i] = way_to_contact(offset, body.radius + other.radius, rotated(intent.heading, forward_turns[i]), free[i]);
  }
  Travel& travel = state_.travels[intent.seat];
  travel.swerve = {};
  for (std::size_t i = 0; i < free.size(); ++i) {
    // Going aside is worth less than its progress, or the line would seethe.
    const Vec2 swerve = forward_turns[i] * (forward_turns[i].x * free[i] / reach);
    if (swerve.x > travel.swerve.x) travel.swerve = swerve;
  }
  if (travel.swerve.x < 1) travel.set(Travel::hindered, true);
}

bool Mover::has_place_before(Seat seat, const Blip& other) const {
  const Order& order = state_.orders[seat];
  const float radii = state_.bodies[seat].radius + other.radius;
  if (other.is_disc() || other.who == state_.seat_of(order.follow)) return false;
  if (distance(other.at, goal_of(order)) < order.stop_at + radii) return true;
  if (!other.is(Body::waiting | Body::settled)) return false;
  // Those who stop further out, as archers do, are not in its queue.
  const Order& theirs = state_.orders[other.who];
  return theirs.stop_at < order.stop_at + radii && distance(theirs.goal.point, order.goal.point) < 2;
}

Mover::Queue Mover::queue_ahead(const Intent& intent, float gap) const {
  const Body& body = state_.bodies[intent.seat];
  Queue queue;
  for (const std::uint32_t index : sighted()) {
    const Blip& other = crowd_.blips()[index];
    const Vec2 offset = other.at - body.position.ground();
    if (!other.stands() || dot(offset, intent.heading) <= 0 || outweighs(body, other) ||
        length_squared(offset) > square(body.radius + other.radius + gap) || !has_place_before(intent.seat, other))
      continue;
    queue.exists = true;
    queue.is_long = queue.is_long || other.is(Body::waiting);
    queue.is_busy = queue.is_busy || other.is(Body::busy);
  }
  return queue;
}

Vec2 Mover::way_up(const Intent& intent, float gain) const {
  const Body& body = state_.bodies[intent.seat];
  const Vec2 at = body.position.ground();
  const Vec2 aim = state_.orders[intent.seat].mode == Order::Mode::path && has_corner_ahead(state_.travels[intent.seat])
                       ? state_.travels[intent.seat].aim
                       : goal_of(state_.orders[intent.seat]);
  for (const Vec2 turn : forward_turns) {
    const Vec2 way = rotated(intent.heading, turn);
    const float step = gain / turn.x;
    if (distance(at + way * step, aim) > distance(at, aim) - 0.5F * gain) continue;
    float free = step;
    for (const std::uint32_t index : sighted()) {
      const Blip& other = crowd_.blips()[index];
      free = way_to_contact(other.at - at, body.radius + other.radius, way, free);
    }
    if (free == step && is_walkable(intent.seat, at + way * step)) return way;
  }
  return {};
}

bool Mover::begin_waiting(const Intent& intent) {
  const Seat seat = intent.seat;
  Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  if ((order.flags & (Order::shifting | Order::endless)) != Order::shifting) return false;
  const Queue queue = queue_ahead(intent, 0.6F * body.radius + 0.1F);
  if (!queue.exists) return false;
  Route& route = route_of(seat);
  // Near the front, it first has time to go round to the far side.
  const float away = distance(body.position.ground(), goal_of(order));
  const bool is_near_front = away < order.stop_at + 6 * body.radius;
  const float patience = 0.6F + (is_near_front ? lesser(3 * away / greater(order.speed, 0.1F), 4) : 0);
  if (setup_.seconds(state_.now() - route.best_at) < patience) {
    const bool is_slow = length(body.velocity) < 0.3F * order.speed;
    if (!queue.is_long || !is_slow || way_up(intent, 0.4F * body.radius) != Vec2{}) return false;
  }
  body.set(Body::waiting, true);
  body.set(Body::busy, queue.is_busy);
  route.best_at = state_.now();
  route.best_goal = goal_of(order);
  route.step = {};
  return true;
}

void Mover::go_on_waiting(const Intent& intent) {
  const Seat seat = intent.seat;
  Body& body = state_.bodies[seat];
  const Order& order = state_.orders[seat];
  Route& route = route_of(seat);
  const Queue queue = queue_ahead(intent, 1.5F * body.radius + 0.1F);
  if (!queue.exists || distance(route.best_goal, goal_of(order)) > target_shift) {
    route.step = {};
    return stop_waiting(state_, slot_of(seat));
  }
  body.set(Body::busy, queue.is_busy);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  const float pace = lesser(shuffle_pace * order.speed, std::sqrt(0.2F * body.radius * acceleration));
  const float stopping_way = pace * look_interval_ + 0.1F * body.radius;
  // It needs more room to set off than to go on, so that it does not fidget.
  route.step = way_up(intent, route.step != Vec2{} ? stopping_way : stopping_way + 0.3F * body.radius) * pace;
  if (route.step != Vec2{}) body.jam = 0;
  if (route.step != Vec2{} || queue.is_busy) route.best_at = state_.now();
  if (setup_.seconds(state_.now() - route.best_at) > dead_queue_seconds)
    end_order(state_, slot_of(seat), Order::State::shut_out);
}

}  // namespace skulk::motion
