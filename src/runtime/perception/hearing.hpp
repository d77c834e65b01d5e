// Delivers noises.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk::perception {

/// A noise of the actor's own, to be heard in the next tick.
Noise noise_of(const State& state, const Setup& setup, ActorId source, Point at, float range);

/// A noise that an actor hears unless a wall is in between.
struct FaintNoise {
  Slot listener = 0;
  Noise noise;
  SightLine line;
};

/// Takes as many of `state.noises` as the tick has room for. A noise reaches those hostile to its maker who are within
/// both its range and their own; a wall in between halves that. If the game answers rays, the cases that depend on one
/// are left in `faint`. `listeners` is scratch.
void hear_noises(State& state, const Setup& setup, const LiveOccluders& occluders, TeamIndex& teams,
                 Vector<Slot>& listeners, Vector<FaintNoise>& faint);

void hear(State& state, const Setup& setup, Slot slot, const Noise& noise);

}  // namespace skulk::perception
