// Crossing a link. Once begun, a crossing is carried through, whatever the brain does meanwhile.
#pragma once

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

/// Tells the game to take a body across its link.
void announce_crossing(const State& state, Slot slot, Outbox& outbox);

/// Puts a body down at the far end of its link.
void land(ActorRows own);
/// Ends a crossing where the body is.
void abandon_crossing(ActorRows own);
/// From its second failure in a row, its paths leave that link out for a while.
void note_failed_crossing(ActorRows own, const Setup& setup);

/// False while the far end has no room.
bool begin_crossing(const Agent& agent);
void cross_link(const Agent& agent);

}  // namespace skulk::motion
