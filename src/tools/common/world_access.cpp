#include "tools/common/world_access.hpp"

namespace skulk::tools {

const Simulation& simulation_of(const World& world) { return Internals::view(world); }

const std::uint32_t* memory_of(const World& world, Slot slot) { return Internals::view(world).scope(slot).memory(); }

std::span<const Contact> contacts_of(const World& world, Slot slot) {
  return Internals::view(world).state.contacts_of(slot);
}

bool is_variable_set(const World& world, Slot slot, const brain::Variable& variable) {
  return variable.type != ValueType::point ||
         Internals::view(world).scope(slot).blackboard().has_point(variable.offset);
}

brain::Scope peek_at(const World& world, Slot slot, const brain::Expressions& expressions) {
  const Simulation& sim = Internals::view(world);
  return {sim.state, sim.setup, sim.data.brains, expressions, slot};
}

brain::Tracer* set_tracer(const World& world, brain::Tracer* tracer) { return Internals::set_tracer(world, tracer); }

}  // namespace skulk::tools
