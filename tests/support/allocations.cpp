#include "support/allocations.hpp"

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::uint64_t> allocation_count;
std::atomic<std::uint64_t> allocation_bytes;

void count_allocation(std::size_t size) {
  allocation_count.fetch_add(1, std::memory_order_relaxed);
  allocation_bytes.fetch_add(size, std::memory_order_relaxed);
}

}  // namespace

skulk::test::Allocated skulk::test::allocated_so_far() { return {allocation_count, allocation_bytes}; }

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)

// The sanitizers have their own operator new, and call this instead.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t size) { count_allocation(size); }

#else

namespace {

#ifdef _WIN32
void* take_aligned(std::size_t alignment, std::size_t size) { return _aligned_malloc(size, alignment); }
void free_aligned(void* memory) { _aligned_free(memory); }
#else
void* take_aligned(std::size_t alignment, std::size_t size) { return std::aligned_alloc(alignment, size); }
void free_aligned(void* memory) { std::free(memory); }
#endif

}  // namespace

void* operator new(std::size_t size, std::align_val_t alignment) {
  count_allocation(size);
  const auto unit = static_cast<std::size_t>(alignment);
  if (void* memory = take_aligned(unit, (size / unit + 1) * unit)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size) { return operator new (size, std::align_val_t{alignof(std::max_align_t)}); }
void operator delete(void* memory) noexcept { free_aligned(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { free_aligned(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { free_aligned(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  free_aligned(memory);
}

#endif
