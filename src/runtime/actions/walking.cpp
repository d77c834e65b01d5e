#include "runtime/actions/walking.hpp"

#include "runtime/actions/sensing.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk::actions {
namespace {

/// How far from the mesh an actor may be and still be gone to: in a hole of it, on a crate, in mid-jump.
constexpr float actor_reach = 2.5F;
/// A mark on a 3D level is often at the middle of its object, not on the floor.
constexpr float vertical_reach = 1.5F;

bool is_constant(const Context& context, std::size_t param) {
  if (!context.has(param)) return true;
  const brain::Op op = context.scope().expressions.codes[context.arguments()[param].code].op;
  return op == brain::Op::number || op == brain::Op::point;
}

bool has_constant_speed(const Context& context) {
  const std::size_t speed = context.roles().speed;
  return context.has(speed) ? is_constant(context, speed)
                            : brain::find_stat(context.scope().brain(), &context.kind().body.speed) == nullptr;
}

/// An engine's bake leaves a hole round a character. One who is this far off such a mesh is taken to be in one.
constexpr float hole_depth = 0.3F;

bool is_in_hole(const Context& context, Point actor, Location nearest) {
  return context.services.navigator.ground.bake_radius && nearest &&
         distance(nearest.point.ground(), actor.ground()) > hole_depth;
}

/// All of a hole's rim is about as near to its middle, so the side that faces the body is taken.
Location near_side(const Context& context, const nav::Terrain& terrain, Point actor, Location nearest) {
  constexpr float leeway = 0.15F;
  const Vec2 towards = unit_or(context.body().position.ground() - actor.ground(), {});
  const Point shifted = lifted(actor.ground() + towards * hole_depth, actor.h);
  const Location side = nav::nearest_reachable(terrain, nearest.polygon, shifted, actor_reach);
  return side && distance(side.point, actor) <= distance(nearest.point, actor) + leeway ? side : nearest;
}

}  // namespace

Destination destination(const Context& context, const Place& place, float stop_at) {
  const Body& body = context.body();
  const bool is_other = place.actor && place.actor.index != context.slot;
  const Body* other = is_other ? &context.state.body(place.actor.index) : nullptr;
  const auto part_near = [&](Point at) { return nearest_part(context.state, context.setup, place.actor.index, at); };
  const std::optional<Point> part = is_other && !body.is(Body::ghost) ? part_near(body.position) : std::nullopt;
  if (other != nullptr) stop_at = greater(stop_at, body.radius + (part ? 0 : other->radius) + 0.08F);
  const ActorId follow = is_other ? place.actor : ActorId{};
  if (body.is(Body::ghost)) return {{place.point, 0}, follow, stop_at};

  const motion::Navigator& navigator = context.services.navigator;
  const nav::Terrain terrain = navigator.terrain(body);
  const Location from = navigator.footing(context.slot);
  if (!from) return {};
  const float beside_wall = 1.42F * terrain.mesh->radius() + 0.1F;
  if (part) {
    // Any side will do.
    const float size = 2 * distance(*part, other->position) + actor_reach;
    const Location beside = nav::nearest_reachable(terrain, from.polygon, *part, size + stop_at);
    const float gap = distance(part_near(beside.point).value_or(other->position), beside.point);
    return beside && gap <= greater(stop_at, beside_wall) ? Destination{beside, {}, greater(stop_at - gap, 0)}
                                                          : Destination{};
  }
  const float reach = beside_wall + (is_other ? actor_reach : context.setup.flat ? 0 : vertical_reach);
  const bool shares_mesh = other != nullptr && other->mesh == body.mesh && other->polygon != none &&
                           context.services.crowd.of(context.state.body_indices[place.actor.index]).is(Body::solid);
  Location goal = shares_mesh ? Location{other->position, other->polygon} : nav::nearest(terrain, place.point, reach);
  if (goal && !is_other && distance(goal.point.ground(), place.point.ground()) > beside_wall) goal = {};
  if (!goal || !terrain.islands->connects(from.polygon, goal.polygon) || terrain.forbids(from.polygon, goal.polygon)) {
    goal = stop_at > 0 ? nav::nearest_reachable(terrain, from.polygon, place.point, stop_at) : Location{};
  }
  if (is_other && is_in_hole(context, place.point, goal)) goal = near_side(context, terrain, place.point, goal);
  const float short_by = distance(goal.point.ground(), place.point.ground());
  if (short_by < 0.05F) return {goal, follow, stop_at};
  return {goal, {}, greater(stop_at - short_by, 0)};
}

