#include "tools/common/world_access.hpp"

#include <algorithm>

#include "runtime/state/tracking.hpp"

namespace skulk::tools {

const Simulation& simulation_of(const World& world) { return Internals::view(world); }

const std::uint32_t* memory_of(const World& world, Slot slot) { return Internals::view(world).scope(slot).memory(); }

std::span<const Contact> contacts_of(const World& world, Slot slot) {
  return Internals::view(world).state.contacts_of(slot);
}

std::vector<PerActorValue> per_actor_values(const World& world, Slot owner) {
  const Simulation& sim = Internals::view(world);
  std::vector<PerActorValue> values;
  for (const Relation& row : relations_of(sim.state, owner)) {
    if (row.key == Relation::awareness || row.key == Relation::noticed || !sim.state.exists(row.other)) continue;
    values.push_back({std::string(sim.setup.texts[row.key]) + "[" + world.name(row.other) + "]", row.value});
  }
  std::ranges::stable_sort(values, std::greater(), &PerActorValue::value);
  return values;
}

float awareness_meter(const World& world, Slot slot) {
  const Simulation& sim = Internals::view(world);
  const bool has_meter = sim.setup.kinds[sim.state.body(slot).kind].sight.notice > 0;
  return has_meter && sim.state.identities[slot].life == Life::alive ? awareness_of(sim.state, sim.setup, slot, {}) : 0;
}

brain::Scope peek_at(const World& world, Slot slot, const brain::Expressions& expressions) {
  const Simulation& sim = Internals::view(world);
  return {sim.state, sim.setup, sim.data.brains, sim.queries(), expressions, slot};
}

brain::Tracer* set_tracer(const World& world, brain::Tracer* tracer) { return Internals::set_tracer(world, tracer); }

}  // namespace skulk::tools
