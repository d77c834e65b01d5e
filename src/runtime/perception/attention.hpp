// Chooses whom an observer looks at. Among many hostile actors it attends to a bounded number, nearest first.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/state/stats.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk::perception {

/// An actor that lies in an observer's range and arc.
struct SightCandidate {
  Slot observer = 0;
  Slot other = 0;
  /// The lowest are attended to. Negative for one that always is: the target, or one that `always_attended` holds for.
  float rank = 0;
  std::uint32_t rays = 0;     ///< How many of the rays are its own; 0 if walls do not matter.
  bool is_trusted = false;    ///< It was seen last time, and is not tested this time.
  bool is_to_notice = false;  ///< It is of a set that the observer `notices`. These come after its others.
  float visibility = 0;       ///< Once its rays are answered.
};

/// How many an actor attends to, beside those that it always does.
inline std::uint32_t attention_of(const State& state, const Kind& kind, Slot slot) {
  return kind.sends_to_seen ? none : senses_of(state, kind, slot).attention;
}

/// Appends those that the observer is to test, in no useful order: all that it saw last, the nearest of the others and,
/// in turn, a few that are further off, as the nearest may be behind a wall.
void find_sight_candidates(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot,
                           Vector<SightCandidate>& candidates);

}  // namespace skulk::perception
