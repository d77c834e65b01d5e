// Facing, striking, dashing, and harm and help at a distance.
#include "runtime/actions/families.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/motion/route.hpp"

#include "runtime/actions/blows.hpp"
#include "runtime/actions/walking.hpp"
#include "runtime/motion/pushes.hpp"
#include "runtime/perception/sight.hpp"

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
    {"at", ParamType::place, "Another actor to strike, or a place to shoot or swing at.", "", "target"},
    {.name = "look",
     .type = ParamType::keyword,
     .help = "Where to face while winding up: `target`, or `fixed` (do not turn). A body that also came there without "
             "turning swings towards where the target stood.",
     .fallback = "target",
     .keywords = "target fixed"},
};
constexpr std::size_t name = param_index(params, "name");
constexpr std::size_t at = param_index(params, "at");
constexpr std::size_t look = param_index(params, "look");
constexpr std::uint32_t fixed = keyword_index(params[look], "fixed");

/// The game is asked about so many victims of one blow. The level answers for any others.
constexpr std::size_t most_asked_about = 32;

enum class Phase : std::uint16_t { winding_up, has_asked, landed, missed };

struct Own {
  ActorId victim;
  Vec2 aim;  ///< Zero for wherever it faces.
  Tick windup;
  Tick end;  ///< Once the blow has fallen.
  Phase phase;
  std::uint16_t turns;
};

/// A projectile goes to where it believes its target to be.
Place place_aimed_at(const Context& context, const Own& own, const Attacker& attacker) {
  const bool is_still_target = context.is_target(at) && context.perception().target == own.victim;
  if (!own.victim || (is_still_target && attacker.def().flies())) return sensed_place(context, at);
  return context.scope().place_of(own.victim);
}

std::span<const Slot> victims_of(const Context& context, const Own& own, const Attacker& attacker) {
  const Body& body = context.body();
  Vec2 ahead = own.aim != Vec2{} ? own.aim : body.facing;
  // A blow that has no windup is the turn itself.
  if (const Place place = place_aimed_at(context, own, attacker); own.turns != 0 && own.windup == 0 && place.known)
    ahead = unit_or(place.point.ground() - body.position.ground(), ahead);
  return attacker.in_reach(own.victim, ahead, attacker.def().hits_all);
}

/// No value if the game has been asked, which it is only if `may_ask`.
std::optional<bool> is_exposed(const Context& context, Slot victim, bool may_ask) {
  const perception::ActionRays rays = rays_of(context);
  if (const auto answer = rays.answer(victim)) return answer->is_open;
  const Point eye = perception::eye_of(context.state, context.setup, context.slot);
  const perception::Silhouette body = perception::silhouette_of(context.state, context.setup, victim);
  if (may_ask) return rays.ask(victim, eye, body, context.state.id(victim));
  return perception::is_in_the_open(context.state, context.setup, context.services.occluders, eye, body);
}

/// Asks the game about those for whom it has no answer yet. False if there are none.
bool ask_about(const Context& context, std::span<const Slot> victims, bool trusts_eyes) {
  bool has_asked = false;
  for (const Slot victim : victims.first(std::min(victims.size(), most_asked_about))) {
    if (!(trusts_eyes && has_in_sight(context, context.state.id(victim))))
      has_asked |= !is_exposed(context, victim, true);
  }
  return has_asked;
}

Phase swing(const Context& context, const Own& own, const Attacker& attacker) {
  const std::span<const Slot> victims = victims_of(context, own, attacker);
  const perception::ActionRays rays = rays_of(context);
  if (rays.is_deferred() && own.phase == Phase::winding_up && ask_about(context, victims, true))
    return Phase::has_asked;
  Phase phase = Phase::missed;
  for (const Slot victim : victims) {
    const bool is_seen = rays.is_deferred() && !rays.answer(victim) && has_in_sight(context, context.state.id(victim));
    if (!is_seen && !is_exposed(context, victim, false).value_or(false)) continue;
    attacker.hit(victim);
    phase = Phase::landed;
  }
  return phase;
}

/// The game is asked a tick early, so that the blow is on time.
Progress wind_up(const Context& context, const Own& own, const Attacker& attacker) {
  if (!rays_of(context).is_deferred() || attacker.def().flies()) return context.run_until(own.windup);
  if (context.age() < own.windup - 1) return context.run_until(own.windup - 1);
  if (attacker.def().hits_all) {
    ask_about(context, victims_of(context, own, attacker), false);
  } else if (context.state.is_alive(own.victim)) {
    ask_about(context, {&own.victim.index, 1}, false);
  }
  return context.run_until(own.windup);
}

