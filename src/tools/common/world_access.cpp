#include "tools/common/world_access.hpp"

#include <utility>

namespace skulk::tools {

const Simulation& simulation_of(const World& world) { return Internals::simulation(world); }

const std::uint32_t* memory_of(const World& world, Slot slot) {
  return Internals::simulation(world).scope(slot).memory();
}

std::span<const Contact> contacts_of(const World& world, Slot slot) {
  return Internals::simulation(world).state.contacts_of(slot);
}

bool is_variable_set(const World& world, Slot slot, const brain::Variable& variable) {
  return variable.type != ValueType::point ||
         Internals::simulation(world).scope(slot).blackboard().has_point(variable.offset);
}

brain::Scope peek_at(const World& world, Slot slot, const brain::Expressions& expressions) {
  Simulation& sim = Internals::simulation(world);
  return brain::Scope{sim.state, sim.setup, sim.data.brains, expressions, slot}.peek();
}

brain::Tracer* set_tracer(const World& world, brain::Tracer* tracer) {
  return std::exchange(Internals::simulation(world).tracer, tracer);
}

}  // namespace skulk::tools
