// Waiting, telling the game, variables, gates, and leaving.
#include "runtime/actions/families.hpp"
#include "runtime/actions/services.hpp"
#include "runtime/brain/assignment.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk::actions {
namespace {

namespace idle {
Progress start(Context& context) {
  motion::note_idle(context.own());
  return running;
}

constexpr Action action{
    .name = "idle",
    .help = "Do nothing, until interrupted.",
    .never_ends = true,
    .waits = true,
    .start = start,
};
}  // namespace idle

namespace pause {
constexpr Param params[] = {{"seconds", ParamType::duration, "How long.", "s", "", true}};
constexpr std::size_t seconds = param_index(params, "seconds");

Progress update(Context& context) {
  const Tick length = context.load<Tick>();
  return context.age() >= length ? success() : context.run_until(length);
}

Progress start(Context& context) {
  context.store(context.setup.ticks(context.number(seconds)));
  return update(context);
}

constexpr Action action{
    .name = "wait",
    .help = "Do nothing for that long.",
    .params = params,
    .shorthand = "seconds",
    .waits = true,
    .words = words_of<Tick>,
    .start = start,
    .update = update,
};
}  // namespace pause

namespace tell {
constexpr Param params[] = {{"name", ParamType::label, "What the game is told.", "", "", true}};
constexpr std::size_t name = param_index(params, "name");

template <EventType type>
Progress start(Context& context) {
  context.report({.type = type, .other = context.perception().target, .name = context.text(name)});
  return success();
}

constexpr Action emit{
    .name = "emit",
    .help = "Send the game an event, which also names the target.",
    .params = params,
    .shorthand = "name",
    .instant = true,
    .sends = EventType::emit,
    .start = start<EventType::emit>,
};
constexpr Action cue{
    .name = "cue",
    .help = "Send the game an animation cue.",
    .params = params,
    .shorthand = "name",
    .instant = true,
    .sends = EventType::cue,
    .start = start<EventType::cue>,
};
}  // namespace tell

namespace assign {
Progress start(Context& context) {
  for (const brain::BoundArgument& argument : context.arguments()) brain::assign(context, argument.word, argument.code);
  return success();
}

constexpr Action action{
    .name = "set",
    .help = "Give variables new values, in the order written. A global changes once all have thought.",
    .instant = true,
    .assigns = true,
    .start = start,
};
}  // namespace assign

namespace add {
Progress start(Context& context) {
  for (const brain::BoundArgument& argument : context.arguments())
    brain::add_to(context, argument.word, context.scope().number(argument.code));
  return success();
}

constexpr Action action{
    .name = "add",
    .help = "Add to variables that are numbers. All additions to a global in one tick count.",
    .instant = true,
    .assigns = true,
    .adds = true,
    .start = start,
};
}  // namespace add

namespace gate {
constexpr Param params[] = {{"gate", ParamType::gate, "One of the level's gates.", "", "", true}};
constexpr Param open_params[] = {
    {"gate", ParamType::gate, "One of the level's gates. Without it, the one that has stopped it."}};
constexpr std::size_t name = param_index(params, "gate");

template <int open>
Progress start(Context& context) {
  const std::uint32_t gate =
      context.choice(name) != none ? context.choice(name) : barrier_of(context.state, context.slot);
  if (gate >= context.state.gates_open.size()) return failure(word::lost);
  context.request({.type = Request::Type::gate, .word = gate, .amount = open});
  return success();
}

constexpr Action open{
    .name = "open",
    .help =
        "Open a gate, once all have thought in this tick. Fails as `lost` if none is named and none has stopped it.",
    .params = open_params,
    .shorthand = "gate",
    .instant = true,
    .start = start<1>,
};
constexpr Action close{
    .name = "close",
    .help = "Close a gate, once all have thought in this tick. Whoever stands in it is put beside it.",
    .params = params,
    .shorthand = "gate",
    .instant = true,
    .start = start<0>,
};
}  // namespace gate

namespace despawn {
Progress start(Context& context) {
  context.request({.type = Request::Type::remove, .word = word::despawn});
  context.leaves = true;
  return success();
}

constexpr Action action{
    .name = "despawn",
    .help = "Go back to the pool. All that is running is interrupted.",
    .instant = true,
    .never_succeeds = true,
    .despawns = true,
    .start = start,
};
}  // namespace despawn

constexpr Action basic_family[] = {idle::action, pause::action, tell::emit,  tell::cue,      assign::action,
                                   add::action,  gate::open,    gate::close, despawn::action};

}  // namespace

std::span<const Action> basic_actions() { return basic_family; }

}  // namespace skulk::actions
