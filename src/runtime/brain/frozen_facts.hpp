// Brains read each other as they were before anyone thought in this tick. So, before a parallel part, all that an actor
// might change in it and another might read is copied here. It is derived, and a scene that reads none of it pays
// nothing.
#pragma once

#include "runtime/brain/scope.hpp"

namespace skulk::brain {

class FrozenFacts {
 public:
  explicit FrozenFacts(const SharedFacts& shared) : shared_(shared) {}

  void reserve(std::uint32_t actors);
  /// Copies the facts of those who are due in this tick. The others cannot change theirs.
  void freeze(const State& state, std::span<const Brain> brains);
  void thaw() { is_frozen_ = false; }
  bool is_frozen() const { return is_frozen_; }

  TextId state_of(const Scope& reader, Slot slot) const;
  ActorId target_of(const Scope& reader, Slot slot) const;
  /// One of `SharedFacts::variables`.
  Stored variable_of(const Scope& reader, ActorId actor, std::uint32_t index) const;

 private:
  struct Row {
    std::uint64_t round = 0;  ///< In which it was copied.
    ActorId target;
    TextId state = word::empty;
  };

  /// An actor reads its own facts as they are.
  bool has_copy(const Scope& reader, Slot slot) const {
    return is_frozen_ && slot != reader.slot && rows_[slot].round == round_;
  }

  const SharedFacts& shared_;
  Vector<Row> rows_;
  Vector<std::uint32_t> words_;
  std::uint64_t round_ = 0;
  bool is_frozen_ = false;
};

}  // namespace skulk::brain