Location random_place(const Context& context, Point centre, float radius, Random& random) {
  const motion::Navigator& navigator = context.services.navigator;
  const Location from = navigator.footing(context.slot);
  return from ? nav::random_reachable(navigator.terrain(context.body()), from.polygon, centre, radius, random) : from;
}

bool apply_speed_and_look(const Context& context, Order& order) {
  const std::size_t speed = context.roles().speed;
  const std::size_t look = context.roles().look;
  order.speed = context.has(speed) ? context.number(speed) : context.stat(context.kind().body.speed);
  order.look = context.choice(look) == keyword_index(look_param, "fixed") ? Order::Look::fixed : Order::Look::ahead;
  if (const Place place = context.place(look); place.known) {
    order.look = Order::Look::at;
    order.look_at = place.point.ground();
    order.look_actor = place.actor;
  }
  return !has_constant_speed(context) || !is_constant(context, look);
}

void go(const Context& context, Order::Mode mode, const Destination& destination, std::uint8_t flags) {
  Order order{.mode = mode,
              .flags = flags,
              .stop_at = destination.stop_at,
              .goal = destination.goal,
              .follow = destination.follow,
              .overrun = destination.overrun};
  apply_speed_and_look(context, order);
  if (motion::give_order(context.services.navigator, context.own(), order))
    context.request({.type = Request::Type::path});
}

void go_on(const Context& context, const Destination& destination, bool in_the_open) {
  Order& order = context.order();
  order.follow = destination.follow;
  order.stop_at = destination.stop_at;
  order.flags = static_cast<std::uint8_t>((order.flags & ~Order::in_the_open) | (in_the_open ? Order::in_the_open : 0));
  if (motion::shift_goal(context.services.navigator, context.own(), destination.goal))
    context.request({.type = Request::Type::path});
}

Progress walking(const Context& context, bool watchful) {
  Order& order = context.order();
  switch (order.status) {
    case Order::State::going: break;
    case Order::State::arrived: return success();
    case Order::State::crowded: return success(word::crowded);
    case Order::State::bumped: return success(word::bumped);
    case Order::State::unreachable: return failure(word::unreachable);
    case Order::State::shut_out: return failure(word::crowded);
    case Order::State::stuck: return failure(word::stuck);
    case Order::State::blocked: return failure(word::blocked);
  }
  const bool can_change = apply_speed_and_look(context, order);
  // A computed speed of zero is a pause, but a constant one would never end. The body may be there already, though.
  if (order.speed == 0 && has_constant_speed(context)) {
    return context.age() < context.setup.poll_interval ? context.run_until(context.setup.poll_interval)
                                                       : failure(word::stuck);
  }
  return can_change || watchful ? context.run_for(context.setup.poll_interval) : running;
}

Progress close_in(const Context& context, const Destination& destination, const Place& place) {
  constexpr float near = 10;
  std::optional<bool> is_open = false;
  if (distance(context.body().position, place.point) < destination.stop_at + near) {
    // The game's rays are dear, and without a corner ahead the answer changes nothing.
    const bool asks_game = rays_of(context).is_deferred();
    if (asks_game && has_in_sight(context, place.actor)) {
      is_open = true;
    } else if (!asks_game || motion::has_corner_ahead(context.state.travel(context.slot))) {
      is_open = is_in_the_open(context, place);
    }
  }
  go_on(context, destination, is_open.value_or((context.order().flags & Order::in_the_open) != 0));
  const Progress progress = walking(context, true);
  // On its way round the rim, it would lose sight of one in a hole.
  if (Order& order = context.order(); order.look == Order::Look::ahead &&
                                      is_in_hole(context, place.point, destination.goal) &&
                                      distance(context.body().position, place.point) < actor_reach) {
    order.look = Order::Look::at;
    order.look_at = place.point.ground();
    order.look_actor = place.actor;
  }
  return progress.outcome == Outcome::none && !is_open ? context.run_for(1) : progress;
}

}  // namespace skulk::actions
