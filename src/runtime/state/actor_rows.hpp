// What code may touch while actors run in parallel.
#pragma once

#include "runtime/base/assert.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// One actor's own rows to write, and the rest of the state to read. Any other change needs a `Request`.
class ActorRows {
 public:
  ActorRows(State& state, Slot slot) : state_(&state), slot_(slot) { SKULK_ASSERT(slot < state.slot_count()); }

  const State& state() const { return *state_; }
  Slot slot() const { return slot_; }

  Body& body() const { return state_->body(slot_); }
  Order& order() const { return state_->order(slot_); }
  Travel& travel() const { return state_->travel(slot_); }
  Route& route() const { return state_->routes[slot_]; }
  Clock& clock() const { return state_->clocks[slot_]; }
  Perception& perception() const { return state_->perceptions[slot_]; }
  BrainState& brain_state() const { return state_->brain_states[slot_]; }
  std::span<Contact> contacts() const { return state_->contacts_of(slot_); }
  std::span<Signal> signals() const { return state_->signals_of(slot_); }
  Extent& relation_extent() const { return state_->relation_extent(slot_); }
  /// With the rows that are not yet in use.
  std::span<Relation> relation_room() const {
    return std::span(state_->relations).subspan(relation_extent().begin, relation_extent().capacity);
  }
  /// Its variables, and after them the running state of its brain.
  std::uint32_t* memory() const { return state_->memory.data() + brain_state().memory; }

 private:
  State* state_;
  Slot slot_;
};

/// Ends whatever the body was told to do, and with it the two flags that last no longer than an order. The body then
/// comes to rest. It is here because the interpreter, which knows nothing of motion, needs it.
inline void cancel_order(ActorRows own) {
  own.order().mode = Order::Mode::rest;
  own.body().flags = static_cast<std::uint16_t>(own.body().flags & ~(Body::cruising | Body::waiting));
}

}  // namespace skulk
