// What a node with `at_most` keeps in its actor's memory. The brain asks through it, and runtime/encounter/tokens.hpp
// answers.
#pragma once

#include "runtime/state/setup.hpp"

namespace skulk {

/// Saves of any version are read by this layout.
struct Token {
  enum : std::uint32_t { idle, waiting, granted, held };
  std::uint32_t status;
  Tick since;
  Tick asked_at;
  std::uint32_t limit;
  std::uint32_t target_index;
  std::uint32_t target_generation;
  std::uint32_t served;  ///< How many turns it has had.

  void give_up() { *this = {.served = served}; }
};

}  // namespace skulk
