// Searches that a brain makes in one go: plans, and ways out of sight. A tick has room for so much of that work, and
// further pieces are booked for later ticks in turn. Each size waits in a lane of its own, so the hard problems of some
// actors never hold up the easy ones of others.
#pragma once

#include "runtime/state/actor_rows.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk {

enum class Lane : std::uint8_t { small_plan, medium_plan, large_plan, hidden_way };

struct LaneSize {
  std::uint32_t work = 0;    ///< The most of one piece, in steps of about 30 ns.
  std::uint32_t pieces = 0;  ///< That a tick has room for, in a world of up to 10,000 actors.
};

inline constexpr LaneSize lane_sizes[] = {{256, 64}, {2048, 8}, {32768, 1}, {16384, 2}};

constexpr const LaneSize& size_of(Lane lane) { return lane_sizes[static_cast<std::size_t>(lane)]; }

/// 0 if the actor may do the work now; else the ticks after which it is to ask again. `booked` is a word of its memory
/// that no other node uses. The caller adds what it spends to `Outbox::unbooked_work`.
Tick ticks_to_work(ActorRows own, Outbox& outbox, Lane lane, Tick& booked);

/// Grants a `booking` request.
void book_work(State& state, const Request& request);

}  // namespace skulk
