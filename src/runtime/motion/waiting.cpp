// Queues. A walker in line keeps behind those before it. A chaser that others keep from its target comes to rest behind
// them, and moves up when there is room.
#include <utility>

#include "runtime/motion/mover.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// A queue in which nobody does anything is given up after this long.
constexpr float dead_queue_seconds = 20;
/// Progress is judged twice a second, so a shorter time without any says nothing.
constexpr float least_patience = 0.6F;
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

bool Mover::joins_line(const Intent& intent, std::span<const std::uint32_t> near) {
  Body& body = state_.bodies[intent.body_index];
  const Travel& travel = state_.travels[intent.body_index];
  const bool is_close = length_squared(travel.aim - body.position.ground()) < square(5 * body.radius);
  const Order& order = state_.orders[intent.body_index];
  if (!is_close && body.jam == 0 && !order.follow) return false;
  const auto is_in_stream = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    return other.is(Body::driven) && ((body.heading8 - other.heading8 + 1U) & 7) < 3;
  };
  const auto shares_goal = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    return other.is(Body::driven) && distance(state_.orders[other.who].goal.point, order.goal.point) < body.radius;
  };
  const bool seeks_point =
      !has_corner_ahead(travel) && (order.flags & Order::shifting) == 0 && order.stop_at < body.radius;
  const bool is_at_head =
      is_close && (travel.is(Travel::at_link) || (seeks_point && std::any_of(near.begin(), near.end(), shares_goal)));
  // Chasers who ran into the back of a crowd would shake those before them.
  const auto is_stopping = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    return is_in_stream(index) && length_squared(other.velocity) < square(0.3F * intent.speed) &&
           dot(other.at - body.position.ground(), intent.heading) > body.radius &&
           state_.orders[other.who].follow == order.follow;
  };
  const bool is_behind = (order.follow && std::any_of(near.begin(), near.end(), is_stopping)) ||
                         (body.jam > 0 && std::all_of(near.begin(), near.end(), is_in_stream));
  if (!is_at_head && !is_behind) return false;
  body.set(Body::in_line, true);
  route_of(intent.body_index).line_head = travel.aim;
  route_of(intent.body_index).in_line_until = state_.now();
  return true;
}

void Mover::keep_in_line(const Intent& intent) {
  const Vec2 place = route_of(intent.body_index).line_head;
  const Body& body = state_.bodies[intent.body_index];
  const Vec2 at = body.position.ground();
  const float own = length_squared(place - at);
  const float reach = intent.speed * line_seconds;
  std::array<float, std::size(forward_turns)> free;
  free.fill(reach);
  std::array<Vec2, std::size(forward_turns)> ways;
  for (std::size_t i = 0; i < ways.size(); ++i) ways[i] = rotated(intent.heading, forward_turns[i]);
  for (const std::uint32_t index : neighbours()) {
    const Proxy& other = crowd_.proxies()[index];
    const bool comes_after = other.is(Body::driven) && length_squared(place - other.at) >= own;
    if (comes_after || other.is(Body::yielding) || outweighs(body, other)) continue;
    const Vec2 offset = other.at + other.velocity * (2 * line_seconds) - at;
    const float radii = body.radius + other.radius;
    if (length_squared(offset) > square(reach + radii + 0.01F)) continue;
    for (std::size_t i = 0; i < free.size(); ++i) free[i] = way_to_contact(offset, radii, ways[i], free[i]);
  }
  Travel& travel = state_.travels[intent.body_index];
  travel.swerve = {};
  for (std::size_t i = 0; i < free.size(); ++i) {
    // Going aside is worth less than its progress, or the line would seethe.
    const Vec2 swerve = forward_turns[i] * (forward_turns[i].x * free[i] / reach);
    if (swerve.x > travel.swerve.x) travel.swerve = swerve;
  }
  if (travel.swerve.x < 1) travel.set(Travel::hindered, true);
}

