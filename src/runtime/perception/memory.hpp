// What an actor remembers of others, and which of them it takes for its target.
#pragma once

#include <span>

#include <optional>
#include "runtime/state/actor_rows.hpp"

namespace skulk::perception {

inline bool is_hostile(const State& state, const Setup& setup, Slot actor, Slot other) {
  const std::uint32_t team = setup.kinds[state.body(other).kind].team_index;
  return actor != other && (setup.kinds[state.body(actor).kind].hostile_teams >> team & 1) != 0;
}

/// The hostile actor that it sees, else hears, else remembers. Among equals, those that it has not failed to reach come
/// first; then the nearest, with a margin in favour of the present one. A kind with `targeting` only keeps the one
/// that it has: it chooses when it thinks.
void choose_target(ActorRows own, const Setup& setup, std::span<const Contact> contacts);

class Targeting {
 public:
  /// The lowest is best. No value for one that is ruled out.
  virtual std::optional<float> cost(const Contact& contact) const = 0;

 protected:
  ~Targeting() = default;
};

/// The cheapest of those that it has not failed to reach, with a margin; among equals, as above.
void choose_target(ActorRows own, const Setup& setup, const Targeting& targeting);

/// No path leads to the target, so others come first for a while.
void note_unreachable_target(ActorRows own, const Setup& setup);

/// Adds to what an actor remembers, and returns the contact. Not for use while actors run in parallel.
Contact& remember(State& state, Slot slot, ActorId other, Point at);

/// Takes a target by hand. The actor knows where it is until it forgets it.
void take_target(ActorRows own, ActorId target);
void forget_target(ActorRows own);

/// What an actor knows of its target.
TargetReport target_report_of(const State& state, const Setup& setup, Slot speaker);
/// Not for use while actors run in parallel.
void take_target_report(State& state, const Setup& setup, Slot listener, const TargetReport& report);

/// The actor stops seeing and knowing anyone, as when it dies.
void clear_perception(State& state, const Setup& setup, Slot slot);

/// Takes all that have died or gone out of everyone's memory.
void forget_departed(State& state, const Setup& setup);

/// Keeps the fact `watched` true to a `seen` or `lost` event.
void count_watcher(State& state, const PendingEvent& pending, Tick think_at);

}  // namespace skulk::perception
