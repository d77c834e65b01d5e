// Time, in whole ticks.
#pragma once

#include <cstdint>

namespace skulk {

using Tick = std::uint32_t;
inline constexpr Tick never = 0xffffffffU;

constexpr Tick later(Tick now, Tick ticks) { return ticks < never - now ? now + ticks : never; }

}  // namespace skulk
