// Costly queries, such as `find`. A tick has room for so many, and further ones are booked for later ticks in turn.
#pragma once

#include "runtime/state/actor_rows.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::encounter {

/// For a world of up to 10,000 actors. As many again may be made without booking.
inline constexpr std::int64_t queries_a_tick = 96;

/// 0 if the actor may make its query now; else the ticks after which it is to ask again. It counts as `weight` queries.
Tick ticks_to_query(ActorRows own, Outbox& outbox, std::uint32_t weight = 1);

/// Grants a `query` request.
void book_query(State& state, Slot slot, std::uint32_t weight);

}  // namespace skulk::encounter
