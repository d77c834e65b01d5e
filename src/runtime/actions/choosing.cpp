// Choosing among points and actors.
#include <tuple>

#include "runtime/actions/families.hpp"
#include "runtime/actions/point_query.hpp"
#include "runtime/actions/sensing.hpp"
#include "runtime/brain/assignment.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/encounter/queries.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::actions {
namespace {

using brain::Candidacy;

namespace find {
constexpr Param params[] = {
    {"into", ParamType::point_variable, "The variable that gets the point.", "", "", true},
    {"within", ParamType::number, "How far from `around` to look, by walking.", "m", "10"},
    {"around", ParamType::place, "The centre. Without it, the actor."},
    {.name = "where", .type = ParamType::boolean, .help = "What must hold of the point `it`.", .it = ValueType::point},
    {.name = "score",
     .help = "A score of the point `it`: the highest wins.",
     .least = -infinity,
     .it = ValueType::point,
     .excludes = "distance"},
    {"hidden_from", ParamType::place, "No part of a body there may be in the open from this place."},
    {"visible_from", ParamType::place, "The middle of a body there must be in the open from this place."},
    {"distance", ParamType::duration,
     "The best distance from that place, or else from the target. Without it, the nearest point is best.", "m"},
    {.name = "claim",
     .type = ParamType::boolean,
     .help = "Keep other actors' `find` from it, until this one claims another or is gone.",
     .fallback = "false",
     .takes_time = true},
    {"apart", ParamType::number, "How far it must be from what others have claimed. Without it, room to stand.", "m"},
};
constexpr std::size_t into = param_index(params, "into");
constexpr std::size_t within = param_index(params, "within");
constexpr std::size_t hidden_from = param_index(params, "hidden_from");
constexpr std::size_t visible_from = param_index(params, "visible_from");
constexpr std::size_t wanted_distance = param_index(params, "distance");
constexpr std::size_t claim = param_index(params, "claim");
constexpr std::size_t around = param_index(params, "around");
constexpr std::size_t where = param_index(params, "where");
constexpr std::size_t score = param_index(params, "score");
constexpr std::size_t apart = param_index(params, "apart");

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
  perception::ActionRays rays;

