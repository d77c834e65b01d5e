// Invariants. They are checked in the tests, the sanitizer builds and the fuzzers, and cost a shipped game nothing.
// Never assert what a user's input or a loaded file can make false: that needs an error.
#pragma once

namespace skulk {

#ifdef SKULK_ASSERTIONS
constexpr bool assertions_are_on = true;
#else
constexpr bool assertions_are_on = false;
#endif

/// Prints the condition and its place, and aborts.
[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace skulk

#ifdef SKULK_ASSERTIONS
#define SKULK_ASSERT(condition) ((condition) ? void() : ::skulk::assertion_failed(#condition, __FILE__, __LINE__))
#else
// The condition must still compile, and its variables count as used.
#define SKULK_ASSERT(condition) static_cast<void>(false && (condition))
#endif
