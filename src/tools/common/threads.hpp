// Whether the tools can start threads. In WebAssembly they cannot.
#pragma once

#include <cstdint>

namespace skulk::tools {

#ifdef __EMSCRIPTEN__
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// No result depends on the number of threads, so a command that asks for more than there are still runs.
constexpr std::uint32_t usable_threads(std::uint32_t wanted) { return has_threads ? wanted : 1; }

}  // namespace skulk::tools
