// What an action may know of other actors, and the rays that it may ask for.
#pragma once

#include "runtime/actions/services.hpp"
#include "runtime/perception/sight.hpp"

namespace skulk::actions {

/// For an action that is not instant.
perception::ActionRays rays_of(const Context& context);

/// The eyes of the actor at a place; or, at a mere point, where those of a person would be.
Point eye_at(const State& state, const Setup& setup, const Place& place);

/// After the actor has changed what it knows of others.
void choose_target_again(const Context& context);
/// No path leads to the target. True if another has taken its place.
bool skip_unreachable_target(const Context& context);

/// A parameter's place. A target that has run out of sight since the last look is where it was last seen.
Place sensed_place(const Context& context, std::size_t param);

/// Whether the actor saw that one, its target, at its last look, with nothing in between.
bool has_in_sight(const Context& context, ActorId other);

/// Whether nothing hides the place from the actor, whichever way it faces. No value if the game has been asked: call
/// again in the next tick.
std::optional<bool> is_in_the_open(const Context& context, const Place& place);

}  // namespace skulk::actions
