// A fuzz target is one file, fuzz/NAME.cpp:
//
//   SKULK_FUZZ_TARGET(NAME) { require(holds_for(input), "what must hold"); }
//
// Its first inputs are the files in fuzz/seeds/NAME/, and those that once failed are kept in fuzz/found/NAME/.
// scripts/fuzz runs it under libFuzzer, and the ordinary tests replay both folders through it.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <string_view>

namespace skulk::fuzz {

using Target = void (*)(std::string_view input);

inline std::map<std::string, Target>& targets() {
  static std::map<std::string, Target> by_name;
  return by_name;
}

/// Aborts, which is how a fuzzer learns of a failure.
inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "does not hold: %s\n", what);
  std::abort();
}

}  // namespace skulk::fuzz

#define SKULK_FUZZ_TARGET(name)                                                                                        \
  static void fuzz_##name(std::string_view input);                                                                     \
  [[maybe_unused]] static const bool fuzz_##name##_listed = skulk::fuzz::targets().emplace(#name, fuzz_##name).second; \
  static void fuzz_##name(std::string_view input)
