#include "runtime/base/memory.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "runtime/base/assert.hpp"

namespace skulk::memory {
namespace {

Allocator present_allocator;
std::size_t changes_so_far = 0;
thread_local int standard_heaps = 0;

/// Lies just before each block. With it, blocks outlive a change of allocator, and pass between the two shared
/// libraries.
struct Owner {
  decltype(Allocator::free) free;  ///< Null for the standard heap.
  void* user;
};

constexpr std::size_t header_size(std::size_t alignment) { return std::max(alignment, sizeof(Owner)); }

}  // namespace

void use_allocator(const Allocator& allocator) {
  present_allocator = allocator;
  ++changes_so_far;
}

std::size_t allocator_changes() { return changes_so_far; }

StandardHeap::StandardHeap() { ++standard_heaps; }
StandardHeap::~StandardHeap() { --standard_heaps; }

void* allocate(std::size_t size, std::size_t alignment) {
  const std::size_t header = header_size(alignment);
  const Allocator from = present_allocator.allocate == nullptr || standard_heaps > 0 ? Allocator{} : present_allocator;
  void* start = from.allocate != nullptr ? from.allocate(from.user, header + size, header)
                                         : ::operator new (header + size, std::align_val_t{header});
  if (start == nullptr) throw std::bad_alloc();
  std::byte* block = static_cast<std::byte*>(start) + header;
  const Owner owner{from.allocate != nullptr ? from.free : nullptr, from.user};
  std::memcpy(block - sizeof owner, &owner, sizeof owner);
  return block;
}

void release(void* block, std::size_t size, std::size_t alignment) noexcept {
  SKULK_ASSERT(block != nullptr);
  const std::size_t header = header_size(alignment);
  Owner owner{};
  std::memcpy(&owner, static_cast<std::byte*>(block) - sizeof owner, sizeof owner);
  void* start = static_cast<std::byte*>(block) - header;
  if (owner.free != nullptr) return owner.free(owner.user, start, header + size);
  ::operator delete (start, std::align_val_t{header});
}

}  // namespace skulk::memory
