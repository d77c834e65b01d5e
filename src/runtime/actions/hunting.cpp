// Hunting a lost target together. The maps are kept by runtime/sim/sweeps.hpp.
#include <algorithm>

#include "runtime/actions/families.hpp"
#include "runtime/actions/walking.hpp"
#include "runtime/perception/awareness.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::actions {
namespace {

namespace sweep {
constexpr Param params[] = {
    {"within", ParamType::number, "How far from where the target was last known to be, by walking.", "m", "20", false,
     0, 1000},
    speed_param,
    look_param,
};
constexpr std::size_t within = param_index(params, "within");

/// Its `Sweeper` row has another goal while it `walks_elsewhere`.
enum class Step : std::uint32_t { walks, has_asked, walks_elsewhere, follows_glimpse };
struct Own {
  ActorId target;  ///< Kept, as the actor's memory may be shorter than the hunt.
  Point origin;
  Tick seen_at;
  Point goal;
  Tick keeps_goal_until;  ///< 0 without a goal.
  Step step;
};

/// Null until it has been answered.
const Sweeper* answer_to(const Context& context) {
  const Vector<Sweeper>& rows = context.state.sweepers;
  const auto row = std::ranges::lower_bound(rows, context.slot, {}, &Sweeper::slot);
  return row != rows.end() && row->slot == context.slot && row->serial == context.serial() && row->map != none
             ? &*row
             : nullptr;
}

/// The hunt begins anew from each sighting, noise or report.
void take_news(const Context& context, Own& own, bool is_first) {
  const Perception& perception = context.perception();
  if (!is_first && (perception.has_last_known == 0 || perception.last_known == own.origin)) return;
  if (perception.target) own.target = perception.target;
  own.origin = perception.last_known;
  own.seen_at = is_first ? std::min(perception.hears_until, context.state.now()) : context.state.now();
  for (const Contact& contact : context.state.contacts_of(context.slot)) {
    if (contact.other == own.target) own.seen_at = std::max(own.seen_at, contact.sensed_at);
  }
}

/// It gives each direction a moment, or it would glance to and fro. False if it keeps to another goal for now.
bool head_for(const Context& context, Own& own, Point goal) {
  constexpr float least_seconds = 0.7F;
  if (own.keeps_goal_until != 0 && own.goal == goal) return true;
  if (own.keeps_goal_until > context.state.now()) return false;
  own.goal = goal;
  own.keeps_goal_until = later(context.state.now(), context.setup.ticks(least_seconds));
  if (const Destination there = destination(context, {goal, {}, true}, 0); there.goal) {
    go(context, Order::Mode::path, there);
  } else {
    context.order().status = Order::State::unreachable;
  }
  return true;
}

void ask(const Context& context, Own& own) {
  const Slot runner = context.state.exists(own.target) ? own.target.index : context.slot;
  const float speed = greater(context.setup.kinds[context.state.body(runner).kind].body.speed, 1);
  const bool has_ended =
      own.step == Step::walks && own.keeps_goal_until != 0 && walking(context).outcome != Outcome::none;
  context.outbox().sweep_requests.push_back(
      {context.slot, context.serial(), own.target, own.origin, own.seen_at, context.number(within), speed, has_ended});
  own.step = Step::has_asked;
}

Progress go_on(Context& context, Own own) {
  if (context.perception().visibility > 0) return success();
  if (!in_bounds(own.origin)) return failure(word::lost);
  // It asks in the ticks in which it looks, so that a place is struck off only if one who stood there would be seen.
  const Tick next_look = std::max(context.state.clocks[context.slot].update_at, context.state.now() + 1);
  Tick pause = std::min(next_look - context.state.now(), context.setup.tick_rate);
  if (context.perception().tracks != 0 || perception::has_glimpse(context.state, context.setup, context.slot)) {
    if (own.step != Step::follows_glimpse) own.keeps_goal_until = 0;
    head_for(context, own, own.origin);
    // Or stepping round the body there would take its eyes off it.
    context.order().look = Order::Look::at;
    context.order().look_at = own.origin.ground();
    context.order().look_actor = {};
    own.seen_at = context.state.now();
    own.step = Step::follows_glimpse;
  } else if (own.step != Step::has_asked) {
    ask(context, own);
    pause = 1;
  } else {
    own.step = Step::walks_elsewhere;
    if (const Sweeper* answer = answer_to(context)) {
      if (answer->cell == none) return failure(word::lost);
      if (head_for(context, own, context.state.cells_of(answer->map)[answer->cell].at)) own.step = Step::walks;
    }
  }
  context.store(own);
  return context.run_for(pause);
}

Progress start(Context& context) {
  if (context.perception().has_last_known == 0) return failure(word::lost);
  Own own{};
  take_news(context, own, true);
  return go_on(context, own);
}

Progress update(Context& context) {
  Own own = context.load<Own>();
  if (context.regained_body()) own.keeps_goal_until = 0;
  take_news(context, own, false);
  return go_on(context, own);
}

/// Where the target could be by now, where it could be later, and what has been struck off.
void draw(Context& context, DebugShapes& shapes) {
  const Sweeper* answer = answer_to(context);
  if (answer == nullptr) return;
  const float reach = context.state.sweep_maps[answer->map].reach_after(context.setup, context.state.now());
  const std::span<const SweepCell> cells = context.state.cells_of(answer->map);
  for (const SweepCell& cell : cells) {
    if (cell.is_cleared != 0) {
      shapes.cross(cell.at, 0.08F, {150, 150, 150, 110});
    } else {
      shapes.circle(cell.at, 0.18F, {240, 130, 30, static_cast<std::uint8_t>(cell.metres <= reach ? 255 : 80)});
    }
  }
  if (answer->cell != none) shapes.circle(cells[answer->cell].at, 0.45F, {226, 58, 48});
}

constexpr Action action{
    .name = "sweep",
    .help =
        "Hunt a lost target: look at each place that it could have got to, sharing the work with allies who sweep. "
        "Succeeds when it sees the target, and fails as `lost` when no place is left.",
    .params = params,
    .shorthand = "within",
    .uses_body = true,
    .sweeps = true,
    .words = words_of<Own>,
    .start = start,
    .update = update,
    .draw = draw,
};
}  // namespace sweep

constexpr Action hunting_family[] = {sweep::action};

}  // namespace

std::span<const Action> hunting_actions() { return hunting_family; }

}  // namespace skulk::actions
