// Going after a target, round it, or away from it.
#include "runtime/actions/families.hpp"
#include "runtime/actions/refuge.hpp"
#include "runtime/actions/ring.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/actions/walking.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::actions {
namespace {

constexpr Param who_param = Param{"who", ParamType::actor, "Whom.", "", "target"}.as(ParamRole::goal);
constexpr Param stop_param =
    Param{"stop_at", ParamType::number, "How near is near enough; never nearer than touching.", "m", "0"}.as(
        ParamRole::stop_at);

bool is_fresh(const Context& context) { return context.age() == 0 || context.regained_body(); }

/// How many targets it tries in one update.
constexpr int most_targets = 4;

/// True if the action is after the actor's target, and that has now changed.
bool tries_another(const Context& context) {
  return context.is_target(context.roles().goal) && skip_unreachable_target(context);
}

Destination way_to(const Context& context, const Place& place, float stop_at) {
  // It goes all the way to where the target was, as it may see it again from there.
  const Destination there = destination(context, place, place.actor ? stop_at : 0);
  return there.goal || place.actor ? there : destination(context, place, greater(stop_at, 3));
}

/// Goes after the action's goal, or to where it was last known to be.
Progress pursue(Context& context, Order::Mode mode, float stop_at) {
  const bool fresh = is_fresh(context);
  const std::size_t who = context.roles().goal;
  Place place = sensed_place(context, who);
  const Order& order = context.order();
  if (!fresh && order.status != Order::State::going) {
    const bool had_it = context.load<std::uint32_t>() != 0;
    const Progress end = walking(context);
    if (end.reason == word::unreachable) tries_another(context);
    if (end.outcome != Outcome::success || had_it) return end;
    if (!place.actor) return failure(word::lost);
  }
  if (!place.known || (place.actor && !context.state.is_alive(place.actor))) return failure(word::lost);

  Destination there{{place.point}, place.actor};
  if (mode == Order::Mode::path) {
    there = way_to(context, place, stop_at);
    for (int tried = 1; !there.goal && tried < most_targets && tries_another(context); ++tried) {
      place = sensed_place(context, who);
      there = way_to(context, place, stop_at);
    }
    if (!there.goal) return failure(word::unreachable);
  } else if (place.actor) {
    const float touching = context.body().radius + context.state.body(place.actor.index).radius;
    there.stop_at = mode == Order::Mode::ram ? touching : greater(stop_at, touching + 0.05F);
  }
  context.store<std::uint32_t>(place.actor ? 1 : 0);
  if (fresh || order.status != Order::State::going) go(context, mode, there, Order::moving_goal);
  if (mode == Order::Mode::path && place.actor) return close_in(context, there, place);
  go_on(context, there, false);
  return walking(context, true);
}

namespace chase {
constexpr Param params[] = {who_param, stop_param, speed_param, look_param};
constexpr std::size_t stop_at = param_index(params, "stop_at");

Progress update(Context& context) { return pursue(context, Order::Mode::path, context.number(stop_at)); }

constexpr Action action{
    .name = "chase",
    .help =
        "Go after it by path. Out of sight, go to where it was last known to be, and fail there as `lost`. If others "
        "keep it out of range, wait behind them; fail as `crowded` if they only idle for 20 s. If no path leads to the "
        "target, take another hostile actor that it senses as well, or fail as `unreachable`.",
    .params = params,
    .shorthand = "who",
    .uses_body = true,
    .pursues = true,
    .words = 1,
    .start = update,
    .update = update,
};
}  // namespace chase

namespace beeline {
constexpr Param never_turn{.name = "look",
                           .type = ParamType::place,
                           .help = look_param.help,
                           .fallback = "fixed",
                           .keywords = look_param.keywords,
                           .role = ParamRole::look};
constexpr Param params[] = {who_param, stop_param, speed_param, never_turn};
constexpr std::size_t stop_at = param_index(params, "stop_at");

Progress update(Context& context) { return pursue(context, Order::Mode::straight, context.number(stop_at)); }

constexpr Action action{
    .name = "beeline",
    .help = "Go straight at it, with no path, no turning of the body and no overshoot. Walls and gaps stop it.",
    .params = params,
    .shorthand = "who",
    .uses_body = true,
    .pursues = true,
    .words = 1,
    .start = update,
    .update = update,
};
}  // namespace beeline

namespace ram {
constexpr Param params[] = {who_param, speed_param, look_param};

Progress update(Context& context) { return pursue(context, Order::Mode::ram, 0); }

constexpr Action action{
    .name = "ram",
    .help = "Turn to it and drive forward until the bodies touch.",
    .params = params,
    .shorthand = "who",
    .uses_body = true,
    .pursues = true,
    .words = 1,
    .start = update,
    .update = update,
};
}  // namespace ram

namespace circle {
constexpr Param params[] = {
    who_param,
    {"radius", ParamType::number, "Of the ring.", "m", "4", false, 0.1F, 1000},
    speed_param,
    look_param,
};
constexpr std::size_t who = param_index(params, "who");
constexpr std::size_t radius = param_index(params, "radius");
/// A body heads for its goal at twice the distance a second. Leading the slot by this many seconds of full speed turns
/// the ring at 60% of it, which leaves speed in hand for catching up.
constexpr float lead_seconds = 0.3F;
/// It never aims further round than this, so that it goes round the target and not through it.
constexpr float max_lead_degrees = 40;

/// Heads for its place on the ring. False if no way leads there.
bool keep_to_ring(Context& context, const Place& centre, float size, float angle, bool fresh) {
  const Order& order = context.order();
  const Ring ring(context, centre, size);
  const Ring::Arc arc = ring.arc_near(angle);
  context.store(arc);
  const float turning = arc.span < 360 ? 0 : order.speed * lead_seconds / size * degrees_per_radian;
  const float lead = fresh ? 0 : order.ring_offset + turning;
  const Destination there{ring.place_at(angle + clamp(lead, -max_lead_degrees, max_lead_degrees))};
  if (!there.goal) return false;
  if (fresh) go(context, Order::Mode::path, there, Order::moving_goal | Order::endless);
  // Its place follows its own angle, so on the way round a pillar the shorter side could change with each step.
  const Travel& travel = context.state.travel(context.slot);
  const bool is_on_detour = motion::has_corner_ahead(travel) && distance(order.goal.point, there.goal.point) < size;
  if (!is_on_detour) go_on(context, there, false);
  walking(context);
  return true;
}

Progress update(Context& context) {
  const bool fresh = is_fresh(context);
  const Place centre = sensed_place(context, who);
  if (!centre.known) return failure(word::lost);
  if (!fresh && context.order().status != Order::State::going) return walking(context);

  // Each picks its goal in a tick of its own. All of one ring ask for their places in the same tick, so that it is
  // spaced as a whole.
  const Tick interval = context.setup.poll_interval;
  const Tick past_own_poll = (context.state.now() + context.slot) % interval;
  const Tick past_ring_poll = (context.state.now() + context.actor(who).index % interval) % interval;
  const float size = context.number(radius);
  const float angle = degrees_of(context.body().position.ground() - centre.point.ground());
  if ((fresh || past_own_poll == 0) && !keep_to_ring(context, centre, size, angle, fresh))
    return failure(word::unreachable);
  if (past_ring_poll == 0) {
    const auto stored = context.load<Ring::Arc>();
    const Ring::Arc arc{clamp(stored.start, -360, 360), clamp(stored.span, 1, 360)};
    context.request({.type = Request::Type::ring,
                     .other = context.actor(who),
                     .word = static_cast<std::uint32_t>(std::lround(size) * 1000 + std::lround(arc.start + arc.span)),
                     .amount = std::remainder(angle - arc.start - arc.span / 2, 360.0F) + arc.span / 2,
                     .range = arc.span});
  }
  return context.run_for(interval - std::max(past_own_poll, past_ring_poll));
}

void draw(Context& context, DebugShapes& shapes) {
  constexpr Color color{232, 124, 44};
  const Place centre = context.place(who);
  if (!centre.known) return;
  const float size = context.number(radius);
  const float angle =
      degrees_of(context.body().position.ground() - centre.point.ground()) + context.order().ring_offset;
  shapes.circle(centre.point, size, {color.r, color.g, color.b, 70});
  shapes.cross(lifted(centre.point.ground() + direction_of(angle) * size, centre.point.h), 0.2F, color);
}

constexpr Action action{
    .name = "circle",
    .help =
        "Hold a slot on a turning ring around it, evenly spaced with the others there. Where walls break the ring, "
        "they spread out on what is left of it. Ends only by failing.",
    .params = params,
    .shorthand = "radius",
    .never_succeeds = true,
    .uses_body = true,
    .words = words_of<Ring::Arc>,
    .start = update,
    .update = update,
    .draw = draw,
};
}  // namespace circle

namespace flee {
constexpr Param params[] = {
    {"from", ParamType::place, "What to get away from.", "", "target"},
    {"distance", ParamType::number, "How far from it to end.", "m", "10", false, 0, 10000},
    speed_param,
    look_param,
};
constexpr std::size_t from = param_index(params, "from");
constexpr std::size_t how_far = param_index(params, "distance");

/// Where it was at the last check.
struct Own {
  Point at;
  Tick age;
  Tick looked_at;  ///< Its age when it last looked for others in its way.
};
/// Its refuge lies this much further off, as it stops a little short.
constexpr float beyond = 0.1F;

/// The way out may lead past the threat. If that bars it, it gives up within a second or two.
Progress run_on(Context& context) {
  Own own = context.load<Own>();
  const Body& body = context.body();
  const Order& order = context.order();
  const Tick patience = context.setup.tick_rate;
  if (order.status == Order::State::going && context.age() - own.age >= patience) {
    const Place threat = context.place(from);
    const bool is_barred = threat.actor && distance(body.position, threat.point) <
                                               body.radius + context.state.body(threat.actor.index).radius + 0.5F;
    const float pace = lesser(order.speed, context.kind().body.acceleration);
    if (is_barred && distance(body.position, own.at) < 0.15F * pace) return failure(word::cornered);
    own = {body.position, context.age(), own.looked_at};
    context.store(own);
  }
  const bool knows_others = context.perception().contacts.count > 1 || !context.is_target(from);
  const Tick look_again = std::max<Tick>(patience / 4, 1);
  if (const Place threat = context.place(from); knows_others && threat.known && order.status == Order::State::going &&
                                                context.age() - own.looked_at >= look_again) {
    own.looked_at = context.age();
    context.store(own);
    if (const Location goal = safer_refuge(context, threat, context.number(how_far) + beyond, order.goal.point))
      go(context, Order::Mode::path, {goal});
  }
  // Before `walking`, which may ask for a sooner update.
  context.run_until(std::min(later(own.age, patience), later(context.age(), look_again)));
  const Progress progress = walking(context);
  return progress.outcome == Outcome::failure ? failure(word::cornered) : progress;
}

Progress run_off(Context& context, bool needs_room) {
  const Place threat = context.place(from);
  if (!threat.known) return failure(word::lost);
  const float far = context.number(how_far);
  if (distance(context.body().position, threat.point) >= far) return success();
  const Location goal = find_refuge(context, threat, far + beyond, needs_room);
  if (!goal) return failure(word::cornered);
  go(context, Order::Mode::path, {goal});
  context.store(Own{context.body().position, context.age(), context.age()});
  return run_on(context);
}

Progress start(Context& context) { return run_off(context, false); }

Progress update(Context& context) {
  if (context.regained_body()) return start(context);
  // Others have fled to the same place.
  if (context.order().status == Order::State::crowded) return run_off(context, true);
  return run_on(context);
}

constexpr Action action{
    .name = "flee",
    .help =
        "Run to a point that far from it, keeping clear of other hostile actors that it knows of. Fails as `cornered` "
        "if there is none, or the way there is blocked.",
    .params = params,
    .shorthand = "distance",
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace flee

constexpr Action pursuit_family[] = {chase::action, beeline::action, ram::action, circle::action, flee::action};

}  // namespace

std::span<const Action> pursuit_actions() { return pursuit_family; }

}  // namespace skulk::actions
