// Evaluates expressions for one actor, or for one spawner.
#pragma once

#include <span>

#include "runtime/brain/builtins.hpp"
#include "runtime/brain/program.hpp"
#include "runtime/state/actor_rows.hpp"
#include "runtime/state/stats.hpp"

namespace skulk::brain {

/// Not known if the point is out of bounds.
inline Place place_at(Point point) { return in_bounds(point) ? Place{point, {}, true} : Place{}; }

class Queries;

/// Where a variable's value lies.
struct Stored {
  ReadOnlyBlackboard words;
  std::uint32_t offset = 0;
  std::uint32_t capacity = 0;

  /// Zero, false or nothing, of any type.
  static Stored nothing() {
    static constexpr std::uint32_t zeros[4] = {};
    return {ReadOnlyBlackboard(zeros)};
  }
};

/// A scope only peeks unless it is made by `live`. It then leaves no trace in the state, as a tool must: it draws no
/// random number and notices no signal.
class Scope {
 public:
  Scope(const State& state, const Setup& setup, std::span<const Brain> brains, const Queries& queries,
        const Expressions& expressions, Slot slot)
      : state(state), setup(setup), brains(brains), queries(queries), expressions(expressions), slot(slot) {}
  static Scope live(State& state, const Setup& setup, std::span<const Brain> brains, const Queries& queries,
                    const Expressions& expressions, Slot slot) {
    Scope scope(state, setup, brains, queries, expressions, slot);
    scope.writable_ = &state;
    return scope;
  }

  const State& state;
  const Setup& setup;
  std::span<const Brain> brains;
  const Queries& queries;
  const Expressions& expressions;
  Slot slot = none;
  std::uint32_t spawner = none;
  const Place* it = nullptr;  ///< Of an actor, only `actor` is set.

  bool is_peeking() const { return writable_ == nullptr; }
  Scope peek() const {
    Scope copy = *this;
    copy.writable_ = nullptr;
    return copy;
  }
  /// The same scope, in which `it` is whatever `subject` holds at the time.
  Scope about(const Place& subject) const {
    Scope copy = *this;
    copy.it = &subject;
    return copy;
  }
  /// Only of a live scope.
  ActorRows own() const {
    SKULK_ASSERT(!is_peeking());
    return {*writable_, slot};
  }
  /// From the actor's own stream, or for a spawner from the world's.
  float random_between(float least, float most) const;

  bool holds(CodeId code) const {
    const Code& step = expressions.codes[code];
    return step.builtin != nullptr ? step.builtin->evaluate.boolean(*this, step) : holds_without_builtin(step);
  }
  float number(CodeId code) const {
    const Code& step = expressions.codes[code];
    if (step.op == Op::number) return step.number;
    if (step.builtin != nullptr) return step.builtin->evaluate.number(*this, step);
    return step.op == Op::variable ? blackboard().number(step.a) : number_without_builtin(step);
  }
  TextId text(CodeId code) const;
  ActorId actor(CodeId code) const;
  Place place(CodeId code) const;
  std::uint32_t point_count(CodeId list) const;
  Place point_of(CodeId list, std::uint32_t index) const;

  /// Stores the value of `code` in a variable of `variables`.
  void store(Blackboard variables, ValueType type, std::uint32_t offset, std::uint32_t capacity, CodeId code) const;

  // The actor's own rows. A spawner has none.
  const Body& body() const { return state.body(slot); }
  const Identity& identity() const { return state.identities[slot]; }
  const Perception& perception() const { return state.perceptions[slot]; }
  const BrainState& brain_state() const { return state.brain_states[slot]; }
  const Brain& brain() const { return brains[brain_state().brain]; }
  const std::uint32_t* memory() const { return state.memory.data() + brain_state().memory; }
  ReadOnlyBlackboard blackboard() const { return ReadOnlyBlackboard(memory()); }

  /// Where an actor really is. Not known if it is gone, or has no body.
  Place place_of(ActorId who) const {
    return state.exists(who) && !is_bodiless(state, setup, who.index) ? Place{state.body(who.index).position, who, true}
                                                                      : Place{};
  }
  /// The fact `distance`.
  float distance_to_target() const;

 private:
  bool holds_without_builtin(const Code& step) const;
  float number_without_builtin(const Code& step) const;
  /// The branch that a `choose` takes now.
  CodeId chosen(const Code& step) const { return holds(step.a) ? step.b : step.c; }
  /// For a step that `is_stored`.
  Stored stored(const Code& step) const;
  bool compares_equal(const Code& step) const;

  State* writable_ = nullptr;
};

const Standing& standing_in(const Brain& brain, const std::uint32_t* memory, const Machine& machine);
/// The steps of a running plan, as indices of its children, and which of them is under way. Empty if it has none.
struct StepsPlanned {
  std::span<const std::uint8_t> steps;
  std::uint32_t current = 0;
};

StepsPlanned steps_planned(const Brain& brain, const std::uint32_t* memory, const Plan& plan);

/// Null if no machine is running.
const Machine* innermost_machine(const Brain& brain, const std::uint32_t* memory);
/// The state that this machine of an actor's brain is in; null if it is not running.
const MachineState* state_of(const Brain& brain, const std::uint32_t* memory, const Machine& machine);
/// The name of the innermost state that an actor is in; empty if none.
TextId innermost_state(const Brain& brain, const std::uint32_t* memory);

}  // namespace skulk::brain
