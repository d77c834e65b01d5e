// What is settled one actor at a time, between the parallel parts of a tick.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Moves an outbox's events to the state.
void take_events(State& state, Outbox& outbox);

/// Takes the events of all outboxes, then grants their requests and whatever those lead to.
void apply_outboxes(Simulation& sim, std::span<Outbox> outboxes);

/// The action that takes the actor across a link has ended.
void end_crossing(Simulation& sim, Slot slot, bool succeeded);
void set_gate(Simulation& sim, std::uint32_t gate, bool open);

void grant_tokens(Simulation& sim);

}  // namespace skulk
