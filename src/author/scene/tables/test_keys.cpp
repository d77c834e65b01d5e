#include "author/scene/tables/keys.hpp"

namespace skulk::scene::tables {
namespace {

constexpr float longest_test = 7 * 86400;

constexpr Key event_keys[] = {
    Key{"spawned", Shape::name, "An actor of this kind appears."}.also("any").main(),
    Key{"despawned", Shape::name, "An actor of this kind is gone."}.also("any").main(),
    Key{"state", Shape::name, "It enters this state."}.also("any").main(),
    Key{"seen", Shape::name, "It begins to see this actor or kind."}.also("any").main(),
    Key{"lost", Shape::name, "It ceases to see this actor or kind."}.also("any").main(),
    Key{"heard", Shape::name, "It hears a noise of this actor or kind."}.also("any").main(),
    Key{"start", Shape::name, "It starts this action. Actions that end at once have no such event."}.also("any").main(),
    Key{"done", Shape::name, "This action ends."}.also("any").main(),
    Key{"emit", Shape::name, "It emits this event."}.also("any").main(),
    Key{"cue", Shape::name, "It gives this cue."}.also("any").main(),
    Key{"strike", Shape::name, "It winds up this strike."}.also("any").main(),
    Key{"hit", Shape::name, "This strike of its hits."}.also("any").main(),
    Key{"died", Shape::name, "This actor or kind dies."}.also("any").main(),
    Key{"recovered", Shape::name, "This actor or kind is brought back into the level."}.also("any").main(),
    Key{"wave", Shape::name, "This spawner begins a wave."}.also("any").main(),
    Key{"cleared", Shape::name, "The last actor of this spawner's wave is gone."}.also("any").main(),
    Key{"actor", Shape::name, "Whose event or expression it is: a name or a kind. Without it, the expectation's."},
    Key{"if", Shape::condition, "Must hold for the actor at the end of that tick. It may also stand without an event."},
    Key{"other", Shape::name, "The event's other actor: a name or a kind."},
    Key{"from", Shape::name, "Of `state`: the state that it leaves."},
    Key{"result", Shape::keyword, "Of `done`."}.also("success failure interrupted"),
    Key{"reason", Shape::name, "Of `done` and `despawned`."},
    Key{"damage", Shape::range, "Of `hit`."},
    Key{"number", Shape::range, "Of `wave` and `cleared`: which wave, from 1."},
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
    Key{"actor", Shape::name, "Whom it is about: a name or a kind. Without it, anyone."},
    Key{"each", Shape::name, "Instead of `actor`: it must hold for each actor of this kind by itself."},
    Key{"when", Shape::watch, "Expect it anew, of the same actor, each time that this happens or begins to hold."}.of(
        event),
    Key{"until", Shape::watch, "Stop looking when this happens."}.of(event),
    Key{"after", Shape::number, "Start looking this long after the start, or after `when`."}.in("s").otherwise("0"),
    Key{"before", Shape::number, "Stop looking this long after the start, or after `when`."}.in("s"),
    Key{"times", Shape::range, "With `eventually`: how often it must happen, or begin to hold."},
};

constexpr Key host_call_keys[] = {
    Key{"signal", Shape::name, "Sends this signal to `actor`."}.main(),
    Key{"damage", Shape::number, "Hurts `actor`."}.main(),
    Key{"health", Shape::number, "Sets the health of `actor`."}.main(),
    Key{"teleport", Shape::point, "Puts `actor` there."}.main(),
    Key{"view", Shape::number, "Turns `actor` to this facing at once."}.in("degrees").from(-3600, 3600).main(),
    Key{"set", Shape::values, "Sets variables of `actor`."}.main(),
    Key{"target", Shape::name, "Gives `actor` this target."}.also("nobody").main(),
    Key{"steer", Shape::point, "Drives `actor` at this velocity, or gives it back to its brain."}
        .also("release")
        .main(),
    Key{"noise", Shape::point, "Makes a noise there."}.main(),
    Key{"open", Shape::name, "Opens this gate."}.main(),
    Key{"close", Shape::name, "Closes this gate."}.main(),
    Key{"spawn", Shape::name, "Spawns an actor of this kind."}.main(),
    Key{"despawn", Shape::name, "Removes this actor, or all of this kind."}.main(),
    Key{"disc", Shape::point, "Puts down a round obstacle there."}.main(),
    Key{"focus", Shape::point, "Keeps that place in full detail, in place of the last."}.also("nowhere").main(),
    Key{"time", Shape::number, "When."}.in("s").otherwise("0").from(0, longest_test),
    Key{"every", Shape::number, "Repeats it at this interval, whether or not the actor is there."}.in("s").from(
        0.001F, longest_test),
    Key{"actor", Shape::name, "A name, or a kind for all its actors."},
    Key{"from", Shape::name, "Of `signal`, `damage` and `noise`: the actor that it comes from."},
    Key{"amount", Shape::number, "Of `signal`."}.otherwise("0").from(-infinity),
    Key{"pitch", Shape::number, "Of `view`: from straight down to straight up."}.in("degrees").otherwise("0").from(-90,
                                                                                                                   90),
    Key{"range", Shape::number, "Of `noise`."}.in("m").otherwise("10"),
    Key{"at", Shape::point, "Of `spawn`: where."},
    Key{"facing", Shape::number, "Of `spawn`."}.in("degrees").otherwise("0").from(-3600, 3600),
    Key{"scale", Shape::number, "Of `spawn`."}.otherwise("1").from(0.01F, 100),
    Key{"radius", Shape::number, "Of `disc`."}.in("m").otherwise("1"),
    Key{"refused", Shape::boolean, "The world must refuse it, as it does a spawn from an empty pool."}.otherwise(
        "false"),
};

constexpr Key addition_keys[] = {
    Key{"actors", Shape::list, "More actors."}.of(actor),
    Key{"spawners", Shape::list, "More spawners."}.of(spawner),
};
constexpr Table addition{"add", "`add`", addition_keys};

constexpr Key test_keys[] = {
    Key{"seconds", Shape::number, "How long it runs."}.in("s").otherwise("10").from(0.001F, longest_test),
    Key{"seed", Shape::count, "The first seed."}.otherwise("1").from(0, 4000000000.0F),
    Key{"seeds", Shape::count, "With how many seeds it runs. It must pass with all."}.otherwise("1").from(1, 10000),
    Key{"level", Shape::table, "Replaces the scene's level."}.of(level_section),
    Key{"actors", Shape::list, "Replace the scene's actors, and its spawners too."}.of(actor),
    Key{"spawners", Shape::list, "Replace the scene's spawners."}.of(spawner),
    Key{"add", Shape::table, "Join the scene's own."}.of(addition),
    Key{"kinds", Shape::values, "Merged over the scene's kinds, as `extends` merges."},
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

}  // namespace skulk::scene::tables
