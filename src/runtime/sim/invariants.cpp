#include "runtime/sim/invariants.hpp"

#include "runtime/base/assert.hpp"

namespace skulk {
namespace {

void assert_actor(const Simulation& sim, Slot slot) {
  const State& state = sim.state;
  const Identity& identity = state.identities[slot];
  const Body& body = state.body(slot);
  const Travel& travel = state.travel(slot);
  SKULK_ASSERT(state.body_slots[state.body_indices[slot]] == slot);
  SKULK_ASSERT(body.kind == identity.kind && sim.data.brains[state.brain_states[slot].brain].kind == identity.kind);
  SKULK_ASSERT(!state.exists(state.id(slot)) || state.living[identity.list_entry] == slot);
  SKULK_ASSERT(identity.life == Life::alive || !body.is(Body::awake | Body::solid));
  SKULK_ASSERT(body.polygon == none || body.polygon < sim.navigator.mesh(body.mesh).polygon_count());
  SKULK_ASSERT(travel.count <= Route::max_waypoints && (travel.next < travel.count || travel.next == 0));
  SKULK_ASSERT(travel.touch_count <= Travel::max_touches);
  for (const Extent extent : {state.perceptions[slot].contacts, state.brain_states[slot].signals})
    SKULK_ASSERT(extent.count <= extent.capacity);
}

}  // namespace

void assert_invariants(const Simulation& sim) {
  if (!assertions_are_on) return;
  const State& state = sim.state;
  State::describe([&state](std::uint32_t /*tag*/, const char* /*name*/, auto table, bool per_actor) {
    SKULK_ASSERT(!per_actor || (state.*table).size() == state.slot_count());
  });
  for (Slot slot = 0; slot < state.slot_count(); ++slot) assert_actor(sim, slot);
  std::size_t in_use = 0;
  for (const Pool& pool : state.pools) in_use += pool.in_use;
  SKULK_ASSERT(in_use == state.living.size());
  for (const Slot slot : state.path_queue) SKULK_ASSERT(state.travel(slot).is(Travel::queued));
  SKULK_ASSERT(state.pending_events.empty() && sim.own_outbox.requests.empty());
}

}  // namespace skulk
