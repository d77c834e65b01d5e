#include "runtime/state/bookings.hpp"

namespace skulk {

Tick ticks_to_work(ActorRows own, Outbox& outbox, Lane lane, Tick& booked) {
  constexpr std::int64_t unbooked_work_a_tick = 40960;
  const State& state = own.state();
  if (booked > state.now()) return booked - state.now();
  if (std::exchange(booked, 0) == state.now()) return 0;
  // Runs of actors think at the same time, so each has its own share.
  const std::int64_t share = state.scaled_budget(unbooked_work_a_tick) / runs_for(state.slot_count());
  if (outbox.unbooked_work + size_of(lane).work <= share) return 0;
  outbox.requests.push_back({.type = Request::Type::booking,
                             .slot = own.slot(),
                             .word = static_cast<std::uint32_t>(lane),
                             .serial = static_cast<std::uint32_t>(&booked - own.memory())});
  return 1;
}

void book_work(State& state, const Request& request) {
  state.bookings.resize(std::size(lane_sizes));
  Booking& last = state.bookings[request.word];
  if (last.tick <= state.now() || last.count >= state.scaled_budget(lane_sizes[request.word].pieces))
    last = {later(std::max(last.tick, state.now()), 1), 0};
  ++last.count;
  ActorRows(state, request.slot).memory()[request.serial] = last.tick;
}

}  // namespace skulk
