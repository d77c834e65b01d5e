// An actor's queue of signals. A think sees the oldest signal of each name; the others wait for the next tick's.
#pragma once

#include "runtime/state/actor_rows.hpp"

namespace skulk {

/// The steps of work that a tick has for signals to allies, and again for noises, in a world of up to 10,000 actors.
inline constexpr std::int64_t delivery_budget = 32000;
/// Most of what a delivery costs is the think that it causes, unless one is due anyway.
inline std::int64_t delivery_work(const State& state, Slot listener) {
  return state.clocks[listener].think_at <= state.now() + 1 ? 2 : 16;
}

/// Queues a signal for a living actor, which thinks on the next tick. Not for use while actors run in parallel.
void post_signal(State& state, Slot slot, const Signal& signal);

/// Begins a think: `sender` and `signal.amount` speak of the latest signal that it sees. Some signal must be waiting.
void show_latest_signal(ActorRows own);

/// The fact `got`. The signal that it finds becomes the one that `sender` and `signal.amount` speak of.
bool notice_signal(ActorRows own, TextId name);

/// Drops what a think has seen. If a machine changed state, unnoticed signals are held over for the new state to see.
void consume_signals(ActorRows own, bool changed_state);

}  // namespace skulk