void Mover::wait_for_gap(const Intent& intent) {
  const Body& body = state_.bodies[intent.body_index];
  if (body.polygon == none) return;
  const Vec2 at = body.position.ground();
  const nav::Walk walk =
      nav::slide(navigator_.terrain(body), {body.position, body.polygon}, at + intent.heading * body.radius);
  const Vec2 way = unit_or(walk.end.point.ground() - at, intent.heading);
  const auto is_in_the_way = [&](std::uint32_t index) {
    const Proxy& other = crowd_.proxies()[index];
    const float radii = (body.radius + other.radius) * squeeze(body, other);
    return other.is(Body::driven) && other.is(Body::moving) &&
           way_to_contact(other.at - at, radii, way, body.radius) < 0.6F * body.radius;
  };
  if (std::none_of(neighbours().begin(), neighbours().end(), is_in_the_way)) return;
  state_.travels[intent.body_index].swerve = {};
  state_.travels[intent.body_index].set(Travel::hindered, true);
}

bool Mover::has_place_before(BodyIndex body_index, const Proxy& other) const {
  const Order& order = state_.orders[body_index];
  const float radii = state_.bodies[body_index].radius + other.radius;
  if (other.is_disc() || other.who == state_.body_index_of(order.follow)) return false;
  const float away = distance(other.at, goal_of(order));
  if (away < order.stop_at + radii) return true;
  // One that has lost sight of its target goes all the way to where that was, and still queues.
  const ActorId target = state_.perceptions[slot_of(body_index)].target;
  if ((order.flags & Order::shifting) != 0 && away < 3 * radii && target &&
      target == state_.perceptions[slot_of(other.who)].target)
    return true;
  if (!other.is(Body::waiting | Body::settled)) return false;
  // Those who stop further out, as archers do, are not in its queue.
  const Order& theirs = state_.orders[other.who];
  return theirs.stop_at < order.stop_at + radii && distance(theirs.goal.point, order.goal.point) < 2;
}

Vec2 Mover::next_aim(BodyIndex body_index) const {
  const bool has_corner =
      state_.orders[body_index].mode == Order::Mode::path && has_corner_ahead(state_.travels[body_index]);
  return has_corner ? state_.travels[body_index].aim : goal_of(state_.orders[body_index]);
}

Mover::Queue Mover::queue_ahead(const Intent& intent, float gap) const {
  const Body& body = state_.bodies[intent.body_index];
  // Beside a corner, the way on from it tells better who is nearer.
  const Travel& travel = state_.travels[intent.body_index];
  Vec2 aim = next_aim(intent.body_index);
  for (std::uint32_t i = travel.next + 1U; i < travel.count && distance(aim, body.position.ground()) < 4 * body.radius;
       ++i)
    aim = route_of(intent.body_index).waypoints[i].at;
  Queue queue;
  bool has_nearer = false;
  // A large body that smaller ones have brought to a stop queues behind them.
  const bool pushes_through = !body.is(Body::waiting) && body.jam < 2;
  for (const std::uint32_t index : neighbours()) {
    const Proxy& other = crowd_.proxies()[index];
    const Vec2 offset = other.at - body.position.ground();
    if (!other.stands() || dot(offset, intent.heading) <= 0 || (pushes_through && outweighs(body, other)) ||
        length_squared(offset) > square(body.radius + other.radius + gap) ||
        !has_place_before(intent.body_index, other))
      continue;
    queue.exists = true;
    queue.is_long = queue.is_long || other.is(Body::waiting);
    // Those who are nearer decide, or two could keep each other waiting for ever.
    const bool is_nearer = length_squared(aim - other.at) < length_squared(aim - body.position.ground());
    if (is_nearer && !std::exchange(has_nearer, true)) queue.is_busy = false;
    if (is_nearer == has_nearer) queue.is_busy = queue.is_busy || other.is(Body::busy);
  }
  return queue;
}

