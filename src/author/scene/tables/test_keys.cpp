#include "author/scene/tables/test_keys.hpp"

#include <algorithm>

#include "author/scene/tables/keys.hpp"
#include "author/scene/words.hpp"

bool skulk::scene::EventRow::takes(std::string_view option) const { return is_among(split_words(options), option); }

namespace skulk::scene::tables {
namespace {

constexpr float longest_test = 7 * 86400;

constexpr EventRow event_rows[] = {
    // Generated from bindings/api.yaml: events.
    {EventType::spawned, "spawned", EventRow::Subject::actor, "", ""},
    {EventType::despawned, "despawned", EventRow::Subject::actor, "", "reason"},
    {EventType::state, "state", EventRow::Subject::name, "state", "from"},
    {EventType::seen, "seen", EventRow::Subject::other, "", "other"},
    {EventType::lost, "lost", EventRow::Subject::other, "", "other"},
    {EventType::heard, "heard", EventRow::Subject::other, "", "other"},
    {EventType::start, "start", EventRow::Subject::name, "start", ""},
    {EventType::done, "done", EventRow::Subject::name, "start", "result reason"},
    {EventType::emit, "emit", EventRow::Subject::name, "emit", "other"},
    {EventType::cue, "cue", EventRow::Subject::name, "cue", "other"},
    {EventType::strike, "strike", EventRow::Subject::name, "strike", "other"},
    {EventType::hit, "hit", EventRow::Subject::name, "strike", "other damage"},
    {EventType::died, "died", EventRow::Subject::actor, "", "other"},
    {EventType::call, "call", EventRow::Subject::name, "", ""},
    {EventType::cancel, "cancel", EventRow::Subject::name, "", ""},
    {EventType::recovered, "recovered", EventRow::Subject::actor, "", ""},
    {EventType::wave, "wave", EventRow::Subject::name, "wave", "number"},
    {EventType::cleared, "cleared", EventRow::Subject::name, "wave", "number"},
    {EventType::recording_ended, "recording_ended", EventRow::Subject::name, "", ""},
    {EventType::noticed, "noticed", EventRow::Subject::other, "", "other"},
    {EventType::shot, "shot", EventRow::Subject::name, "strike", "other"},
    {EventType::impact, "impact", EventRow::Subject::name, "strike", "other reason"},
    {EventType::healed, "healed", EventRow::Subject::other, "", "other"},
    {EventType::refused, "refused", EventRow::Subject::name, "", ""},
    {EventType::jump, "jump", EventRow::Subject::actor, "", ""},
    // End of generated code.
};

template <class Value>
const EventRow& event_row_by(Value EventRow::*member, Value value) {
  static constexpr EventRow unknown{{}, "unknown", EventRow::Subject::name};
  const EventRow* found = std::ranges::find(event_rows, value, member);
  return found != std::end(event_rows) ? *found : unknown;
}

constexpr Key event_keys[] = {
    // Generated from bindings/api.yaml: event keys.
    Key{"spawned", Shape::name, "An actor of this kind appears."}.also("any").main(),
    Key{"despawned", Shape::name, "An actor of this kind is gone. Takes `reason`."}.also("any").main(),
    Key{"state", Shape::name, "It enters this state. Takes `from`."}.also("any").main(),
    Key{"seen", Shape::name, "It begins to see this actor or kind. Takes `other`."}.also("any").main(),
    Key{"lost", Shape::name, "It ceases to see this actor or kind. Takes `other`."}.also("any").main(),
    Key{"heard", Shape::name, "It hears a noise of this actor or kind. Takes `other`."}.also("any").main(),
    Key{"start", Shape::name, "It starts this action. Actions that end at once have no such event."}.also("any").main(),
    Key{"done", Shape::name, "This action ends. Takes `result` and `reason`."}.also("any").main(),
    Key{"emit", Shape::name, "It emits this event. Takes `other`."}.also("any").main(),
    Key{"cue", Shape::name, "It gives this cue. Takes `other`."}.also("any").main(),
    Key{"strike", Shape::name, "It winds up this strike. Takes `other`."}.also("any").main(),
    Key{"hit", Shape::name, "This strike of its hits. Takes `other` and `damage`."}.also("any").main(),
    Key{"died", Shape::name, "This actor or kind dies. Takes `other`."}.also("any").main(),
    Key{"recovered", Shape::name, "This actor or kind is brought back into the level."}.also("any").main(),
    Key{"wave", Shape::name, "This spawner begins a wave. Takes `number`."}.also("any").main(),
    Key{"cleared", Shape::name, "The last actor of this spawner's wave is gone. Takes `number`."}.also("any").main(),
    Key{"noticed", Shape::name, "It notices this actor or kind. Takes `other`."}.also("any").main(),
    Key{"shot", Shape::name, "It shoots a projectile of this strike. Takes `other`."}.also("any").main(),
    Key{"impact", Shape::name, "A projectile of this strike ends. Takes `other` and `reason`."}.also("any").main(),
    Key{"healed", Shape::name, "It heals this actor or kind. Takes `other`."}.also("any").main(),
    Key{"jump", Shape::name, "This actor or kind sets off on a drop or a jump."}.also("any").main(),
    // End of generated code.
    Key{"actor", Shape::name, "Whose event or expression it is: a name or a kind. Without it, the expectation's."}
        .naming({SymbolType::actor, SymbolType::kind}),
    Key{"if", Shape::condition, "Must hold for the actor at the end of that tick. It may also stand without an event."},
    Key{"other", Shape::name, "The event's other actor: a name or a kind."}.naming(
        {SymbolType::actor, SymbolType::kind}),
    Key{"from", Shape::name, "The state that it leaves."}.naming({SymbolType::state}),
    Key{"result", Shape::keyword, "How the action ends."}.also("success failure interrupted"),
    Key{"reason", Shape::name, "Why it happens."},
    Key{"damage", Shape::range, "How much damage it does."},
    Key{"number", Shape::range, "Which wave, from 1."},
    Key{"near", Shape::point, "Where it happens."},
    Key{"radius", Shape::number, "How near."}.in("m").otherwise("1"),
    Key{"after", Shape::number, "In `in_order`: at least this long after the step before."}.in("s").otherwise("0"),
    Key{"before", Shape::number, "In `in_order`: at most this long after the step before."}.in("s"),
};

constexpr Key expectation_keys[] = {
    Key{"eventually", Shape::watch, "Must happen, or hold, at some time."}.of(event).main(),
    Key{"always", Shape::condition, "Must hold on every tick."}.main(),
    Key{"never", Shape::watch, "Must not happen, or hold, at any time."}.of(event).main(),
    Key{"in_order", Shape::watches, "Must happen one after another. Anything else may come in between."}
        .of(event)
        .main(),
    Key{"actor", Shape::name, "Whom it is about: a name or a kind. Without it, anyone."}.naming(
        {SymbolType::actor, SymbolType::kind}),
    Key{"each", Shape::name, "Instead of `actor`: it must hold for each actor of this kind by itself."}.naming(
        {SymbolType::kind}),
    Key{"when", Shape::watch, "Expect it anew, of the same actor, each time that this happens or begins to hold."}.of(
        event),
    Key{"until", Shape::watch, "Stop looking when this happens."}.of(event),
    Key{"after", Shape::number, "Start looking this long after the start, or after `when`."}.in("s").otherwise("0"),
    Key{"before", Shape::number, "Stop looking this long after the start, or after `when`."}.in("s"),
    Key{"times", Shape::range, "With `eventually`: how often it must happen, or begin to hold."},
};

constexpr Key host_call_keys[] = {
    // Generated from bindings/api.yaml: steps.
    Key{"spawn", Shape::name, "Spawns an actor of this kind."}.main(),
    Key{"despawn", Shape::name, "Removes this actor, or all of this kind."}.main(),
    Key{"teleport", Shape::point, "Puts `actor` there."}.main(),
    Key{"view", Shape::number, "Turns `actor` to this facing at once."}.in("degrees").from(-3600, 3600).main(),
    Key{"steer", Shape::point, "Drives `actor` at this velocity, or gives it back to its brain."}
        .also("release")
        .main(),
    Key{"set", Shape::values, "Sets variables of `actor`."}.main(),
    Key{"target", Shape::name, "Gives `actor` this target."}.also("nobody").main(),
    Key{"signal", Shape::name, "Sends this signal to `actor`."}.main(),
    Key{"noise", Shape::point, "Makes a noise there."}.main(),
    Key{"damage", Shape::number, "Hurts `actor`."}.main(),
    Key{"health", Shape::number, "Sets the health of `actor`."}.main(),
    Key{"open", Shape::name, "Opens this gate."}.main(),
    Key{"close", Shape::name, "Closes this gate."}.main(),
    Key{"disc", Shape::point, "Puts down a round obstacle there."}.main(),
    Key{"focus", Shape::point, "Keeps that place in full detail, in place of the last."}.also("nowhere").main(),
    Key{"set_global", Shape::values, "Sets some of the scene's `globals`."}.main(),
    Key{"strike", Shape::name, "Has `actor` make this strike at once, straight ahead unless it is told where."}.main(),
    Key{"push", Shape::point, "Throws `actor` so many metres that way."}.main(),
    Key{"join", Shape::name, "Moves `actor` to this squad, or out of its own."}.also("none").main(),
    Key{"tiles", Shape::name, "Replaces tiles of a 2D level by these rows, as in `grid`. A `/` also ends a row."}
        .main(),
    // End of generated code.
    Key{"time", Shape::number, "When."}.in("s").otherwise("0").from(0, longest_test),
    Key{"every", Shape::number, "Repeats it at this interval, whether or not the actor is there."}.in("s").from(
        0.001F, longest_test),
    Key{"actor", Shape::name, "A name, or a kind for all its actors."},
    // Generated from bindings/api.yaml: options.
    Key{"at", Shape::point, "Of `spawn`, `strike` and `tiles`: where."},
    Key{"facing", Shape::number, "Of `spawn`: which way it faces."}.in("degrees").from(-3600, 3600).otherwise("0"),
    Key{"scale", Shape::number, "Of `spawn`: the factor of its radius and height."}.from(0.01F, 100).otherwise("1"),
    Key{"vars", Shape::values, "Of `spawn`: other start values for variables of the kind."},
    Key{"pitch", Shape::number, "Of `view`: from straight down to straight up."}.in("degrees").from(-90, 90).otherwise(
        "0"),
    Key{"from", Shape::name, "Of `signal`, `noise` and `damage`: the actor that it comes from."},
    Key{"amount", Shape::number, "Of `signal`: its `signal.amount`."}.from(-infinity, infinity).otherwise("0"),
    Key{"range", Shape::number, "Of `noise`: how far it carries."}.in("m").otherwise("10"),
    Key{"radius", Shape::number, "Of `disc`: its radius."}.in("m").otherwise("1"),
    Key{"against", Shape::name, "Of `strike`: the actor that it is aimed at."},
    // End of generated code.
    Key{"refused", Shape::boolean, "The world must refuse it, as it does a spawn from an empty pool."}.otherwise(
        "false"),
};

constexpr ScriptInput script_input_rows[] = {
    // Generated from bindings/api.yaml: inputs.
    {HostCall::Form::spawn, "spawn", "spawn", ScriptInput::Type::kind, true},
    {HostCall::Form::spawn, "spawn", "at", ScriptInput::Type::point, true},
    {HostCall::Form::spawn, "spawn", "facing", ScriptInput::Type::number, false},
    {HostCall::Form::spawn, "spawn", "scale", ScriptInput::Type::number, false},
    {HostCall::Form::spawn, "spawn", "vars", ScriptInput::Type::start_values, false},
    {HostCall::Form::despawn, "despawn", "despawn", ScriptInput::Type::actor, true},
    {HostCall::Form::teleport, "teleport", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::teleport, "teleport", "teleport", ScriptInput::Type::point, true},
    {HostCall::Form::view, "view", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::view, "view", "view", ScriptInput::Type::number, true},
    {HostCall::Form::view, "view", "pitch", ScriptInput::Type::number, false},
    {HostCall::Form::steer, "steer", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::steer, "steer", "steer", ScriptInput::Type::point, true},
    {HostCall::Form::set, "set", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::set, "set", "set", ScriptInput::Type::variables, true},
    {HostCall::Form::target, "target", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::target, "target", "target", ScriptInput::Type::other, true},
    {HostCall::Form::signal, "signal", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::signal, "signal", "signal", ScriptInput::Type::signal, true},
    {HostCall::Form::signal, "signal", "from", ScriptInput::Type::other, false},
    {HostCall::Form::signal, "signal", "amount", ScriptInput::Type::number, false},
    {HostCall::Form::noise, "noise", "noise", ScriptInput::Type::point, true},
    {HostCall::Form::noise, "noise", "from", ScriptInput::Type::other, false},
    {HostCall::Form::noise, "noise", "range", ScriptInput::Type::number, false},
    {HostCall::Form::damage, "damage", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::damage, "damage", "damage", ScriptInput::Type::number, true},
    {HostCall::Form::damage, "damage", "from", ScriptInput::Type::other, false},
    {HostCall::Form::health, "health", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::health, "health", "health", ScriptInput::Type::number, true},
    {HostCall::Form::open, "open", "open", ScriptInput::Type::gate, true},
    {HostCall::Form::close, "close", "close", ScriptInput::Type::gate, true},
    {HostCall::Form::disc, "disc", "disc", ScriptInput::Type::point, true},
    {HostCall::Form::disc, "disc", "radius", ScriptInput::Type::number, false},
    {HostCall::Form::focus, "focus", "focus", ScriptInput::Type::point, true},
    {HostCall::Form::set_global, "set_global", "set_global", ScriptInput::Type::global, true},
    {HostCall::Form::strike, "strike", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::strike, "strike", "strike", ScriptInput::Type::name, true},
    {HostCall::Form::strike, "strike", "against", ScriptInput::Type::other, false},
    {HostCall::Form::strike, "strike", "at", ScriptInput::Type::point, false},
    {HostCall::Form::push, "push", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::push, "push", "push", ScriptInput::Type::point, true},
    {HostCall::Form::join, "join", "actor", ScriptInput::Type::actor, true},
    {HostCall::Form::join, "join", "join", ScriptInput::Type::name, true},
    {HostCall::Form::tiles, "tiles", "tiles", ScriptInput::Type::name, true},
    {HostCall::Form::tiles, "tiles", "at", ScriptInput::Type::point, true},
    // End of generated code.
};

constexpr Key addition_keys[] = {
    Key{"actors", Shape::list, "More actors."}.of(actor),
    Key{"spawners", Shape::list, "More spawners."}.of(spawner),
};
constexpr Table addition{"additions", "`add`", addition_keys};

constexpr Key test_keys[] = {
    Key{"seconds", Shape::number, "How long it runs."}.in("s").otherwise("10").from(0.001F, longest_test),
    Key{"seed", Shape::count, "The first seed."}.otherwise("1").from(0, 4000000000.0F),
    Key{"seeds", Shape::count, "With how many seeds it runs. It must pass with all."}.otherwise("1").from(1, 10000),
    Key{"level", Shape::table, "Replaces the scene's level."}.of(level_section),
    Key{"actors", Shape::list, "Replace the scene's actors, and its spawners too."}.of(actor),
    Key{"spawners", Shape::list, "Replace the scene's spawners."}.of(spawner),
    Key{"add", Shape::table, "Join the scene's own."}.of(addition),
    Key{"kinds", Shape::values, "Merged over the scene's kinds, as `extends` merges."}.naming({SymbolType::kind}),
    Key{"change", Shape::values, "Replaces single values of the scene, such as `actors.player.at`."},
    Key{"script", Shape::list, "What the game does, and when."}.of(host_call),
    Key{"expect", Shape::list, "What must happen."}.of(expectation),
};

constexpr TestFact test_fact_table[] = {
    {"time", ValueType::number, "Seconds since the start."},
    {"x", ValueType::number, "A coordinate of its feet, in the level's own form."},
    {"y", ValueType::number, "Likewise; on a 3D level, the height."},
    {"z", ValueType::number, "Likewise; 0 on a 2D level."},
    {"facing", ValueType::number, "Degrees, at least 0 and under 360."},
    {"art_rotation", ValueType::number, "`facing` less the kind's `art_angle`."},
    {"scale", ValueType::number, "What it was spawned with."},
    {"moving", ValueType::boolean, "Whether the game would play a walk."},
    {"direction4", ValueType::number, "The way of travel in quarter turns from +x, 0 to 3."},
    {"direction8", ValueType::number, "The same in eighths, 0 to 7."},
    {"alive", ValueType::boolean, "Whether it has not died."},
    {"action", ValueType::text, "Only as `action == 'NAME'`: whether that action is running."},
    {"took", ValueType::number, "Seconds since its latest action started; at a `done` event, since that action did."},
    {"moved", ValueType::number, "Metres in a straight line from where that action started."},
    {"spacing", ValueType::number, "Metres to the nearest other actor of its kind."},
    {"previous(VALUE)", ValueType::number, "The number or condition as it was when last judged for this actor."},
    {"drawn(OVERLAY, COLOR)", ValueType::number,
     "How many lines debug drawing gives for it in `features`, `bodies`, `sight`, `paths`, `actions` or `spawners`. "
     "The colour may be left out: `red`, `yellow`, `green`, `blue` or `purple`."},
};

}  // namespace

constinit const Table test{"tests", "a test", test_keys};
constinit const Table host_call{"script", "a step of a script", host_call_keys};
constinit const Table expectation{"expect", "an expectation", expectation_keys};
constinit const Table event{"events", "an event", event_keys, "if"};

std::span<const TestFact> test_facts() { return test_fact_table; }
std::span<const ScriptInput> script_inputs() { return script_input_rows; }
std::span<const EventRow> events() { return event_rows; }
const EventRow& event_row(EventType type) { return event_row_by(&EventRow::type, type); }
const EventRow& event_row(std::string_view name) { return event_row_by(&EventRow::name, name); }

std::string events_taking(std::string_view option) {
  std::string names;
  for (const EventRow& row : event_rows) {
    if (row.takes(option)) names.append(names.empty() ? "" : " ").append(row.name);
  }
  return names;
}

}  // namespace skulk::scene::tables