Phase release(const Context& context, const Own& own, const Attacker& attacker) {
  Place place = place_aimed_at(context, own, attacker);
  if (own.turns == 0 && own.aim == Vec2{}) {
    // One that does not turn shoots straight ahead, as far as its target is.
    const Body& body = context.body();
    const Vec2 ahead = body.facing * distance(body.position.ground(), place.point.ground());
    place = {lifted(body.position.ground() + ahead, place.point.h), {}, place.known};
  }
  attacker.shoot(attacker.aim(place));
  return Phase::landed;
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  const Attacker attacker(context, context.choice(name));
  if (context.age() == 0 || context.regained_body()) {
    if (const Place place = place_aimed_at(context, own, attacker); place.known) {
      turn_to(context, place, Order::endless);
      if (own.turns == 0) context.order().mode = Order::Mode::rest;
      if (own.aim != Vec2{}) context.order().look = Order::Look::fixed;
    }
  }
  if (context.age() < own.windup) return wind_up(context, own, attacker);
  if (own.phase == Phase::winding_up || own.phase == Phase::has_asked) {
    own.phase = attacker.def().flies() ? release(context, own, attacker) : swing(context, own, attacker);
    own.end = later(own.windup, context.setup.ticks(context.stat(attacker.def().recover)));
    context.store(own);
    if (own.phase == Phase::has_asked) return context.run_for(1);
    // After a shot it goes on facing its target, as one that had no windup has yet to turn.
    if (!attacker.def().flies()) cancel_order(context.own());
  }
  return context.age() < own.end ? context.run_until(own.end)
                                 : success(own.phase == Phase::landed ? word::empty : word::missed);
}

/// `none` if it may shoot.
TextId reason_to_hold_fire(const Context& context, const Attacker& attacker, const Place& place) {
  if (context.state.projectiles.size() + context.state.impacts.size() >= limits::projectiles) return word::no_room;
  const Place ally = context.scope().place_of(attacker.ally_in_the_way(attacker.aim(place)));
  if (!ally.actor) return none;
  context.trace_candidate(context.scope().about(ally), brain::Candidacy::in_the_line_of_fire);
  return word::blocked;
}

Progress start(Context& context) {
  const Attacker attacker(context, context.choice(name));
  const bool is_at_actor = context.scope().expressions.codes[context.code(at)].type == ValueType::actor;
  Own own{.victim = is_at_actor ? context.actor(at) : ActorId{}, .turns = context.choice(look) != fixed};
  if (!context.state.is_alive(own.victim) || own.victim.index == context.slot) own.victim = {};
  const Place place = place_aimed_at(context, own, attacker);
  const bool has_aim = place.known && (own.victim || !is_at_actor);
  if (!has_aim && (attacker.def().flies() || !attacker.def().hits_all)) return failure(word::lost);
  if (const TextId reason = attacker.def().flies() ? reason_to_hold_fire(context, attacker, place) : none;
      reason != none)
    return failure(reason);
  // The facing of a sprite that never rotates says nothing of where it strikes.
  if (has_aim && own.turns == 0 && context.order().look == Order::Look::fixed)
    own.aim = unit_or(place.point.ground() - context.body().position.ground(), {});
  own.windup = context.setup.ticks(context.stat(attacker.def().windup));
  context.store(own);
  attacker.announce(own.victim);
  return update(context);
}

