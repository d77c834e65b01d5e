// Evaluates expressions for one actor, or for one spawner.
#pragma once

#include <bit>
#include <span>

#include "runtime/brain/program.hpp"
#include "runtime/state/state.hpp"

namespace skulk::brain {

struct Place {
  Point point;
  ActorId actor;  ///< Who is there right now, if the place is an actor whose whereabouts are known.
  bool known = false;
};

struct Scope {
  State& state;
  const Setup& setup;
  std::span<const Brain> brains;
  const Expressions& expressions;
  Slot slot = none;
  std::uint32_t spawner = none;
  bool peeking = false;  ///< Leave no trace in the state, as a tool must: draw no random number, notice no signal.

  Scope peek() const { return {state, setup, brains, expressions, slot, spawner, true}; }

  bool holds(CodeId code) const;
  float number(CodeId code) const;
  TextId text(CodeId code) const;
  ActorId actor(CodeId code) const;
  Place place(CodeId code) const;
  std::uint32_t point_count(CodeId list) const;
  Place point_of(CodeId list, std::uint32_t index) const;

  /// Stores the value of `code` in the variable that begins at `words`.
  void assign(ValueType type, std::uint32_t capacity, std::uint32_t* words, CodeId code) const;

  std::uint32_t* memory() const { return state.memory.data() + state.brain_states[slot].memory; }
  /// The fact `distance`.
  float distance_to_target() const;

 private:
  float arithmetic(const Code& code) const;
  float fact(const Code& code) const;
  bool test(const Code& code) const;
  std::uint32_t count_own_actors(CodeId condition, bool wanted, std::uint32_t enough) const;
};

/// The state that this machine of an actor's brain is in; null if it is not running.
const MachineState* state_of(const Brain& brain, const std::uint32_t* memory, const Machine& machine);
/// The name of the innermost state that an actor is in; empty if none.
TextId innermost_state(const Brain& brain, const std::uint32_t* memory);

inline float number_at(const std::uint32_t* words) { return std::bit_cast<float>(words[0]); }
inline Point point_at(const std::uint32_t* words) {
  return {number_at(words), number_at(words + 1), number_at(words + 2)};
}
inline void store_number(std::uint32_t* words, float number) { words[0] = std::bit_cast<std::uint32_t>(number); }
inline void store_point(std::uint32_t* words, Point point) {
  store_number(words, point.x);
  store_number(words + 1, point.y);
  store_number(words + 2, point.h);
}
/// A variable of type point is a point and whether it is set.
inline void store_place(std::uint32_t* words, const Place& place) {
  store_point(words, place.point);
  words[3] = place.known ? 1 : 0;
}

}  // namespace skulk::brain
