// A hint that memory will soon be read.
#pragma once

namespace skulk {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace skulk
