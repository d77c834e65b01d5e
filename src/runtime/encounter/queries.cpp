#include "runtime/encounter/queries.hpp"

namespace skulk::encounter {

Tick ticks_to_query(ActorRows own, Outbox& outbox, std::uint32_t weight) {
  Tick& booked = own.brain_state().query_at;
  if (booked > own.state().now()) return booked - own.state().now();
  if (booked == own.state().now()) {
    booked = 0;
    outbox.queries += weight;
    return 0;
  }
  // Runs of actors think at the same time, so each has its own share.
  const std::int64_t share = own.state().scaled_budget(queries_a_tick) / runs_for(own.state().slot_count());
  if (own.state().world().query_tick <= own.state().now() + 1 && outbox.queries + weight <= share) {
    outbox.queries += weight;
    return 0;
  }
  outbox.requests.push_back({.type = Request::Type::query, .slot = own.slot(), .word = weight});
  return 1;
}

void book_query(State& state, Slot slot, std::uint32_t weight) {
  WorldRow& world = state.world();
  if (state.brain_states[slot].query_at > state.now()) return;
  if (world.query_tick <= state.now() || world.query_count + weight > state.scaled_budget(queries_a_tick)) {
    world.query_tick = later(std::max(world.query_tick, state.now()), 1);
    world.query_count = 0;
  }
  world.query_count += weight;
  state.brain_states[slot].query_at = world.query_tick;
}

}  // namespace skulk::encounter
