#include "runtime/brain/builtins.hpp"

#include <algorithm>

#include "runtime/brain/builtin_row.hpp"
#include "runtime/state/signals.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::brain {
namespace row {
namespace {

constexpr NeededKey sight_key{"sight", [](const Traits& kind) { return kind.sight.range != 0; }};
constexpr NeededKey hearing_key{"hearing", [](const Traits& kind) { return kind.hearing != 0; }};
constexpr NeededKey health_key{"health", [](const Traits& kind) { return kind.health.max != infinity; }};

float draw_between(const Scope& scope, const Code& code) {
  const float a = scope.number(code.a);
  const float b = scope.number(code.b);
  return without_nan(scope.random_between(a, b));
}

bool has_signal(const Scope& scope, TextId name) {
  if (!scope.is_peeking()) return notice_signal(scope.own(), name);
  const std::span<const Signal> waiting = scope.state.signals_of(scope.slot);
  return std::any_of(waiting.begin(), waiting.end(), [name](const Signal& signal) { return signal.name == name; });
}

/// For how many of the spawner's actors the condition is as `wanted`. It stops at `enough`.
std::uint32_t count_spawned(const Scope& scope, CodeId condition, bool wanted, std::uint32_t enough) {
  Scope each = scope.peek();
  std::uint32_t count = 0;
  for (each.slot = 0; each.slot < scope.state.slot_count() && count < enough; ++each.slot) {
    const Identity& identity = each.identity();
    if (identity.life == Life::alive && identity.spawner == scope.spawner && each.holds(condition) == wanted) ++count;
  }
  return count;
}

/// Of that machine, or of the innermost one that runs if it is `none`.
float time_in_state(const Scope& scope, std::uint32_t enclosing) {
  const Brain& brain = scope.brain();
  const Machine* machine = enclosing != none ? &brain.machines[enclosing] : innermost_machine(brain, scope.memory());
  if (machine == nullptr) return 0;
  return scope.setup.seconds(scope.state.now() - standing_in(brain, scope.memory(), *machine).entered_at);
}

Place believed_place(const Scope& scope, const Code& /*code*/) {
  const Perception& perception = scope.perception();
  const bool is_lost = perception.target && !follows_target(scope.state, scope.setup, scope.slot);
  return is_lost ? place_at(perception.last_known) : scope.place_of(perception.target);
}

constexpr Builtin table[] = {
    // Operators.
    maths("+", "The sum.", [](float a, float b) { return a + b; }).binding(5),
    maths("-", "The difference.", [](float a, float b) { return a - b; }).binding(5),
    maths("*", "The product.", [](float a, float b) { return a * b; }).binding(6),
    maths("/", "The quotient. Division by zero gives zero.", [](float a, float b) { return b == 0 ? 0 : a / b; })
        .binding(6),
    maths("negate", "The number with its sign changed.", [](float a) { return 0 - a; }).binding(7),
    maths("<", "Less than.", [](float a, float b) { return a < b; }).binding(4).known_as(Op::less),
    maths("<=", "At most.", [](float a, float b) { return a <= b; }).binding(4).known_as(Op::at_most),
    maths(">", "Greater than.", [](float a, float b) { return a > b; }).binding(4).known_as(Op::greater),
    maths(">=", "At least.", [](float a, float b) { return a >= b; }).binding(4).known_as(Op::at_least),
    maths("==", "Equal.", [](float a, float b) { return a == b; }).binding(4).taking("==").known_as(Op::equal),
    maths("!=", "Not equal.", [](float a, float b) { return a != b; }).binding(4).taking("==").known_as(Op::unequal),
    logic("and", "bb", "Both hold.", [](auto a, auto b) { return a() && b(); }).binding(2),
    logic("or", "bb", "At least one holds.", [](auto a, auto b) { return a() || b(); }).binding(1),
    logic("not", "b", "It does not hold.", [](auto a, auto /*b*/) { return !a(); }).binding(3),

    // Functions.
    maths("min", "The smaller number.", [](float a, float b) { return lesser(a, b); }).variadic(),
    maths("max", "The larger number.", [](float a, float b) { return greater(a, b); }).variadic(),
    maths("clamp", "The first number, kept between the second and the third.",
          [](float a, float b, float c) { return clamp(a, b, c); }),
    maths("abs", "The number without its sign.", [](float a) { return std::fabs(a); }),
    function("random", "nn", "A new random number between the two, from the actor's own stream.",
             [](const Scope& scope, const Code& code) { return draw_between(scope, code); })
        .without_actor()
        .known_as(Op::random),
    function("distance_to", "p", "Metres to a place, in a straight line; infinite if it is not set.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.a);
               return there.known ? distance(scope.body().position, there.point) : infinity;
             }),
    function("got", "s",
             "Whether that signal has come since the last think. Several of one name come one a tick, in the order of "
             "their sending. `hurt` is built in.",
             [](const Scope& scope, const Code& code) { return has_signal(scope, code.a); })
        .known_as(Op::got),
    function("is_open", "g", "Whether that gate is open.",
             [](const Scope& scope, const Code& code) { return scope.state.gates_open[code.a] != 0; })
        .without_actor(),
    function("is_set", "p", "Whether a place is known: a point was given, or the actor is alive.",
             [](const Scope& scope, const Code& code) {
               const bool is_actor = scope.expressions.codes[code.a].type == ValueType::actor;
               return is_actor ? scope.state.is_alive(scope.actor(code.a)) : scope.place(code.a).known;
             })
        .without_actor(),
    function("any", "b", "In a spawner's `while`: whether it holds for one of the spawner's actors.",
             [](const Scope& scope, const Code& code) { return count_spawned(scope, code.a, true, 1) > 0; })
        .aggregate(),
    function("all", "b", "In a spawner's `while`: whether it holds for all of the spawner's actors.",
             [](const Scope& scope, const Code& code) { return count_spawned(scope, code.a, false, 1) == 0; })
        .aggregate(),
    function("count", "b", "In a spawner's `while`: for how many of the spawner's actors it holds.",
             [](const Scope& scope, const Code& code) {
               return static_cast<float>(count_spawned(scope, code.a, true, none));
             })
        .aggregate(),

