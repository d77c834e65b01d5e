// A hint that memory will soon be read.
#pragma once

namespace skulk {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
  // Without this, g++ takes a function that only prefetches for one that does nothing, and drops calls to it.
  __asm__ volatile("");
#endif
}

}  // namespace skulk
