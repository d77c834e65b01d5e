// Going to places.
#include "actions/families.hpp"
#include "actions/walking.hpp"
#include "base/trig.hpp"
#include "motion/route.hpp"
#include "state/sketch.hpp"

namespace skulk::actions {
namespace {

constexpr Color point_color{176, 92, 220};

namespace move_to {
enum { to, stop_at };
constexpr Param params[] = {
    {"to", ParamType::place, "Where to go. An actor is followed as it moves; any other place is read once.", "", "",
     true},
    {"stop_at", ParamType::number, "How near is near enough.", "m", "0"},
    speed_param,
    look_param,
};
struct Own {
  Point point;
  std::uint32_t follows;
};

Progress head_off(Context& context, bool fresh) {
  const Own own = context.load<Own>();
  const Place place = own.follows != 0 ? context.place(to) : Place{own.point, {}, in_bounds(own.point)};
  if (!place.known) return failure(word::lost);
  const Destination there = destination(context, place, context.number(stop_at));
  if (!there.goal) return failure(word::unreachable);
  if (fresh) go(context, Order::Mode::path, there, own.follows != 0 ? Order::shifting : 0);
  const bool watchful = own.follows != 0 || there.stop_at > 0;
  if (watchful) go_on(context, there, is_in_the_open(context, place));
  return walking(context, watchful);
}

Progress start(Context& context) {
  const Place place = context.place(to);
  if (!place.known) return failure(word::lost);
  context.store(Own{place.point, place.actor && place.actor.index != context.slot ? 1U : 0});
  return head_off(context, true);
}

Progress update(Context& context) {
  const bool has_ended = !context.regained_body() && context.state.order(context.slot).status != Order::State::going;
  return has_ended ? walking(context) : head_off(context, context.regained_body());
}

constexpr Action action{
    .name = "move_to",
    .help =
        "Go there by the shortest path. Fails as `unreachable` or `stuck`. If others already stand there, it gets as "
        "near as it can and succeeds as `crowded`.",
    .params = params,
    .shorthand = "to",
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace move_to

namespace roam {
enum { radius, around };
constexpr Param params[] = {
    {"radius", ParamType::number, "How far from `around`, in a straight line.", "m", "10"},
    {"around", ParamType::place, "The centre.", "", "self"},
    speed_param,
    look_param,
};

Progress start(Context& context) {
  const Place centre = context.place(around);
  if (!centre.known) return failure(word::lost);
  const Location goal = random_place(context, centre.point, context.number(radius), context.random());
  if (!goal) return failure(word::unreachable);
  go(context, Order::Mode::path, {goal});
  return walking(context);
}

constexpr Action action{
    .name = "roam",
    .help = "Go to one random point that a whole path reaches. Fails as `unreachable` if there is none.",
    .params = params,
    .shorthand = "radius",
    .uses_body = true,
    .start = start,
    .update = [](Context& context) { return context.regained_body() ? start(context) : walking(context); },
};
}  // namespace roam

namespace patrol {
enum { points };
constexpr Param params[] = {
    {"points", ParamType::places, "A list of places, a variable of type `points`, or a route of the level.", "", "",
     true},
    speed_param,
    look_param,
};

Progress head_for(Context& context, std::uint32_t index) {
  const brain::CodeId list = context.arguments()[points].code;
  if (index >= context.scope().point_count(list)) return index > 0 ? success() : failure(word::no_point);
  const Place place = context.scope().point_of(list, index);
  if (!place.known) return failure(word::lost);
  Destination there = destination(context, {place.point, {}, true}, 0);
  if (!there.goal) return failure(word::unreachable);
  if (index + 1 < context.scope().point_count(list)) {
    const Place next = context.scope().point_of(list, index + 1);
    const Vec2 in = unit_or(place.point.ground() - context.body().position.ground(), {});
    const Vec2 out = next.known ? next.point.ground() - place.point.ground() : Vec2{};
    // It still stops where it turns back.
    if (dot(in, unit_or(out, -in)) > -0.5F) there.overrun = motion::overrun_at_turn(in, unit_or(out, {}), length(out));
  }
  context.store(index);
  go(context, Order::Mode::path, there);
  return walking(context);
}

Progress update(Context& context) {
  const auto index = context.load<std::uint32_t>();
  if (context.regained_body()) return head_for(context, index);
  const Progress leg = walking(context);
  return leg.outcome == Outcome::success ? head_for(context, index + 1) : leg;
}

void draw(Context& context, Sketch& sketch) {
  const brain::CodeId list = context.arguments()[points].code;
  for (std::uint32_t i = 0; i < context.scope().point_count(list); ++i) {
    if (const Place place = context.scope().point_of(list, i); place.known)
      sketch.circle(place.point, 0.2F, point_color);
  }
}

constexpr Action action{
    .name = "patrol",
    .help = "Go through the points once, in order.",
    .params = params,
    .shorthand = "points",
    .uses_body = true,
    .words = 1,
    .start = [](Context& context) { return head_for(context, 0); },
    .update = update,
    .draw = draw,
};
}  // namespace patrol

namespace search {
enum { count, radius, around };
constexpr Param params[] = {
    {"count", ParamType::number, "How many points.", "", "4", false, 0, limits::points},
    {"radius", ParamType::number, "How far from `around`, in a straight line.", "m", "5"},
    {"around", ParamType::place, "The centre. Without it, `last_known`, or else `self`."},
    speed_param,
    look_param,
};
/// The points are not stored: each is drawn again from the seed when it is needed.
struct Own {
  Point centre;
  float radius;
  std::uint32_t seed;
  std::uint32_t left;
};

/// A point further above or below the centre is likely on another floor, and so a long walk away.
constexpr float same_floor = 2;
constexpr int floor_tries = 12;

Location point(const Context& context, const Own& own, std::uint32_t index) {
  if (!in_bounds(own.centre) || !(own.radius >= 0)) return {};
  Random random = Random::stream(own.seed, index);
  Location place;
  for (int i = 0; i < floor_tries; ++i) {
    place = random_place(context, own.centre, own.radius, random);
    if (!place || std::fabs(place.point.h - own.centre.h) < same_floor) break;
  }
  return place;
}

Progress head_off(Context& context, const Own& own) {
  if (own.left == 0) return success();
  const Location goal = point(context, own, own.left);
  if (!goal) return failure(word::unreachable);
  context.store(own);
  go(context, Order::Mode::path, {goal});
  return walking(context);
}

Progress start(Context& context) {
  const Senses& senses = context.state.senses[context.slot];
  Own own{senses.has_last_known != 0 ? senses.last_known : context.body().position, context.number(radius)};
  if (const Place centre = context.place(around); centre.known) own.centre = centre.point;
  own.left = static_cast<std::uint32_t>(std::lround(context.number(count)));
  own.seed = context.random().next();
  return head_off(context, own);
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  if (!context.regained_body()) {
    // A point that it cannot get to is struck off like one that it has seen.
    if (walking(context).outcome == Outcome::none) return running;
    own.left = std::min(own.left - 1, limits::points);
  }
  return head_off(context, own);
}

void draw(Context& context, Sketch& sketch) {
  const Own own = context.load<Own>();
  if (!in_bounds(own.centre) || !in_bounds(own.radius)) return;
  sketch.circle(own.centre, own.radius, {point_color.r, point_color.g, point_color.b, 90});
  for (std::uint32_t index = 1; index <= std::min(own.left, limits::points); ++index) {
    if (const Location place = point(context, own, index)) sketch.cross(place.point, 0.2F, point_color);
  }
}

constexpr Action action{
    .name = "search",
    .help =
        "Visit random reachable points in random order, and succeed when none is left. It prefers the centre's floor.",
    .params = params,
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace search

namespace wander {
enum { min, max };
constexpr Param params[] = {
    {"min", ParamType::number, "The shortest leg.", "m", "1", false, 0, 1000},
    {"max", ParamType::number, "The longest leg. Less than `min` counts as `min`.", "m", "3", false, 0, 1000},
    speed_param,
    look_param,
};
constexpr float least_room = 0.1F;

bool is_free(const Context& context, Vec2 way) {
  const Body& body = context.body();
  const motion::Navigator& navigator = context.around.navigator;
  const Vec2 end = body.position.ground() + way * least_room;
  if (body.is(Body::ghost)) {
    const nav::Ground& ground = navigator.ground;
    return dot(way, way.x + way.y > 0 ? ground.high.ground() - end : ground.low.ground() - end) > 0;
  }
  // A little more than the room that it needs, as a leg stops a step short of an actor.
  if (context.around.crowd.free_way(body.position, way, body.radius + 0.07F, least_room,
                                    context.state.seats[context.slot]) < least_room)
    return false;
  const Location from = navigator.footing(context.slot);
  return from && !nav::cast(navigator.terrain(body), from, end).blocked;
}

Progress start(Context& context) {
  std::uint32_t& last = context.state.minds[context.slot].last_leg;
  std::uint32_t ways[4] = {};
  std::uint32_t count = 0;
  for (std::uint32_t way = 0; way < 4; ++way) {
    if (way != last && is_free(context, direction_of(90.0F * way))) ways[count++] = way;
  }
  if (count > 0) {
    last = ways[context.random().below(count)];
  } else if (last >= 4 || !is_free(context, direction_of(90.0F * last))) {
    return failure(word::cornered);
  }
  const float least = context.number(min);
  const float most = greater(context.number(max), least);
  const Vec2 way = direction_of(90.0F * last);
  const Body& body = context.body();
  const Point end = lifted(body.position.ground() + way * context.random().between(least, most), body.position.h);
  go(context, Order::Mode::leg, {{end}});
  return walking(context);
}

constexpr Action action{
    .name = "wander",
    .help =
        "Walk one straight leg along one of four directions: never the last one while another is free. A wall or an "
        "actor stops it dead, as a success with reason `bumped`.",
    .params = params,
    .uses_body = true,
    .start = start,
    .update = [](Context& context) { return context.regained_body() ? start(context) : walking(context); },
};
}  // namespace wander

constexpr Action travel_family[] = {move_to::action, roam::action, patrol::action, search::action, wander::action};

}  // namespace

std::span<const Action> travel_actions() { return travel_family; }

}  // namespace skulk::actions
