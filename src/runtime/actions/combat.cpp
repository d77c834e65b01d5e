// Facing, striking and finding a place to fight from.
#include "runtime/actions/families.hpp"
#include "runtime/actions/point_query.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/encounter/queries.hpp"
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
constexpr Param params[] = {{"to", ParamType::place, "What to face.", "", "target"}};
constexpr std::size_t to = param_index(params, "to");

Progress update(Context& context) {
  if (context.age() == 0 || context.regained_body()) {
    const Place place = context.place(to);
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

namespace find {
constexpr Param params[] = {
    {"into", ParamType::point_variable, "The variable that gets the point.", "", "", true},
    {"within", ParamType::number, "How far from the actor to look, by walking.", "m", "10"},
    {"hidden_from", ParamType::place, "No part of a body there may be in the open from this place."},
    {"visible_from", ParamType::place, "The middle of a body there must be in the open from this place."},
    {"distance", ParamType::duration,
     "The best distance from that place, or else from the target. Without it, the nearest point is best.", "m"},
    {.name = "claim",
     .type = ParamType::boolean,
     .help = "Keep other actors' `find` from it, until this one claims another or is gone.",
     .fallback = "false",
     .takes_time = true},
};
constexpr std::size_t into = param_index(params, "into");
constexpr std::size_t within = param_index(params, "within");
constexpr std::size_t hidden_from = param_index(params, "hidden_from");
constexpr std::size_t visible_from = param_index(params, "visible_from");
constexpr std::size_t wanted_distance = param_index(params, "distance");
constexpr std::size_t claim = param_index(params, "claim");

constexpr std::uint32_t max_tries = 8;
/// Where the game casts the rays, it is asked about so many points in a tick, the best first.
constexpr std::uint32_t points_a_round = 8;
constexpr std::uint32_t max_rounds = 16;
/// Such a round counts as so many queries.
constexpr std::uint32_t round_weight = 4;
struct Own {
  Point claimed;
  std::uint32_t tries;
  std::uint32_t has_claimed;
  std::uint32_t rounds;
  float asked_up_to;  ///< The cost of the last point that the game was asked about.
};

/// The two questions about one point.
struct Exposure {
  const Context& context;
  perception::ActionRays rays = rays_of(context);

  std::optional<bool> ask(std::uint32_t question, const Place& from, Point at, float radius) const {
    const Point eye = from.actor ? perception::eye_of(context.state, context.setup, from.actor.index)
                                 : lifted(from.point.ground(), from.point.h + (context.setup.flat ? 0 : 1.6F));
    const float height = perception::height_of(context.state, context.setup, context.slot);
    return rays.ask(question, eye, {at, radius, height}, from.actor);
  }

  /// False also where the game has only been asked.
  bool suits(std::uint32_t index, const Place& hidden, const Place& visible, Point at) const {
    // With some room to spare, as a body does not stop exactly on its goal.
    const std::optional<bool> is_exposed =
        hidden.known ? ask(2 * index, hidden, at, context.body().radius + 0.3F) : false;
    if (is_exposed.value_or(false)) return false;
    const std::optional<bool> is_visible = visible.known ? ask(2 * index + 1, visible, at, 0) : true;
    return is_exposed.has_value() && is_visible.value_or(false);
  }

  /// The best of the last round's points that suits.
  std::optional<Point> answered() const {
    for (std::uint32_t index = 0; index < points_a_round; ++index) {
      const auto exposed = rays.answer(2 * index);
      const auto visible = rays.answer(2 * index + 1);
      if ((exposed && exposed->is_open) || (visible && !visible->is_open)) continue;
      if (exposed) return exposed->subject;
      if (visible) return visible->subject;
    }
    return std::nullopt;
  }
};

Progress deliver(const Context& context, Point point) {
  context.blackboard().set_point(context.scope().expressions.codes[context.arguments()[into].code].a, point);
  return success();
}

Progress take(Context& context, const Own& own, Point point) {
  if (!context.holds(claim)) return deliver(context, point);
  context.store(Own{point, own.tries + 1, 1});
  context.request({.type = Request::Type::claim, .point = point});
  return context.run_for(1);
}

Progress look(Context& context, Own own) {
  const Place hidden = context.place(hidden_from);
  const Place visible = context.place(visible_from);
  const Perception& perception = context.perception();
  const Place anchor = hidden.known    ? hidden
                       : visible.known ? visible
                                       : Place{perception.last_known, {}, static_cast<bool>(perception.target)};
  const bool has_distance = context.has(wanted_distance);
  if (hidden.known != context.has(hidden_from) || visible.known != context.has(visible_from) ||
      (has_distance && !anchor.known) || own.rounds >= max_rounds)
    return failure(word::no_point);

  const Exposure exposure{context};
  const bool asks_game = exposure.rays.is_deferred() && (hidden.known || visible.known);
  context.store(own);
  if (!context.must_end) {
    const Tick wait = encounter::ticks_to_query(context.own(), context.outbox(), asks_game ? round_weight : 1);
    if (wait > 0) return context.run_for(wait);
  }
  PointQuery query{context.number(within)};
  if (has_distance) query.best_distance = {anchor.point, context.number(wanted_distance)};
  std::uint32_t asked = 0;
  for (const Candidate& candidate : candidates_for(context, query)) {
    if (candidate.cost == infinity || (asks_game && asked == points_a_round)) break;
    const bool is_known = own.rounds > 0 && candidate.cost <= own.asked_up_to;
    if (is_known || context.services.claims.is_claimed(context.slot, candidate.point)) continue;
    if (exposure.suits(asked++, hidden, visible, candidate.point)) return take(context, own, candidate.point);
    own.asked_up_to = candidate.cost;
  }
  if (!asks_game || asked == 0) return failure(word::no_point);
  ++own.rounds;
  context.store(own);
  return context.run_for(1);
}

Progress start(Context& context) { return look(context, {}); }

Progress update(Context& context) {
  Own own = context.load<Own>();
  if (own.has_claimed != 0) {
    // Another actor may have claimed the same place in the same tick.
    if (context.services.claims.holds(context.slot, own.claimed)) return deliver(context, own.claimed);
    if (own.tries >= max_tries) return failure(word::no_point);
    own = {.tries = own.tries};
  }
  if (const std::optional<Point> point = Exposure{context}.answered()) return take(context, own, *point);
  return look(context, own);
}

constexpr Action action{
    .name = "find",
    .help = "Put the best of about a hundred reachable points in a variable, or fail as `no_point`.",
    .params = params,
    .can_end_at_once = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace find

constexpr Action combat_family[] = {face::action, strike::action, find::action};

}  // namespace

std::span<const Action> combat_actions() { return combat_family; }

}  // namespace skulk::actions
