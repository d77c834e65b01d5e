// Going to places.
#include <bit>

#include "runtime/actions/families.hpp"
#include "runtime/actions/hidden_way.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/actions/walking.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/encounter/queries.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/nav/vicinity.hpp"
#include "runtime/state/bookings.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::actions {
namespace {

constexpr Color point_color{176, 92, 220};

namespace move_to {
/// What it keeps if it has `hidden_from`.
struct Detour {
  Tick booked;
  std::uint32_t next;  ///< The turn that it makes for; `none` until it has searched.
  HiddenWay way;
};

constexpr Param params[] = {
    Param{"to", ParamType::place, "Where to go. An actor is followed as it moves; any other place is read once.", "",
          "", true}
        .as(ParamRole::goal),
    Param{"stop_at", ParamType::number, "How near is near enough.", "m", "0"}.as(ParamRole::stop_at),
    {.name = "hidden_from",
     .type = ParamType::place,
     .help = "Prefer ground that cannot be seen from this place, as it is at the start: a metre in view counts as six.",
     .kept_words = words_of<Detour>},
    speed_param,
    look_param,
};
constexpr std::size_t to = param_index(params, "to");
constexpr std::size_t stop_at = param_index(params, "stop_at");
constexpr std::size_t hidden_from = param_index(params, "hidden_from");
struct Own {
  Point point;
  std::uint32_t follows;
};

Place goal_of(const Context& context) {
  const Own own = context.load<Own>();
  return own.follows != 0 ? sensed_place(context, to) : Place{own.point, {}, in_bounds(own.point)};
}

Progress head_off(Context& context, bool fresh) {
  const Place place = goal_of(context);
  if (!place.known) return failure(word::lost);
  const Destination there = destination(context, place, context.number(stop_at));
  if (!there.goal) return failure(word::unreachable);
  const bool follows = context.load<Own>().follows != 0;
  if (fresh) go(context, Order::Mode::path, there, follows ? Order::moving_goal : 0);
  return follows || there.stop_at > 0 ? close_in(context, there, place) : walking(context);
}

Detour& detour_of(const Context& context) { return *reinterpret_cast<Detour*>(context.kept()); }

std::span<const Point> turns_ahead(const Detour& detour) {
  const std::size_t count = std::min<std::size_t>(detour.way.count, detour.way.turns.size());
  return std::span(detour.way.turns).first(count).subspan(std::min<std::size_t>(detour.next, count));
}

Progress take_next_leg(Context& context, Detour& detour) {
  const std::span<const Point> turns = turns_ahead(detour);
  Destination there =
      !turns.empty() && in_bounds(turns[0]) ? destination(context, {turns[0], {}, true}, 0) : Destination{};
  if (!there.goal) {
    detour.way = {};
    return head_off(context, true);
  }
  const Vec2 out = (turns.size() > 1 ? turns[1] : goal_of(context).point).ground() - turns[0].ground();
  const Vec2 in = unit_or(turns[0].ground() - context.body().position.ground(), {});
  there.overrun = motion::overrun_at_turn(in, unit_or(out, in), lesser(length(out), 100));
  go(context, Order::Mode::path, there);
  return walking(context);
}

Progress search_hidden_way(Context& context, Detour& detour) {
  detour.next = none;
  detour.way = {};
  const Place place = goal_of(context);
  const Place watcher = context.place(hidden_from);
  const Destination there = place.known ? destination(context, place, context.number(stop_at)) : Destination{};
  if (there.goal && watcher.known) {
    if (const Tick wait = ticks_to_work(context.own(), context.outbox(), Lane::hidden_way, detour.booked); wait > 0) {
      context.order() = {};
      return context.run_for(wait);
    }
    detour.way = find_hidden_way(context, there.goal, there.stop_at, eye_at(context.state, context.setup, watcher),
                                 context.outbox().unbooked_work);
  }
  detour.next = 0;
  return take_next_leg(context, detour);
}

Progress set_off(Context& context) {
  return context.has(hidden_from) ? search_hidden_way(context, detour_of(context)) : head_off(context, true);
}

Progress start(Context& context) {
  const Place place = context.place(to);
  if (!place.known) return failure(word::lost);
  context.store(Own{place.point, place.actor && place.actor.index != context.slot ? 1U : 0});
  return set_off(context);
}

Progress update(Context& context) {
  if (context.regained_body() || (context.has(hidden_from) && detour_of(context).next == none)) return set_off(context);
  if (!context.has(hidden_from) || turns_ahead(detour_of(context)).empty())
    return context.order().status != Order::State::going ? walking(context) : head_off(context, false);
  // A turn that it cannot get to is left out.
  if (walking(context).outcome == Outcome::none) return running;
  Detour& detour = detour_of(context);
  ++detour.next;
  return turns_ahead(detour).empty() && detour.way.goes_on != 0 ? set_off(context) : take_next_leg(context, detour);
}

void draw(Context& context, DebugShapes& shapes) {
  Point last = context.body().position;
  for (const Point turn : context.has(hidden_from) ? turns_ahead(detour_of(context)) : std::span<const Point>()) {
    if (in_bounds(turn)) shapes.line(std::exchange(last, turn), turn, point_color);
  }
}

constexpr Action action{
    .name = "move_to",
    .help =
        "Go there by the shortest path. Fails as `unreachable` or `stuck`. If others already stand there, it gets as "
        "near as it can and succeeds as `crowded`.",
    .params = params,
    .shorthand = "to",
    .uses_body = true,
    .goes_to_a_place = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace move_to

namespace roam {
constexpr Param params[] = {
    {"radius", ParamType::number, "How far from `around`, in a straight line.", "m", "10"},
    {"around", ParamType::place, "The centre.", "", "self"},
    speed_param,
    look_param,
};
constexpr std::size_t radius = param_index(params, "radius");
constexpr std::size_t around = param_index(params, "around");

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
    .goes_to_a_place = true,
    .start = start,
    .update = [](Context& context) { return context.regained_body() ? start(context) : walking(context); },
};
}  // namespace roam

namespace patrol {
constexpr Param params[] = {
    Param{"points", ParamType::places, "A list of places, a variable of type `points`, or a route of the level.", "",
          "", true}
        .as(ParamRole::goal),
    {"resume", ParamType::boolean, "After an interruption, go on to the point that it was heading for.", "", "true"},
    {"at_each", ParamType::node, "Stop at each point, and run this. The patrol goes on however it ends."},
    speed_param,
    look_param,
};
constexpr std::size_t points = param_index(params, "points");
constexpr std::size_t resume = param_index(params, "resume");

/// It keeps the index of the point that it heads for, and a check by which to tell that the list is still the same.
enum { kept_index, kept_check, kept_count };
/// Set in the index while `at_each` runs there.
constexpr std::uint32_t is_there = 1U << 31;

std::uint32_t check_of(Point point) {
  return std::bit_cast<std::uint32_t>(point.x) * 31 + std::bit_cast<std::uint32_t>(point.y);
}

Progress head_for(Context& context, std::uint32_t index) {
  const brain::CodeId list = context.arguments()[points].code;
  if (index >= context.scope().point_count(list)) return index > 0 ? success() : failure(word::no_point);
  const Place place = context.scope().point_of(list, index);
  if (!place.known) return failure(word::lost);
  Destination there = destination(context, {place.point, {}, true}, 0);
  if (!there.goal) return failure(word::unreachable);
  if (index + 1 < context.scope().point_count(list) && !context.has_child()) {
    const Place next = context.scope().point_of(list, index + 1);
    const Vec2 in = unit_or(place.point.ground() - context.body().position.ground(), {});
    const Vec2 out = next.known ? next.point.ground() - place.point.ground() : Vec2{};
    // It still stops where it turns back.
    if (dot(in, unit_or(out, -in)) > -0.5F) there.overrun = motion::overrun_at_turn(in, unit_or(out, {}), length(out));
  }
  context.kept()[kept_index] = index;
  context.kept()[kept_check] = check_of(place.point);
  go(context, Order::Mode::path, there);
  return walking(context);
}

Progress noting_end(const Context& context, Progress progress) {
  if (progress.outcome != Outcome::none) std::fill_n(context.kept(), kept_count, 0);
  return progress;
}

Progress start(Context& context) {
  const std::uint32_t index = context.kept()[kept_index] & ~is_there;
  const Place place = context.scope().point_of(context.arguments()[points].code, index);
  const bool goes_on = context.holds(resume) && place.known && check_of(place.point) == context.kept()[kept_check];
  return noting_end(context, head_for(context, goes_on ? index : 0));
}

Progress update(Context& context) {
  const std::uint32_t index = context.kept()[kept_index];
  if ((index & is_there) != 0) return noting_end(context, head_for(context, (index & ~is_there) + 1));
  if (context.regained_body()) return noting_end(context, head_for(context, index));
  const Progress leg = walking(context);
  if (leg.outcome == Outcome::success && context.has_child()) {
    context.kept()[kept_index] |= is_there;
    context.pauses = true;
    return running;
  }
  return noting_end(context, leg.outcome == Outcome::success ? head_for(context, index + 1) : leg);
}

void draw(Context& context, DebugShapes& shapes) {
  const brain::CodeId list = context.arguments()[points].code;
  for (std::uint32_t i = 0; i < context.scope().point_count(list); ++i) {
    if (const Place place = context.scope().point_of(list, i); place.known)
      shapes.circle(place.point, 0.2F, point_color);
  }
}

constexpr Action action{
    .name = "patrol",
    .help = "Go through the points once, in order.",
    .params = params,
    .shorthand = "points",
    .uses_body = true,
    .goes_to_a_place = true,
    .kept_words = kept_count,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace patrol

namespace search {
constexpr Param params[] = {
    {"count", ParamType::number, "How many points.", "", "4", false, 0, limits::points},
    {"radius", ParamType::number, "How far from `around`, by walking.", "m", "5"},
    {"around", ParamType::place, "The centre. Without it, `last_known`, or else `self`."},
    speed_param,
    look_param,
};
constexpr std::size_t count = param_index(params, "count");
constexpr std::size_t radius = param_index(params, "radius");
constexpr std::size_t around = param_index(params, "around");
/// The points are not stored: each is drawn again from the seed when it is needed.
struct Own {
  Point centre;
  float radius;
  std::uint32_t seed;
  std::uint32_t left;
  std::uint32_t waits;  ///< For a tick with room for a costly query.
};

/// No value if the floor has more polygons than that.
template <std::size_t polygons>
std::optional<Location> point(const Context& context, const Own& own, std::uint32_t index) {
  const motion::Navigator& navigator = context.services.navigator;
  const nav::Terrain terrain = navigator.terrain(context.body());
  const Location from = navigator.footing(context.slot);
  if (!from || !in_bounds(own.centre) || !(own.radius >= 0)) return Location{};
  const Location start = nav::nearest_reachable(terrain, from.polygon, own.centre, own.radius);
  const float reach = greater(own.radius - distance(start.point, own.centre), 0);
  nav::Vicinity::Fixed<polygons> memory;
  const nav::Vicinity vicinity(terrain, start, reach, nav::Vicinity::Links::followed, memory.scratch());
  if (!vicinity.is_whole() && polygons < limits::query_polygons) return std::nullopt;
  Random random = Random::stream(own.seed, index);
  return vicinity.draw(random).place;
}

Progress head_off(Context& context, Own own) {
  constexpr std::size_t few_polygons = 32;
  if (own.left == 0) return success();
  std::optional<Location> goal = own.waits == 0 ? point<few_polygons>(context, own, own.left) : std::nullopt;
  const Tick wait = goal ? 0 : encounter::ticks_to_query(context.own(), context.outbox());
  own.waits = wait;
  context.store(own);
  if (wait > 0) {
    context.order() = {};
    return context.run_for(wait);
  }
  const Location place = goal ? *goal : point<limits::query_polygons>(context, own, own.left).value_or(Location{});
  if (!place) return failure(word::unreachable);
  go(context, Order::Mode::path, {place});
  return walking(context);
}

Progress start(Context& context) {
  const Perception& perception = context.perception();
  Own own{perception.has_last_known != 0 ? perception.last_known : context.body().position, context.number(radius)};
  if (const Place centre = context.place(around); centre.known) own.centre = centre.point;
  own.left = static_cast<std::uint32_t>(std::lround(context.number(count)));
  own.seed = context.random().next();
  return head_off(context, own);
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  if (!context.regained_body() && own.waits == 0) {
    // A point that it cannot get to is struck off like one that it has seen.
    if (walking(context).outcome == Outcome::none) return running;
    own.left = std::min(own.left - 1, limits::points);
  }
  return head_off(context, own);
}

void draw(Context& context, DebugShapes& shapes) {
  const Own own = context.load<Own>();
  if (!in_bounds(own.centre) || !in_bounds(own.radius)) return;
  shapes.circle(own.centre, own.radius, {point_color.r, point_color.g, point_color.b, 90});
  for (std::uint32_t index = 1; index <= std::min(own.left, limits::points); ++index) {
    if (const Location place = point<limits::query_polygons>(context, own, index).value_or(Location{}))
      shapes.cross(place.point, 0.2F, point_color);
  }
}

constexpr Action action{
    .name = "search",
    .help =
        "Visit random points in random order, and succeed when none is left. From a centre that cannot be reached, the "
        "straight way to the nearest point that can counts towards the radius.",
    .params = params,
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace search

namespace wander {
constexpr Param params[] = {
    {"min", ParamType::number, "The shortest leg.", "m", "1", false, 0, 1000},
    {"max", ParamType::number, "The longest leg. Less than `min` counts as `min`.", "m", "3", false, 0, 1000},
    speed_param,
    look_param,
};
constexpr std::size_t min = param_index(params, "min");
constexpr std::size_t max = param_index(params, "max");
constexpr float least_room = 0.1F;

bool is_free(const Context& context, Vec2 way) {
  const Body& body = context.body();
  const motion::Navigator& navigator = context.services.navigator;
  const Vec2 end = body.position.ground() + way * least_room;
  if (body.is(Body::ghost)) {
    const nav::Ground& ground = navigator.ground;
    return dot(way, way.x + way.y > 0 ? ground.high.ground() - end : ground.low.ground() - end) > 0;
  }
  // A little more than the room that it needs, as a leg stops a step short of an actor.
  if (context.services.crowd.free_way(body.position, way, body.radius + 0.07F, least_room,
                                      context.state.body_indices[context.slot]) < least_room)
    return false;
  const Location from = navigator.footing(context.slot);
  return from && !nav::cast(navigator.terrain(body), from, end).blocked;
}

Progress start(Context& context) {
  std::uint32_t& last = context.own().brain_state().last_leg;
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
