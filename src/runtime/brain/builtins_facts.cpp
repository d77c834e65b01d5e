// What an actor knows of itself, and a spawner of its actors.
#include <algorithm>

#include "runtime/brain/builtin_row.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/state/obstacles.hpp"
#include "runtime/state/signals.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::brain::row {
namespace {

constexpr NeededKey sight_key{"sight", [](const Traits& kind) { return kind.sight.range != 0; }};
constexpr NeededKey hearing_key{"hearing", [](const Traits& kind) { return kind.hearing != 0; }};
constexpr NeededKey health_key{"health", [](const Traits& kind) { return kind.health.max != infinity; }};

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

constexpr Builtin fact_table[] = {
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
    fact("awareness", "From 0 to 1, of the hostile actor that it is most aware of. At 1 it sees that one.",
         [](const Scope& scope) { return awareness_of(scope.state, scope.setup, scope.slot, {}); })
        .needing(sight_key),
    fact("watched", "Whether a hostile actor sees it.",
         [](const Scope& scope) { return scope.perception().watchers > 0; })
        .known_as(Op::watched),
    fact("threatened", "Whether a hostile projectile is about to hit it, or to burst near it.",
         [](const Scope& scope) { return threat_to(scope.state, scope.slot) != nullptr; })
        .known_as(Op::threatened),
    fact("danger", "While it is `threatened`: the place to get away from.",
         [](const Scope& scope) {
           const Threat* threat = threat_to(scope.state, scope.slot);
           return threat != nullptr ? place_at(threat->danger) : Place{};
         })
        .known_as(Op::threatened),
    fact("distance",
         "Metres to the target, or to where it was last known to be; infinite without one. It ignores a reversal of "
         "under 0.1 m, so that a target on the very edge of a range causes no flapping.",
         [](const Scope& scope) { return scope.distance_to_target(); }),
    fact("health", "Its health; infinite for a kind without.",
         [](const Scope& scope) { return scope.identity().health; })
        .needing(health_key)
        .known_as(Op::health),
    fact("max_health", "Its full health.",
         [](const Scope& scope) { return max_health_of(scope.state, scope.setup, scope.slot); })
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
    fact("time", "Seconds since the start.", [](const Scope& scope) { return scope.setup.seconds(scope.state.now()); })
        .without_actor(),
    fact("nobody", "The actor that is not set.", [](const Scope& /*scope*/) { return ActorId{}; }).without_actor(),
    fact("self", "The actor itself.", [](const Scope& scope) { return scope.state.id(scope.slot); }),
    fact("target", "Its target. As a place: where it believes the target to be.",
         [](const Scope& scope) { return scope.perception().target; })
        .placed_by(believed_place)
        .known_as(Op::target),
    fact("leader", "The living member of its squad that joined first.",
         [](const Scope& scope) {
           const SquadIndex& squads = scope.queries.squads(scope);
           const std::span<const Slot> members = squads.members(squads.squad_of(scope.slot));
           return members.empty() ? ActorId{} : scope.state.id(members.front());
         }),
    fact("sender", "Who sent the signal that `got` has just found, or else the latest to come.",
         [](const Scope& scope) { return scope.brain_state().sender; }),
    fact("last_known", "Where the target, or a noise, was last known to be.",
         [](const Scope& scope) {
           return scope.perception().has_last_known != 0 ? place_at(scope.perception().last_known) : Place{};
         }),
    fact("home", "Where it spawned.", [](const Scope& scope) { return place_at(scope.identity().home); }),
    fact("obstacle", "The actor whose obstacle has stopped it, while it stands there. See `passes`.",
         [](const Scope& scope) { return owner_of_barrier(scope.state, barrier_of(scope.state, scope.slot)); }),
    fact("shut_gate", "The name of the closed gate that has stopped it, while it stands there; else empty.",
         [](const Scope& scope) {
           const std::uint32_t gate = barrier_of(scope.state, scope.slot);
           return Text{gate < scope.setup.gate_texts.size() ? scope.setup.gate_texts[gate] : word::empty};
         }),
    fact("link_end", "The far end of the link that it is crossing, if any.",
         [](const Scope& scope) {
           const bool is_crossing = scope.state.travel(scope.slot).is(Travel::crossing);
           return is_crossing ? place_at(scope.state.routes[scope.slot].landing.point) : Place{};
         }),
};

}  // namespace

std::span<const Builtin> fact_rows() { return fact_table; }

}  // namespace skulk::brain::row
