// Facing, striking and finding a place to fight from.
#include "actions/families.hpp"
#include "actions/walking.hpp"
#include "encounter/queries.hpp"
#include "motion/route.hpp"
#include "senses/sight.hpp"

namespace skulk::actions {
namespace {

void turn_to(const Context& context, const Place& place, std::uint8_t flags) {
  const Order order{.mode = Order::Mode::turn,
                    .look = Order::Look::at,
                    .flags = flags,
                    .look_at = place.point.ground(),
                    .look_actor = place.actor};
  static_cast<void>(motion::give_order(context.around.navigator, context.slot, order));
}

namespace face {
enum { to };
constexpr Param params[] = {{"to", ParamType::place, "What to face.", "", "target"}};

Progress update(Context& context) {
  if (context.age() == 0 || context.regained_body()) {
    const Place place = context.place(to);
    if (!place.known) return failure(word::lost);
    turn_to(context, place, 0);
  }
  if (context.state.order(context.slot).status != Order::State::going) return success();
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
    .start = update,
    .update = update,
};
}  // namespace face

namespace strike {
enum { name, look };
constexpr Param params[] = {
    {"name", ParamType::strike, "One of the kind's `strikes`.", "", "", true},
    {.name = "look",
     .type = ParamType::keyword,
     .help = "Where to face while winding up: `target`, or `fixed` (do not turn).",
     .fallback = "target",
     .keywords = "target fixed"},
};
enum : std::uint32_t { winding_up, landed, missed };
struct Own {
  ActorId victim;
  std::uint32_t phase;
};

bool can_hit(const Context& context, ActorId victim, float range) {
  if (!context.state.is_alive(victim)) return false;
  const Place place{context.state.body(victim.index).position, victim, true};
  // Judged as the brain's own `distance` is, so that a blow at the very edge of its range does not always miss.
  const Senses& senses = context.state.senses[context.slot];
  const bool is_tracked = senses.target == victim && senses.tracks != 0;
  const float away = is_tracked ? context.scope().distance_to_target() : distance(context.body().position, place.point);
  return away <= range && is_in_the_open(context, place);
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  const StrikeDef& def = context.kind().strikes[context.choice(name)];
  if ((context.age() == 0 || context.regained_body()) && context.state.exists(own.victim)) {
    turn_to(context, {context.state.body(own.victim.index).position, own.victim, true}, Order::endless);
    if (context.choice(look) == 1) context.state.order(context.slot).mode = Order::Mode::rest;
  }
  const Tick windup = context.setup.ticks(def.windup);
  if (context.age() < windup) return context.run_until(windup);
  if (own.phase == winding_up) {
    own.phase = can_hit(context, own.victim, def.range) ? landed : missed;
    context.store(own);
    context.state.cancel_order(context.slot);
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
  const ActorId victim = context.state.senses[context.slot].target;
  if (!context.state.is_alive(victim)) return failure(word::lost);
  context.store(Own{victim, winding_up});
  context.report(
      {.type = EventType::strike, .other = victim, .name = context.kind().strike_texts[context.choice(name)]});
  return update(context);
}

constexpr Action action{
    .name = "strike",
    .help =
        "Face the target and wind up, hit it if it is still in range and in the open, and recover. A miss is a "
        "success with reason `missed`.",
    .params = params,
    .shorthand = "name",
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace strike

namespace find {
enum { into, within, hidden_from, visible_from, wanted_distance, claim };
constexpr Param params[] = {
    {"into", ParamType::point_variable, "The variable that gets the point.", "", "", true},
    {"within", ParamType::number, "How far from the actor to look.", "m", "10"},
    {"hidden_from", ParamType::place, "No part of a body there may be in the open from this place."},
    {"visible_from", ParamType::place, "The middle of a body there must be in the open from this place."},
    {"distance", ParamType::duration,
     "The best distance from that place, or else from the target. Without it, the nearest point is best.", "m"},
    {"claim", ParamType::boolean, "Keep other actors' `find` from it, until this one claims another or is gone.", "",
     "false"},
};
constexpr std::uint32_t samples = 96;
constexpr std::uint32_t max_tries = 8;
struct Own {
  Point claimed;
  std::uint32_t tries;
  std::uint32_t has_claimed;
};
/// A metre off the best distance is as bad as this many metres of walking.
constexpr float distance_weight = 4;

bool is_exposed(const Context& context, const Place& from, Point at, float radius) {
  const float height = context.kind().body.height * context.state.identities[context.slot].scale;
  const Point eye = from.actor ? senses::eye_of(context.state, context.setup, from.actor.index)
                               : lifted(from.point.ground(), from.point.h + (context.setup.flat ? 0 : 1.6F));
  return senses::is_in_the_open(context.state, context.setup, context.around.occluders, eye, at, radius, height);
}

Place best_point(Context& context) {
  const Place hidden = context.place(hidden_from);
  const Place visible = context.place(visible_from);
  const Senses& senses = context.state.senses[context.slot];
  const Place anchor = hidden.known    ? hidden
                       : visible.known ? visible
                                       : Place{senses.last_known, {}, static_cast<bool>(senses.target)};
  const bool has_distance = context.has(wanted_distance);
  if (hidden.known != context.has(hidden_from) || visible.known != context.has(visible_from) ||
      (has_distance && !anchor.known))
    return {};
  const float wanted = has_distance ? context.number(wanted_distance) : 0;
  const float reach = context.number(within);
  const Body& body = context.body();

  Place best;
  float best_cost = infinity;
  for (std::uint32_t i = 0; i < samples; ++i) {
    // Where it stands comes first; a third of the rest are drawn from near by, where the best ones tend to be.
    const Location place = i == 0
                               ? context.around.navigator.footing(context.slot)
                               : random_place(context, body.position, i % 3 == 0 ? reach / 3 : reach, context.random());
    const float miss = has_distance ? std::fabs(distance(place.point, anchor.point) - wanted) : 0;
    const float cost = distance(place.point, body.position) + distance_weight * miss;
    if (!place || !(cost < best_cost) || context.around.claims.is_claimed(context.slot, place.point)) continue;
    // With some room to spare on both counts, as a body does not stop exactly on its goal.
    if (hidden.known && is_exposed(context, hidden, place.point, body.radius + 0.3F)) continue;
    if (visible.known && !is_exposed(context, visible, place.point, 0)) continue;
    best = {place.point, {}, true};
    best_cost = cost;
  }
  return best;
}

Progress deliver(const Context& context, Point point) {
  const brain::Scope& scope = context.scope();
  brain::store_place(scope.memory() + scope.expressions.codes[context.arguments()[into].code].a, {point, {}, true});
  return success();
}

Progress look(Context& context, std::uint32_t tries) {
  context.store(Own{{}, tries, 0});
  if (const Tick wait = encounter::ticks_to_query(context.state, context.slot, context.outbox()); wait > 0)
    return context.run_for(wait);
  const Place best = best_point(context);
  if (!best.known) return failure(word::no_point);
  if (!context.holds(claim)) return deliver(context, best.point);
  context.store(Own{best.point, tries + 1, 1});
  context.request({.type = Request::Type::claim, .point = best.point});
  return context.run_for(1);
}

Progress start(Context& context) { return look(context, 0); }

/// Another actor may have claimed the same place in the same tick.
Progress update(Context& context) {
  const Own own = context.load<Own>();
  if (own.has_claimed != 0 && context.around.claims.holds(context.slot, own.claimed))
    return deliver(context, own.claimed);
  return own.tries < max_tries ? look(context, own.tries) : failure(word::no_point);
}

constexpr Action action{
    .name = "find",
    .help = "Put the best of about a hundred reachable points in a variable, or fail as `no_point`.",
    .params = params,
    .words = words_of<Own>,
    .start = start,
    .update = update,
};
}  // namespace find

constexpr Action combat_family[] = {face::action, strike::action, find::action};

}  // namespace

std::span<const Action> combat_actions() { return combat_family; }

}  // namespace skulk::actions
