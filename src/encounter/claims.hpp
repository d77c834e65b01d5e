// Points that actors have taken for themselves, such as places of cover. An actor holds at most one.
#pragma once

#include "state/state.hpp"

namespace skulk::encounter {

/// Whether another actor's claim leaves this one no room there.
bool is_claimed(const State& state, Slot slot, Point at);
bool holds_claim(const State& state, Slot slot, Point at);

/// Gives the point to the actor in place of its last, unless it has been claimed meanwhile.
void claim(State& state, Slot slot, Point at);
void drop_claims_of_the_lost(State& state);

}  // namespace skulk::encounter
