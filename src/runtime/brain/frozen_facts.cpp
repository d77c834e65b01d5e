#include "runtime/brain/frozen_facts.hpp"

#include <algorithm>

namespace skulk::brain {
namespace {

const std::uint32_t* memory_of(const State& state, Slot slot) {
  return state.memory.data() + state.brain_states[slot].memory;
}

}  // namespace

void FrozenFacts::reserve(std::uint32_t actors) {
  if (!shared_.is_used) return;
  rows_.reserve(actors);
  words_.reserve(std::size_t{actors} * shared_.words);
}

void FrozenFacts::freeze(const State& state, std::span<const Brain> brains) {
  is_frozen_ = true;
  if (!shared_.is_used) return;
  ++round_;
  rows_.resize(state.slot_count());
  words_.resize(rows_.size() * shared_.words);
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const Clock& clock = state.clocks[slot];
    if (std::min({clock.update_at, clock.think_at, clock.act_at}) > state.now()) continue;
    const Brain& brain = brains[state.brain_states[slot].brain];
    const std::uint32_t* memory = memory_of(state, slot);
    rows_[slot] = {round_, state.perceptions[slot].target, innermost_state(brain, memory)};
    for (const SharedVariable& shared : shared_.variables) {
      if (const Variable* own = shared.by_kind[brain.kind])
        std::copy_n(memory + own->offset, own->words(),
                    words_.data() + std::size_t{slot} * shared_.words + shared.offset);
    }
  }
}

TextId FrozenFacts::state_of(const Scope& reader, Slot slot) const {
  if (has_copy(reader, slot)) return rows_[slot].state;
  return innermost_state(reader.brains[reader.state.brain_states[slot].brain], memory_of(reader.state, slot));
}

ActorId FrozenFacts::target_of(const Scope& reader, Slot slot) const {
  return has_copy(reader, slot) ? rows_[slot].target : reader.state.perceptions[slot].target;
}

Stored FrozenFacts::variable_of(const Scope& reader, ActorId actor, std::uint32_t index) const {
  const SharedVariable& shared = shared_.variables[index];
  const Variable* own =
      reader.state.exists(actor) ? shared.by_kind[reader.state.identities[actor.index].kind] : nullptr;
  if (own == nullptr) return Stored::nothing();
  if (!has_copy(reader, actor.index))
    return {ReadOnlyBlackboard(memory_of(reader.state, actor.index)), own->offset, own->capacity};
  return {ReadOnlyBlackboard(words_.data() + std::size_t{actor.index} * shared_.words), shared.offset, own->capacity};
}

}  // namespace skulk::brain