    // Facts.
    fact("sees", "Whether it sees its target.", [](const Scope& scope) { return scope.perception().visibility > 0; })
        .needing(sight_key)
        .known_as(Op::sees),
    fact("hears", "Whether it has heard a noise in the last half second.",
         [](const Scope& scope) { return scope.perception().hears_until > scope.state.now(); })
        .needing(hearing_key),
    fact("knows", "Whether it has a target.",
         [](const Scope& scope) { return static_cast<bool>(scope.perception().target); }),
    fact("visibility", "How much of the target's body is in the open, from 0 to 1.",
         [](const Scope& scope) { return scope.perception().visibility; })
        .needing(sight_key)
        .known_as(Op::visibility),
    fact("watched", "Whether a hostile actor sees it.",
         [](const Scope& scope) { return scope.perception().watchers > 0; })
        .known_as(Op::watched),
    fact("distance",
         "Metres to the target, or to where it was last known to be; infinite without one. It ignores a reversal of "
         "under 0.1 m, so that a target on the very edge of a range causes no flapping.",
         [](const Scope& scope) { return scope.distance_to_target(); }),
    fact("health", "Its health; infinite for a kind without.",
         [](const Scope& scope) { return scope.identity().health; })
        .needing(health_key)
        .known_as(Op::health),
    fact("max_health", "Its full health.",
         [](const Scope& scope) { return scope.setup.kinds[scope.identity().kind].health.max; })
        .needing(health_key),
    fact("state", "The innermost state that it is in. `state == 'NAME'` holds for that state at any depth.",
         [](const Scope& scope) { return Text{innermost_state(scope.brain(), scope.memory())}; })
        .known_as(Op::state),
    function("time_in_state", "", "Seconds since the enclosing machine entered its state.",
             [](const Scope& scope, const Code& code) { return time_in_state(scope, code.a); }),
    fact("dt", "Seconds since the last think.",
         [](const Scope& scope) { return scope.setup.seconds(scope.state.now() - scope.brain_state().last_think); }),
    fact("signal.amount",
         "The amount of the signal that `got` has just found, or else of the latest to come. For `hurt`, the damage.",
         [](const Scope& scope) { return scope.brain_state().amount; }),
    fact("patrol_radius", "That of the spawner that made it; 0 without one.",
         [](const Scope& scope) {
           const std::uint32_t spawner = scope.identity().spawner;
           return spawner != none ? scope.setup.patrol_radii[spawner] : 0;
         }),
    fact("speed", "Metres a second that it is really travelling.",
         [](const Scope& scope) { return length(scope.body().velocity); }),
    fact("self", "The actor itself.", [](const Scope& scope) { return scope.state.id(scope.slot); }),
    fact("target", "Its target. As a place: where it believes the target to be.",
         [](const Scope& scope) { return scope.perception().target; })
        .placed_by(believed_place)
        .known_as(Op::target),
    fact("sender", "Who sent the signal that `got` has just found, or else the latest to come.",
         [](const Scope& scope) { return scope.brain_state().sender; }),
    fact("last_known", "Where the target, or a noise, was last known to be.",
         [](const Scope& scope) {
           return scope.perception().has_last_known != 0 ? place_at(scope.perception().last_known) : Place{};
         }),
    fact("home", "Where it spawned.", [](const Scope& scope) { return place_at(scope.identity().home); }),
    fact("link_end", "The far end of the link that it is crossing, if any.",
         [](const Scope& scope) {
           const bool is_crossing = scope.state.travel(scope.slot).is(Travel::crossing);
           return is_crossing ? place_at(scope.state.routes[scope.slot].landing.point) : Place{};
         }),
};

}  // namespace
}  // namespace row

std::span<const Builtin> builtins() { return row::table; }

const Builtin* find_builtin(std::string_view name) {
  for (const Builtin& builtin : row::table) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

const Builtin* builtin_of(const Expr& expr) {
  return expr.form == Expr::Form::builtin ? find_builtin(expr.text) : nullptr;
}

}  // namespace skulk::brain
