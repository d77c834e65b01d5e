// Read-only access to the inside of a world. Tools change a world only through its public calls.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/sim/simulation.hpp"

namespace skulk::tools {

struct PerActorValue {
  std::string name;  ///< Such as "threat[tank]".
  float value = 0;
};

const Simulation& simulation_of(const World& world);

/// The block of memory that holds an actor's variables and the state of its brain.
const std::uint32_t* memory_of(const World& world, Slot slot);
/// Whom an actor sees, hears or remembers.
std::span<const Contact> contacts_of(const World& world, Slot slot);
/// The entries of an actor's `per_actor` variables, or for `none` of the world's. The highest come first.
std::vector<PerActorValue> per_actor_values(const World& world, Slot owner);
/// The fact `awareness`; but 0 for a kind without `notice`, which sees at once.
float awareness_meter(const World& world, Slot slot);
/// Evaluates `expressions` for an actor without changing the world: no random number is drawn, and no signal is used.
brain::Scope peek_at(const World& world, Slot slot, const brain::Expressions& expressions);

/// Returns the previous tracer. Either may be null. A tracer does not change what the world does.
brain::Tracer* set_tracer(const World& world, brain::Tracer* tracer);

}  // namespace skulk::tools
