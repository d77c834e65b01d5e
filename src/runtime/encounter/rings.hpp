// Spaces those who circle one target evenly around it.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::encounter {

/// Takes the `ring` requests of one tick, and tells each member how far it stands from its slot.
///
/// A ring has no state of its own. Members keep the order in which they stand, so that none has to pass another, and
/// the slots are turned to where they are nearest to everyone: one who joins or leaves disturbs the rest as little as
/// can be.
void space_rings(State& state, Vector<Request>& members);

}  // namespace skulk::encounter
