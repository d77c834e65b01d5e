// The memory of worlds and levels comes from here, so that a game can give its own allocator.
#pragma once

#include <cstddef>
#include <vector>

#include "skulk/allocator.hpp"

namespace skulk::memory {

/// Without `allocate`, it is the standard heap again.
void use_allocator(const Allocator& allocator);
/// How often that has been called.
std::size_t allocator_changes();

/// Throws `std::bad_alloc` if the allocator has no room.
void* allocate(std::size_t size, std::size_t alignment);
/// Gives a block back to the allocator that it came from, which need not be the present one.
void release(void* block, std::size_t size, std::size_t alignment) noexcept;

/// While one lives, its thread takes memory from the standard heap, and not from the game.
class StandardHeap {
 public:
  StandardHeap();
  StandardHeap(const StandardHeap&) = delete;
  StandardHeap& operator=(const StandardHeap&) = delete;
  ~StandardHeap();
};

template <class T>
struct ContainerAllocator {
  using value_type = T;

  ContainerAllocator() = default;
  template <class Other>
  ContainerAllocator(const ContainerAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) const { return static_cast<T*>(memory::allocate(count * sizeof(T), alignof(T))); }
  void deallocate(T* block, std::size_t count) const noexcept { release(block, count * sizeof(T), alignof(T)); }
  friend bool operator==(ContainerAllocator /*a*/, ContainerAllocator /*b*/) { return true; }
};

/// A base for large objects that are made with `new`.
struct Allocated {
  static constexpr std::size_t alignment = 64;

  static void* operator new(std::size_t size) { return allocate(size, alignment); }
  static void operator delete(void* block, std::size_t size) noexcept { release(block, size, alignment); }
};

}  // namespace skulk::memory

namespace skulk {

/// For all that grows with the actors or the level.
template <class T>
using Vector = std::vector<T, memory::ContainerAllocator<T>>;

}  // namespace skulk
