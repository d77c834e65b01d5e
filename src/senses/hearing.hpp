// Delivers noises.
#pragma once

#include "senses/occluders.hpp"
#include "state/team_index.hpp"

namespace skulk::senses {

/// A noise of the actor's own, to be heard in the next tick.
Noise noise_of(const State& state, const Setup& setup, ActorId source, Point at, float range);

/// Takes as many of `state.noises` as the tick has room for. A noise reaches those hostile to its maker who are within
/// both its range and their own; a wall in between halves that. `listeners` is scratch.
void hear_noises(State& state, const Setup& setup, const Occluders& occluders, TeamIndex& teams,
                 std::vector<Slot>& listeners);

}  // namespace skulk::senses
