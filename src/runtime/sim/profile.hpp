// Measures where the time of a tick goes, for tools. It runs a copy of the world, and so cannot change the real one.
#pragma once

#include <vector>

#include "runtime/pack/pack_data.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Times are in seconds, on one thread, and are the mean of the ticks that were run.
struct TickProfile {
  std::uint32_t ticks = 0;
  StepTimes parts;
  float slowest = 0;  ///< The longest whole tick.
  /// For each kind: its actors' sight, brains and movement. The other parts are shared, and stay 0. They are from a
  /// second run, in which kinds are not batched together, so their sum may be above the part's own time.
  std::vector<StepTimes> kinds;
};

/// Runs so many ticks on from `state`, with no host calls; or fewer, but at least one, if they take `most_seconds`.
TickProfile profile_ticks(const Pack& pack, const State& state, std::uint32_t ticks, float most_seconds);

}  // namespace skulk
