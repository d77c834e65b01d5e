#include "runtime/sim/stats.hpp"

namespace skulk {

void work_out_stats(Simulation& sim, Slot slot) {
  Identity& identity = sim.state.identities[slot];
  const Kind& kind = sim.setup.kinds[identity.kind];
  if (kind.has_computed_health)
    identity.health = sim.state.max_healths[slot] = brain::stat(sim.brain_scope(slot), kind.health.max);
  work_out_senses(sim, slot);
}

void work_out_senses(Simulation& sim, Slot slot) {
  State& state = sim.state;
  const Kind& kind = sim.setup.kinds[state.identities[slot].kind];
  if (!kind.has_computed_senses) return;
  const brain::Scope scope = sim.brain_scope(slot).peek();
  state.senses[slot] = Senses::of(
      kind, std::span(state.cones).subspan(std::size_t{slot} * sim.setup.cones_an_actor, kind.cones.size()),
      [&scope](const auto& number) { return brain::stat(scope, number); },
      [&sim](float seconds) { return sim.setup.ticks(seconds); });
}

void work_out_due_senses(Simulation& sim) {
  const State& state = sim.state;
  if (!sim.setup.has_computed_senses) return;
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const auto may_hear = [&] { return sim.setup.kinds[state.identities[slot].kind].has_computed_hearing; };
    const bool is_due = state.clocks[slot].update_at <= state.now() || (!state.noises.empty() && may_hear());
    if (is_due && state.identities[slot].life == Life::alive) work_out_senses(sim, slot);
  }
}

}  // namespace skulk
