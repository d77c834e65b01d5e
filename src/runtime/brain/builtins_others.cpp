// Other actors, one at a time and by sets.
#include "runtime/base/trig.hpp"
#include "runtime/brain/builtin_row.hpp"
#include "runtime/brain/queries.hpp"

namespace skulk::brain::row {
namespace {

/// For how many of the set the condition is as `wanted`. It stops at `enough`.
std::uint32_t count_in_set(const Scope& scope, const Code& code, bool wanted, std::uint32_t enough) {
  Place it;
  const Scope each = scope.about(it);
  std::uint32_t count = 0;
  scope.queries.each_in_set(scope, std::bit_cast<ActorSet>(code.a), scope.number(code.b),
                            [&](Slot other, float /*away*/) {
                              if (count == enough) return;
                              it.actor = scope.state.id(other);
                              count += each.holds(code.c) == wanted ? 1 : 0;
                            });
  return count;
}

const Kind& kind_in(const Scope& scope, Slot slot) { return scope.setup.kinds[scope.state.identities[slot].kind]; }

constexpr Builtin other_actor_table[] = {
    function(".position", "p", "Where an actor is. For `target`, where it is believed to be.",
             [](const Scope& scope, const Code& code) {
               const Place place = scope.place(code.a);
               return Place{place.point, {}, place.known};
             })
        .without_actor()
        .binding(postfix),
    member(".velocity", "In metres a second.",
           [](const Scope& scope, Slot slot) {
             return place_at(lifted(scope.state.body(slot).velocity, scope.state.body(slot).climb));
           }),
    member(".facing", "In degrees.",
           [](const Scope& scope, Slot slot) { return degrees_of(scope.state.body(slot).facing); }),
    member(".speed", "Along the ground.",
           [](const Scope& scope, Slot slot) { return length(scope.state.body(slot).velocity); }),
    member(".radius", "With its scale.", [](const Scope& scope, Slot slot) { return scope.state.body(slot).radius; }),
    member(".health", "Infinite for a kind without.",
           [](const Scope& scope, Slot slot) { return scope.state.identities[slot].health; }),
    member(".max_health", "Its full health.",
           [](const Scope& scope, Slot slot) { return max_health_of(scope.state, scope.setup, slot); }),
    member(".alive", "False for one that is dead or gone.",
           [](const Scope& scope, Slot slot) { return scope.state.identities[slot].life == Life::alive; }),
    member(".kind", "The name of its kind.",
           [](const Scope& scope, Slot slot) { return Text{kind_in(scope, slot).text}; }),
    member(".team", "The name of its team.",
           [](const Scope& scope, Slot slot) { return Text{kind_in(scope, slot).team_text}; })
        .frozen(),
    member(".state", "The innermost state that it is in.",
           [](const Scope& scope, Slot slot) { return Text{scope.queries.frozen.state_of(scope, slot)}; })
        .frozen(),
    member(".target", "Its target.",
           [](const Scope& scope, Slot slot) { return scope.queries.frozen.target_of(scope, slot); })
        .frozen(),
    function("can_see", "a", "Whether that actor, hostile or not, is in its view now, with nothing in between.",
             [](const Scope& scope, const Code& code) {
               const ActorId other = scope.actor(code.a);
               return scope.state.exists(other) && other.index != scope.slot &&
                      !is_bodiless(scope.state, scope.setup, other.index) &&
                      scope.queries.can_see(scope.slot, other.index);
             }),
    function(
        "count", "enb",
        "How many other actors of a set are so near, and meet the condition as `it`. The condition may be left out.",
        [](const Scope& scope, const Code& code) { return static_cast<float>(count_in_set(scope, code, true, none)); }),
    function("any", "enb", "Whether there is one.",
             [](const Scope& scope, const Code& code) { return count_in_set(scope, code, true, 1) > 0; }),
    function("all", "enb", "Whether all of them meet it.",
             [](const Scope& scope, const Code& code) { return count_in_set(scope, code, false, 1) == 0; }),
};

}  // namespace

std::span<const Builtin> other_actor_rows() { return other_actor_table; }

}  // namespace skulk::brain::row
