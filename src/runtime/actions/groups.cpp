// Making more actors, and keeping a formation.
#include "runtime/actions/families.hpp"
#include "runtime/actions/formation.hpp"
#include "runtime/actions/walking.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/encounter/formations.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::actions {
namespace {

namespace spawn {
constexpr Param params[] = {
    {"kind", ParamType::kinds, "A kind; or kinds with weights, as in `{zombie: 8, runner: 2}`.", "", "", true},
    {"at", ParamType::place, "Where. They come out on free floor as near as can be.", "", "self"},
    {"count", ParamType::number, "How many.", "", "1", false, 0, limits::actors},
    {"scatter", ParamType::number, "How far from there they are spread, by walking.", "m", "0", false, 0, 1000},
    {"vars", ParamType::variables, "Start values for their variables, worked out by the one who spawns them."},
    {"squad", ParamType::squad, "The squad that they join."},
};
constexpr std::size_t kinds = param_index(params, "kind");
constexpr std::size_t at = param_index(params, "at");
constexpr std::size_t count = param_index(params, "count");
constexpr std::size_t scatter = param_index(params, "scatter");
constexpr std::size_t vars = param_index(params, "vars");
constexpr std::size_t squad = param_index(params, "squad");

std::uint32_t leave_values(const Context& context, std::uint32_t kind) {
  Vector<SpawnValue>& rows = context.outbox().spawn_values;
  const std::size_t first = rows.size();
  std::array<std::uint32_t, 1 + 3 * limits::points> words;
  for (const brain::Field& field : context.record(vars)) {
    const brain::Variable* variable = field.by_kind[kind];
    if (variable == nullptr) continue;
    context.scope().store(brain::Blackboard(words.data()), variable->type, 0, variable->capacity, field.code);
    const std::uint32_t size =
        brain::Variable::words_for(variable->type, variable->type == ValueType::points ? words[0] : 0);
    for (std::uint32_t i = 0; i < size; ++i)
      rows.push_back({variable->offset + i, words[i], variable->type == ValueType::text ? 1U : 0U});
  }
  return static_cast<std::uint32_t>(rows.size() - first);
}

Progress start(Context& context) {
  const Place place = context.place(at);
  if (!place.known) return failure(word::lost);
  const auto wanted = static_cast<std::uint32_t>(std::lround(context.number(count)));
  const brain::Scope peek = context.scope().peek();
  const auto weight_of = [&peek](const brain::Field& field) {
    return double{clamp(peek.number(field.code), 0, 1e30F)};
  };
  // Evenly spaced marks, from a random first one, fall on the kinds in proportion to their weights.
  const double shift = context.record(kinds).size() > 1 ? context.random().unit() : 0;
  double total = 0;
  for (const brain::Field& field : context.record(kinds)) total += weight_of(field);
  PendingSpawn row{.by = context.state.id(context.slot),
                   .at = place.point,
                   .facing = degrees_of(context.body().facing),
                   .scatter = context.number(scatter),
                   .squad = context.choice(squad)};
  double passed = 0;
  std::uint32_t given = 0;
  bool has_room = true;
  for (const brain::Field& field : context.record(kinds).first(total > 0 ? context.record(kinds).size() : 0)) {
    passed += weight_of(field);
    const std::uint32_t until = std::min(static_cast<std::uint32_t>(passed / total * wanted + shift), wanted);
    const std::uint32_t share = until - std::exchange(given, until);
    row.kind = field.kind;
    row.count = std::min(share, room_to_spawn(context.state, context.setup, field.kind));
    has_room = has_room && row.count == share;
    if (row.count == 0) continue;
    row.values = leave_values(context, field.kind);
    context.outbox().spawns.push_back(row);
  }
  return has_room ? success() : failure(word::no_room);
}

constexpr Action action{
    .name = "spawn",
    .help =
        "Make actors, once all have thought in this tick. If a pool runs empty, it makes those that fit, and fails as "
        "`no_room`.",
    .params = params,
    .shorthand = "kind",
    .can_end_at_once = true,
    .spawns = true,
    .start = start,
};
}  // namespace spawn

namespace follow {
constexpr Param params[] = {
    Param{"who", ParamType::actor, "Whom.", "", "leader"}.as(ParamRole::goal),
    {.name = "formation",
     .type = ParamType::places,
     .help = "`wedge`, `line`, `column`, or a list of offsets from one who faces along +x.",
     .fallback = "wedge",
     .keywords = "wedge line column"},
    {"spacing", ParamType::number, "Between neighbours; never less than they need.", "m", "2", false, 0, 1000},
    speed_param,
    look_param,
};
constexpr std::size_t who = param_index(params, "who");
constexpr std::size_t formation = param_index(params, "formation");
constexpr std::size_t spacing = param_index(params, "spacing");
static_assert(keyword_index(params[formation], "line") == static_cast<std::uint32_t>(Formation::Shape::line) &&
              keyword_index(params[formation], "column") == static_cast<std::uint32_t>(Formation::Shape::column));

/// It heads for where its place will be after so long, at the speed that gets it there then.
constexpr float lead_seconds = 0.8F;
/// Behind one who stands, it sets off again when its place has moved by so many metres.
constexpr float tolerated_shift = 0.6F;

struct Own {
  ActorId followed;
  std::uint16_t rank;
  std::uint16_t ranks;  ///< 0 until it has a place.
  Vec2 goal;
  enum class Pace : std::uint32_t { none, keeps_up, settles } pace;
};

Formation formation_of(const Context& context, Slot followed) {
  const auto shape =
      context.has(formation) ? Formation::Shape::list : static_cast<Formation::Shape>(context.choice(formation));
  return {context, followed, shape, context.code(formation), context.number(spacing)};
}

/// False if no way leads there.
bool keep_place(const Context& context, Own& own, const Formation& shape) {
  const Body& leader = context.state.body(own.followed.index);
  const bool is_under_way = length_squared(leader.velocity) > square(0.3F);
  const Location goal = shape.place(own.rank, own.ranks, is_under_way ? leader.velocity * lead_seconds : Vec2{});
  Order& order = context.order();
  const bool has_ended = order.status != Order::State::going;
  if (!goal || (own.pace != Own::Pace::none && order.status == Order::State::unreachable)) return false;
  if (!is_under_way) {
    if (own.pace != Own::Pace::settles || distance(own.goal, goal.point.ground()) > tolerated_shift) {
      own = {own.followed, own.rank, own.ranks, goal.point.ground(), Own::Pace::settles};
      go(context, Order::Mode::path, {goal});
    }
    return true;
  }
  if (std::exchange(own.pace, Own::Pace::keeps_up) != Own::Pace::keeps_up || has_ended) {
    go(context, Order::Mode::path, {goal}, Order::moving_goal);
  } else {
    go_on(context, {goal}, false);
    apply_speed_and_look(context, order);
  }
  const bool has_corner = motion::has_corner_ahead(context.state.travel(context.slot));
  const float way = distance(context.body().position.ground(), goal.point.ground());
  if (!has_corner) order.speed = lesser(way / lead_seconds, order.speed);
  return true;
}

Progress update(Context& context) {
  const ActorId followed = context.actor(who);
  if (!context.state.is_alive(followed) || followed.index == context.slot || !context.scope().place_of(followed).known)
    return failure(word::lost);
  Own own = context.load<Own>();
  Order& order = context.order();
  if (followed != own.followed || context.regained_body()) {
    own = {followed};
  } else if (order.ranks != 0) {
    own.rank = order.rank;
    own.ranks = order.ranks;
  }
  const bool has_news = std::exchange(order.ranks, 0) != 0;
  // All who follow one actor ask for their places in the same tick.
  const Tick interval = 2 * context.setup.poll_interval;
  const Tick past_poll = (context.state.now() + followed.index / 5 % interval) % interval;
  const Formation shape = formation_of(context, followed.index);
  if (own.rank < own.ranks && (past_poll == 0 || has_news)) {
    const bool is_stuck =
        own.pace != Own::Pace::none && order.status == Order::State::stuck && !shape.is_near(own.rank, own.ranks);
    if (is_stuck) return failure(word::stuck);
    if (!keep_place(context, own, shape)) return failure(word::unreachable);
  }
  context.store(own);
  if (past_poll != 0) return context.run_for(interval - past_poll);
  context.request({.type = Request::Type::formation,
                   .other = followed,
                   .word = static_cast<std::uint32_t>(shape.shape()),
                   .amount = shape.standing(),
                   .serial = encounter::packed_place(own.rank, own.ranks)});
  return context.run_for(own.ranks == 0 ? 1 : interval);
}

Progress start(Context& context) {
  context.store(Own{});
  return update(context);
}

void draw(Context& context, DebugShapes& shapes) {
  constexpr Color color{90, 190, 230};
  const Own own = context.load<Own>();
  if (!context.state.is_alive(own.followed) || own.rank >= own.ranks) return;
  const Location place = formation_of(context, own.followed.index).place(own.rank, own.ranks, {});
  if (!place) return;
  shapes.line(context.state.body(own.followed.index).position, place.point, {color.r, color.g, color.b, 90});
  shapes.circle(place.point, 0.2F, color);
}

constexpr Action action{
    .name = "follow",
    .help =
        "Hold a place in a formation that turns with it, and that closes up into a file in narrow ways. To catch up, "
        "it must be the faster. Ends only by failing: as `lost` when there is nobody else to follow.",
    .params = params,
    .shorthand = "who",
    .never_succeeds = true,
    .uses_body = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace follow

constexpr Action group_family[] = {spawn::action, follow::action};

}  // namespace

std::span<const Action> group_actions() { return group_family; }

}  // namespace skulk::actions
