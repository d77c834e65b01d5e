// Lets a game give skulk its own heap.
#pragma once

#include <cstddef>

namespace skulk {

/// For `set_allocator`. Its functions may be called on any of a world's threads.
struct Allocator {
  /// Gives `size` bytes at a multiple of `alignment`, which is 16, 32 or 64; or null if there is no room.
  void* (*allocate)(void* user, std::size_t size, std::size_t alignment) = nullptr;
  /// Takes back a block, with the size that it was asked for.
  void (*free)(void* user, void* memory, std::size_t size) = nullptr;
  void* user = nullptr;  ///< Passed to both.
};

}  // namespace skulk
