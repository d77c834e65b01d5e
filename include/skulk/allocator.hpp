// Lets a game give skulk its own heap.
#pragma once

#include <cstddef>

namespace skulk {

struct Allocator {
  void* (*allocate)(void* user, std::size_t size, std::size_t alignment) = nullptr;
  void (*free)(void* user, void* memory, std::size_t size) = nullptr;
  void* user = nullptr;
};

}  // namespace skulk
