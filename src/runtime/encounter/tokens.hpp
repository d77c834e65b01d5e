// Hands out the turns of nodes with `at_most`: the longest wait first, then the fewest turns had, then the lowest
// slot. Without the second, those who end their turns together would come back in the order of their slots every time.
#pragma once

#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/state/state.hpp"
#include "runtime/state/token.hpp"

namespace skulk::encounter {

class TokenArbiter {
 public:
  void reserve(std::uint32_t actors) {
    holders_.reserve(actors);
    waiters_.reserve(actors);
  }
  /// Call `add` for every turn of every actor that may hold or await one, then `grant`.
  void add(const State& state, Slot slot, std::uint32_t key, Token& token);
  void grant(State& state);

 private:
  struct Entry {
    std::uint32_t key;
    ActorId target;
    Tick since;
    Slot slot;
    Token* token;
  };

  Vector<Entry> holders_;
  Vector<Entry> waiters_;
};

}  // namespace skulk::encounter