Vec2 Mover::way_up(const Intent& intent, float gain) const {
  const Body& body = state_.bodies[intent.body_index];
  const Vec2 at = body.position.ground();
  const Vec2 aim = next_aim(intent.body_index);
  for (const Vec2 turn : forward_turns) {
    const Vec2 way = rotated(intent.heading, turn);
    const float step = gain / turn.x;
    if (distance(at + way * step, aim) > distance(at, aim) - 0.5F * gain) continue;
    float free = step;
    for (const std::uint32_t index : neighbours()) {
      const Proxy& other = crowd_.proxies()[index];
      free = way_to_contact(other.at - at, body.radius + other.radius, way, free);
    }
    if (free == step && is_walkable(intent.body_index, at + way * step)) return way;
  }
  return {};
}

bool Mover::begin_waiting(const Intent& intent) {
  const BodyIndex body_index = intent.body_index;
  Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  if ((order.flags & (Order::shifting | Order::endless)) != Order::shifting) return false;
  const Queue queue = queue_ahead(intent, 0.6F * body.radius + 0.1F);
  if (!queue.exists) return false;
  Route& route = route_of(body_index);
  // Near the front, it first has time to go round to the far side.
  const float away = distance(body.position.ground(), goal_of(order));
  const bool is_near_front = away < order.stop_at + 6 * body.radius && !forms_line(body_index);
  const float patience = least_patience + (is_near_front ? lesser(3 * away / greater(order.speed, 0.1F), 4) : 0);
  if (const float waited = setup_.seconds(state_.now() - route.best_at); waited < patience) {
    const bool gets_nowhere =
        waited > least_patience && distance(body.position.ground(), route.best_place) < 0.25F * order.speed * waited;
    const bool has_just_set_off =
        route.line_walks > 0 && forms_line(body_index) && has_corner_ahead(state_.travels[body_index]);
    const bool is_slow = queue.is_long && !has_just_set_off && length(body.velocity) < 0.3F * order.speed;
    if (!gets_nowhere && !(is_slow && way_up(intent, 0.4F * body.radius) == Vec2{})) return false;
  }
  if (walk_along_line(body_index)) return false;
  body.set(Body::waiting, true);
  body.set(Body::busy, queue.is_busy);
  route.best_at = state_.now();
  route.best_goal = goal_of(order);
  route.step = {};
  return true;
}

void Mover::go_on_waiting(const Intent& intent) {
  const BodyIndex body_index = intent.body_index;
  Body& body = state_.bodies[body_index];
  const Order& order = state_.orders[body_index];
  Route& route = route_of(body_index);
  const Queue queue = queue_ahead(intent, 1.5F * body.radius + 0.1F);
  if (!queue.exists || distance(route.best_goal, goal_of(order)) > target_shift) {
    route.step = {};
    return stop_waiting(state_, slot_of(body_index));
  }
  const bool looks_for_place = (state_.now() + slot_of(body_index)) % setup_.tick_rate <= avoidance_mask_;
  if (looks_for_place && walk_along_line(body_index)) {
    route.step = {};
    return;
  }
  body.set(Body::busy, queue.is_busy);
  const float acceleration = setup_.kinds[body.kind].body.acceleration;
  const float pace = lesser(shuffle_pace * order.speed, std::sqrt(0.2F * body.radius * acceleration));
  const float stopping_way = pace * avoidance_interval_ + 0.1F * body.radius;
  // It needs more room to set off than to go on, so that it does not fidget.
  route.step = way_up(intent, route.step != Vec2{} ? stopping_way : stopping_way + 0.3F * body.radius) * pace;
  if (route.step != Vec2{}) route.parting_checks = 0;
  if (route.step != Vec2{} || queue.is_busy) route.best_at = state_.now();
  if (setup_.seconds(state_.now() - route.best_at) > dead_queue_seconds)
    end_order(state_, slot_of(body_index), Order::State::shut_out);
}

}  // namespace skulk::motion
