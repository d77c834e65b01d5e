// Facing and striking.
#include "runtime/actions/families.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::actions {
namespace {

void turn_to(const Context& context, const Place& place, std::uint8_t flags) {
  const Order order{.mode = Order::Mode::turn,
                    .look = Order::Look::at,
                    .flags = flags,
                    .look_at = place.point.ground(),
                    .look_actor = place.actor};
  static_cast<void>(motion::give_order(context.services.navigator, context.own(), order));
}

namespace face {
constexpr Param params[] = {
    {"to", ParamType::direction, "What to face: a place, or a number of degrees.", "", "target"}};
constexpr std::size_t to = param_index(params, "to");

Place faced_place(const Context& context) {
  if (context.scope().expressions.codes[context.code(to)].type != ValueType::number) return context.place(to);
  // So far off that a push does not change the way to it.
  constexpr float far = 1000;
  const Vec2 way = direction_of(clamp(context.scope().number(context.code(to)), -1e6F, 1e6F));
  return {lifted(context.body().position.ground() + way * far, 0), {}, true};
}

Progress update(Context& context) {
  if (context.age() == 0 || context.regained_body()) {
    const Place place = faced_place(context);
    if (!place.known) return failure(word::lost);
    turn_to(context, place, 0);
  }
  if (context.order().status != Order::State::going) return success();
  // One that runs rings round it faster than it turns would otherwise keep it turning for ever.
  const Tick patience = context.setup.ticks(lesser(360 / context.kind().body.turn_rate, 600) + 1);
  return context.age() >= patience ? failure(word::stuck) : context.run_until(patience);
}

constexpr Action action{
    .name = "face",
    .help = "Stop, and turn to it.",
    .params = params,
    .shorthand = "to",
    .uses_body = true,
    .turns_in_place = true,
    .start = update,
    .update = update,
};
}  // namespace face

namespace strike {
constexpr Param params[] = {
    {"name", ParamType::strike, "One of the kind's `strikes`.", "", "", true},
    {.name = "look",
     .type = ParamType::keyword,
     .help = "Where to face while winding up: `target`, or `fixed` (do not turn). A body that also came there without "
             "turning swings towards where the target stood.",
     .fallback = "target",
     .keywords = "target fixed"},
};
constexpr std::size_t name = param_index(params, "name");
constexpr std::size_t look = param_index(params, "look");
constexpr std::uint32_t fixed = keyword_index(params[look], "fixed");

enum : std::uint32_t { winding_up, landed, missed };
struct Own {
  ActorId victim;
  std::uint32_t phase;
  Vec2 aim;  ///< Zero for wherever it faces.
};

/// A strike reaches a body that is this near to touching, whatever its range. `chase` stops a little nearer.
constexpr float touching_gap = 0.15F;

Place place_of(const Context& context, ActorId victim) {
  return {context.state.body(victim.index).position, victim, true};
}

bool reaches(const Context& context, const Own& own, const StrikeDef& def) {
  const ActorId victim = own.victim;
  if (!context.state.is_alive(victim)) return false;
  const Body& body = context.body();
  const Body& other = context.state.body(victim.index);
  // A blow that has no windup is the turn itself.
  const bool turns_at_once = context.choice(look) != fixed && context.setup.ticks(def.windup) == 0;
  const Vec2 ahead = own.aim != Vec2{} ? own.aim : body.facing;
  if (!turns_at_once && dot(other.position.ground() - body.position.ground(), ahead) < 0) return false;
  const float away = distance(body.position, other.position);
  if (away <= body.radius + other.radius + touching_gap) return true;
  // Judged as the brain's own `distance` is, so that a blow at the very edge of its range does not always miss.
  const bool is_followed =
      context.perception().target == victim && follows_target(context.state, context.setup, context.slot);
  return (is_followed ? context.scope().distance_to_target() : away) <= def.range;
}

/// No value while it waits for the game's rays.
std::optional<bool> hits(const Context& context, const Own& own, const StrikeDef& def) {
  const ActorId victim = own.victim;
  if (!reaches(context, own, def)) return false;
  const perception::ActionRays rays = rays_of(context);
  if (rays.is_deferred() && !rays.answer(0) && has_in_sight(context, victim)) return true;
  return is_in_the_open(context, place_of(context, victim));
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  const StrikeDef& def = context.kind().strikes[context.choice(name)];
  if ((context.age() == 0 || context.regained_body()) && context.state.exists(own.victim)) {
    turn_to(context, place_of(context, own.victim), Order::endless);
    Order& order = context.order();
    if (context.choice(look) == fixed) order.mode = Order::Mode::rest;
    if (own.aim != Vec2{}) order.look = Order::Look::fixed;
  }
  const Tick windup = context.setup.ticks(def.windup);
  if (context.age() < windup) {
    if (!rays_of(context).is_deferred()) return context.run_until(windup);
    if (context.age() < windup - 1) return context.run_until(windup - 1);
    // The game is asked a tick early, so that the blow is on time.
    if (context.state.is_alive(own.victim)) is_in_the_open(context, place_of(context, own.victim));
    return context.run_until(windup);
  }
  if (own.phase == winding_up) {
    const std::optional<bool> is_hit = hits(context, own, def);
    if (!is_hit) return context.run_for(1);
    own.phase = *is_hit ? landed : missed;
    context.store(own);
    cancel_order(context.own());
    if (own.phase == landed) {
      const TextId text = context.kind().strike_texts[context.choice(name)];
      context.report({.type = EventType::hit,
                      .other = own.victim,
                      .name = text,
                      .amount = def.damage,
                      .at = context.state.body(own.victim.index).position});
      context.request({.type = Request::Type::hit, .other = own.victim, .amount = def.damage});
    }
  }
  const Tick end = later(windup, context.setup.ticks(def.recover));
  return context.age() < end ? context.run_until(end) : success(own.phase == landed ? word::empty : word::missed);
}

Progress start(Context& context) {
  const ActorId victim = context.perception().target;
  if (!context.state.is_alive(victim)) return failure(word::lost);
  // The facing of a sprite that never rotates says nothing of where it strikes.
  const bool never_turns = context.choice(look) == fixed && context.order().look == Order::Look::fixed;
  const Vec2 way = context.state.body(victim.index).position.ground() - context.body().position.ground();
  context.store(Own{victim, winding_up, never_turns ? way : Vec2{}});
  context.report(
      {.type = EventType::strike, .other = victim, .name = context.kind().strike_texts[context.choice(name)]});
  return update(context);
}

constexpr Action action{
    .name = "strike",
    .help =
        "Face the target and wind up, hit it if it is in the open, not behind, and in range or touching, and recover. "
        "A miss is a "
        "success with reason `missed`.",
    .params = params,
    .shorthand = "name",
    .uses_body = true,
    .turns_in_place = true,
    .attacks = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace strike

constexpr Action combat_family[] = {face::action, strike::action};

}  // namespace

std::span<const Action> combat_actions() { return combat_family; }

}  // namespace skulk::actions
