// A random stream. Draw once a statement: C++ leaves the order of a call's arguments open.
#pragma once

#include <cstdint>

#include "runtime/base/vec.hpp"

namespace skulk {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31);
}

/// SplitMix64, held as two words like all other state.
struct Random {
  std::uint32_t low = 0;
  std::uint32_t high = 0;

  static constexpr Random stream(std::uint64_t seed, std::uint64_t index) {
    const std::uint64_t start = mix(mix(seed + 0x9e3779b97f4a7c15ULL) + index);
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(start >> 32)};
  }

  constexpr std::uint32_t next() {
    const std::uint64_t counter = ((std::uint64_t{high} << 32) | low) + 0x9e3779b97f4a7c15ULL;
    low = static_cast<std::uint32_t>(counter);
    high = static_cast<std::uint32_t>(counter >> 32);
    return static_cast<std::uint32_t>(mix(counter) >> 32);
  }

  /// At least 0 and under 1.
  constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
  constexpr float between(float least, float most) { return least + (most - least) * unit(); }
  /// At least 0 and under `count`.
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>((std::uint64_t{next()} * count) >> 32);
  }
};

}  // namespace skulk