  std::optional<bool> ask(std::uint32_t question, const Place& from, Point at, float radius) const {
    const Point eye = eye_at(context.state, context.setup, from);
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

float claim_room(const Context& context) { return context.has(apart) ? context.number(apart) : 0; }

Progress deliver(const Context& context, Point point) {
  brain::assign_point(context, context.code(into), point);
  return success();
}

void trace(const Context& context, const Candidate& candidate, Candidacy candidacy) {
  const Place it{candidate.point, {}, true};
  context.trace_candidate(context.scope().about(it), candidacy, context.code(score), candidate.cost);
}

Progress take(Context& context, const Own& own, const Candidate& candidate) {
  trace(context, candidate, Candidacy::chosen);
  if (!context.holds(claim)) return deliver(context, candidate.point);
  context.store(Own{candidate.point, own.tries + 1, 1});
  context.request({.type = Request::Type::claim, .range = claim_room(context), .point = candidate.point});
  return context.run_for(1);
}

/// No value if a place that it needs is not set.
std::optional<PointQuery> query_of(const Context& context, const Place& hidden, const Place& visible) {
  const Perception& perception = context.perception();
  const Place anchor = hidden.known    ? hidden
                       : visible.known ? visible
                                       : Place{perception.last_known, {}, static_cast<bool>(perception.target)};
  const Place centre = context.place(around);
  if (hidden.known != context.has(hidden_from) || visible.known != context.has(visible_from) ||
      centre.known != context.has(around) || (context.has(wanted_distance) && !anchor.known))
    return std::nullopt;
  PointQuery query{.reach = context.number(within), .where = context.code(where), .score = context.code(score)};
  if (context.has(wanted_distance)) query.best_distance = {anchor.point, context.number(wanted_distance)};
  if (context.kind().is_bodiless && !centre.known) return std::nullopt;
  if (centre.known && centre.actor != context.state.id(context.slot)) query.around = centre.point;
  return query;
}

Progress look(Context& context, Own own) {
  const Place hidden = context.place(hidden_from);
  const Place visible = context.place(visible_from);
  const std::optional<PointQuery> query = query_of(context, hidden, visible);
  if (!query || own.rounds >= max_rounds) return failure(word::no_point);

  const Exposure exposure{context, rays_of(context)};
  const bool asks_game = exposure.rays.is_deferred() && (hidden.known || visible.known);
  context.store(own);
  if (!context.must_end) {
    const Tick wait = encounter::ticks_to_query(context.own(), context.outbox(), asks_game ? round_weight : 1);
    if (wait > 0) return context.run_for(wait);
  }
  const float room = claim_room(context);
  const auto candidates = candidates_for(context, *query, context.random());
  std::uint32_t asked = 0;
  for (std::span<const Candidate> rest = candidates; !rest.empty(); rest = rest.subspan(1)) {
    const Candidate& candidate = rest.front();
    if (candidate.cost == infinity || (asks_game && asked == points_a_round)) break;
    if (own.rounds > 0 && candidate.cost <= own.asked_up_to) continue;
    if (context.services.claims.is_claimed(context.slot, candidate.point, room)) {
      trace(context, candidate, Candidacy::claimed);
      continue;
    }
    if (exposure.suits(asked++, hidden, visible, candidate.point)) {
      for (const Candidate& other : context.is_traced() ? rest : rest.first(0)) {
        if (other.cost < infinity) trace(context, other, Candidacy::scored);
      }
      return take(context, own, candidate);
    }
    if (!asks_game) trace(context, candidate, Candidacy::wrongly_exposed);
    own.asked_up_to = candidate.cost;
  }
  if (!asks_game || asked == 0) return failure(word::no_point);
  ++own.rounds;
  context.store(own);
  return context.run_for(1);
}

/// The points of a `find` with `where` or `score`: green for the best, through to red, and grey for those ruled out.
void draw_preview(Context& context, DebugShapes& shapes) {
  if (!context.has(where) && !context.has(score)) return;
  const Place hidden = context.place(hidden_from);
  const Place visible = context.place(visible_from);
  const std::optional<PointQuery> query = query_of(context, hidden, visible);
  if (!query) return;
  const Exposure exposure{
      context, {context.state, context.setup, context.services.occluders, context.outbox(), context.slot, 0, true}};
  Random random = Random::stream(context.slot, 0);
  const auto candidates = candidates_for(context, *query, random);
  const auto scored =
      static_cast<int>(std::ranges::count_if(candidates, [](const Candidate& each) { return each.cost < infinity; }));
  int rank = 0;
  for (const Candidate& candidate : candidates) {
    if (!candidate.is_on_floor) continue;
    if (candidate.cost == infinity || !exposure.suits(0, hidden, visible, candidate.point)) {
      shapes.cross(candidate.point, 0.1F, {150, 150, 150, 160});
      continue;
    }
    const int red = 180 * rank / scored;
    shapes.circle(candidate.point, rank++ == 0 ? 0.35F : 0.15F,
                  {static_cast<std::uint8_t>(50 + red), static_cast<std::uint8_t>(200 - 3 * red / 4), 70});
  }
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
  if (const std::optional<Point> point = Exposure{context, rays_of(context)}.answered())
    return take(context, own, {*point, 0});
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
    .draw_preview = draw_preview,
};
}  // namespace find

namespace pick {
constexpr Param params[] = {
    {"into", ParamType::actor_variable, "The variable that gets the actor.", "", "", true},
    {"among", ParamType::set, "`allies`, `hostiles`, `seen`, `noticed`, `squad`, `dead`, a kind or a team.", "", "",
     true},
    {"within", ParamType::number, "How far from the actor, in a straight line. Without it, any distance.", "m"},
    {.name = "where", .type = ParamType::boolean, .help = "What must hold of `it`.", .it = ValueType::actor},
    {.name = "lowest",
     .help = "A score of `it`: the lowest wins. Without a score, the nearest does.",
     .least = -infinity,
     .it = ValueType::actor},
    {.name = "highest",
     .help = "The same, but the highest wins.",
     .least = -infinity,
     .it = ValueType::actor,
     .excludes = "lowest"},
};
constexpr std::size_t into = param_index(params, "into");
constexpr std::size_t among = param_index(params, "among");
constexpr std::size_t within = param_index(params, "within");
constexpr std::size_t where = param_index(params, "where");
constexpr std::size_t lowest = param_index(params, "lowest");
constexpr std::size_t highest = param_index(params, "highest");

/// A choice among a crowd is a costly query, and counts as this many.
std::uint32_t weight_of(const Context& context, float radius) {
  constexpr std::size_t actors_a_query = 512;
  const ActorSet set = context.set(among);
  std::size_t count = 0;
  context.scope()
      .queries.teams_for(context.scope(), set)
      .runs_near(teams_of_set(context.setup, context.kind(), set), context.body().position.ground(), radius,
                 [&count](std::span<const TeamIndex::Member> members) { count += members.size(); });
  return static_cast<std::uint32_t>(std::min<std::size_t>(count / actors_a_query, encounter::queries_a_tick));
}

Progress choose(Context& context) {
  const float radius =
      reach_of(context.state, context.setup, context.slot, context.has(within) ? context.number(within) : infinity);
  if (const std::uint32_t weight = context.must_end ? 0 : weight_of(context, radius); weight > 0) {
    if (const Tick wait = encounter::ticks_to_query(context.own(), context.outbox(), weight); wait > 0)
      return context.run_for(wait);
  }
  const brain::CodeId score = context.code(context.has(highest) ? highest : lowest);
  const float sign = context.has(highest) ? -1 : 1;
  Place it;
  const brain::Scope about = context.scope().about(it);
  std::tuple best(infinity, infinity, none);
  context.scope().queries.each_in_set(context.scope(), context.set(among), radius, [&](Slot other, float away) {
    it.actor = context.state.id(other);
    if (context.has(where) && !about.holds(context.code(where)))
      return context.trace_candidate(about, Candidacy::ruled_out, context.code(where));
    const float cost = score != none ? sign * about.number(score) : std::sqrt(away);
    context.trace_candidate(about, Candidacy::scored, score, cost);
    best = std::min(best, {cost, away, other});
  });
  if (std::get<Slot>(best) == none) return failure(word::nobody);
  it.actor = context.state.id(std::get<Slot>(best));
  context.trace_candidate(about, Candidacy::chosen, score, std::get<0>(best));
  brain::assign_actor(context, context.code(into), it.actor);
  return success();
}

constexpr Action action{
    .name = "pick",
    .help = "Put the best of the other actors of a set in a variable, or fail as `nobody`.",
    .params = params,
    .can_end_at_once = true,
    .start = choose,
    .update = choose,
};
}  // namespace pick

constexpr Action choosing_family[] = {find::action, pick::action};

}  // namespace

std::span<const Action> choosing_actions() { return choosing_family; }

}  // namespace skulk::actions