constexpr Action action{
    .name = "strike",
    .help =
        "Face the target and wind up; hit it if it is in the open, in the arc, and in range or touching; and recover. "
        "A "
        "miss is a success with reason `missed`. With a projectile it shoots instead, but fails at once as `blocked` "
        "if an ally is in the line of fire.",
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

namespace dash {
constexpr Param params[] = {
    Param{"to", ParamType::place, "Where the line ends. It is read once.", "", "target"}.as(ParamRole::goal),
    speed_param,
    {"strike", ParamType::strike, "One of the kind's `strikes`, whose damage, push and signal it deals."},
};
constexpr std::size_t to = param_index(params, "to");
constexpr std::size_t speed = param_index(params, "speed");
constexpr std::size_t strike = param_index(params, "strike");

struct Own {
  Vec2 last;  ///< Where it was at its last update.
  Tick deadline;
  std::uint32_t ends_at_wall;
};

Progress update(Context& context) {
  // Its line is lost.
  if (context.regained_body()) return success(word::bumped);
  Own own = context.load<Own>();
  const Vec2 from = std::exchange(own.last, context.body().position.ground());
  context.store(own);
  const bool strikes = context.choice(strike) != none;
  if (strikes && in_bounds(lifted(from, 0)))
    Attacker(context, context.choice(strike)).hit_in_passing(from, context.serial());
  const Order::State status = context.order().status;
  if (status == Order::State::going && context.age() < own.deadline)
    return strikes ? context.run_for(1) : context.run_until(own.deadline);
  return success(status == Order::State::arrived && own.ends_at_wall == 0 ? word::empty : word::bumped);
}

Progress start(Context& context) {
  const Place place = sensed_place(context, to);
  if (!place.known) return failure(word::lost);
  const Body& body = context.body();
  const motion::Navigator& navigator = context.services.navigator;
  const Vec2 way = place.point.ground() - body.position.ground();
  Order order{.mode = Order::Mode::dash,
              .speed = context.has(speed) ? context.number(speed) : context.stat(context.kind().body.speed),
              .goal = {place.point},
              .look_at = unit_or(way, body.facing)};
  if (order.speed == 0) return failure(word::stuck);
  // The game may have its own reasons to stop a body that it moves.
  Own own{body.position.ground(), context.setup.ticks(1.5F * length(way) / order.speed + 0.5F), 0};
  if (const Location from =
          body.is(Body::by_host) && !body.is(Body::ghost) ? navigator.footing(context.slot) : Location{}) {
    const nav::Walk walk = motion::charge(navigator.terrain(body), context.services.crowd, from, way);
    order.goal = walk.end;
    own.ends_at_wall = walk.blocked ? 1 : 0;
  }
  static_cast<void>(motion::give_order(navigator, context.own(), order));
  context.store(own);
  if (context.choice(strike) != none) Attacker(context, context.choice(strike)).announce(place.actor);
  return update(context);
}

constexpr Action action{
    .name = "dash",
    .help =
        "Rush along a line that is fixed at the start, and from which no body or blow turns it. Its strike hits each "
        "hostile actor that it touches, once. A wall ends it, as a success with reason `bumped`.",
    .params = params,
    .shorthand = "to",
    .uses_body = true,
    .attacks = true,
    .hits_in_passing = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace dash

namespace damage {
constexpr Param params[] = {
    {"who", ParamType::actor, "Any living actor, however far.", "", "target"},
    {"amount", ParamType::number, "What it loses.", "", "", true, 0, 1e30F},
};
constexpr std::size_t who = param_index(params, "who");
constexpr std::size_t amount = param_index(params, "amount");

Progress start(Context& context) {
  const ActorId victim = context.actor(who);
  if (!context.state.is_alive(victim)) return failure(word::lost);
  const float lost = context.number(amount);
  context.report({.type = EventType::hit,
                  .other = victim,
                  .name = word::damage,
                  .amount = lost,
                  .at = context.state.body(victim.index).position});
  context.request({.type = Request::Type::hit, .other = victim, .amount = lost});
  return success();
}

constexpr Action action{
    .name = "damage",
    .help = "Hurt an actor, as a hit of a strike named `damage` would. Fails if it is dead or gone.",
    .params = params,
    .shorthand = "amount",
    .instant = true,
    .start = start,
};
}  // namespace damage

namespace heal {
constexpr Param params[] = {
    {"who", ParamType::actor, "Any living actor, however far.", "", "self"},
    {"amount", ParamType::number, "What it gains. Without it, all that it has lost.", "", "", false, 0, 1e30F},
};
constexpr std::size_t who = param_index(params, "who");
constexpr std::size_t amount = param_index(params, "amount");

Progress start(Context& context) {
  const ActorId patient = context.actor(who);
  if (!context.state.is_alive(patient)) return failure(word::lost);
  context.request({.type = Request::Type::heal,
                   .other = patient,
                   .amount = context.has(amount) ? context.number(amount) : infinity});
  return success();
}

constexpr Action action{
    .name = "heal",
    .help = "Give an actor health, up to its full health. Fails if it is dead or gone.",
    .params = params,
    .shorthand = "amount",
    .instant = true,
    .start = start,
};
}  // namespace heal

constexpr Action combat_family[] = {face::action, strike::action, dash::action, damage::action, heal::action};

}  // namespace

std::span<const Action> combat_actions() { return combat_family; }

}  // namespace skulk::actions
