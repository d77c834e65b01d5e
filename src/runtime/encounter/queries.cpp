#include "runtime/encounter/queries.hpp"

namespace skulk::encounter {

Tick ticks_to_query(State& state, Slot slot, Outbox& outbox, std::uint32_t weight) {
  Tick& booked = state.brain_states[slot].query_at;
  if (booked > state.now()) return booked - state.now();
  if (booked == state.now()) {
    booked = 0;
    outbox.queries += weight;
    return 0;
  }
  // Runs of actors think at the same time, so each has its own share.
  const std::int64_t share = state.scaled_budget(queries_a_tick) / runs_for(state.slot_count());
  if (state.world().query_tick <= state.now() + 1 && outbox.queries + weight <= share) {
    outbox.queries += weight;
    return 0;
  }
  outbox.requests.push_back({.type = Request::Type::query, .slot = slot, .word = weight});
  return 1;
}

void book_query(State& state, Slot slot, std::uint32_t weight) {
  Globals& world = state.world();
  if (state.brain_states[slot].query_at > state.now()) return;
  if (world.query_tick <= state.now() || world.query_count + weight > state.scaled_budget(queries_a_tick)) {
    world.query_tick = later(std::max(world.query_tick, state.now()), 1);
    world.query_count = 0;
  }
  world.query_count += weight;
  state.brain_states[slot].query_at = world.query_tick;
}

}  // namespace skulk::encounter
