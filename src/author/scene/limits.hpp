// What a scene's files may hold, well above real use. runtime/state/limits.hpp has the limits of the runtime.
#pragma once

#include <cstdint>

namespace skulk::scene::limit {

inline constexpr std::uint32_t version = 1;
inline constexpr std::uint32_t text_bytes = 16U << 20U;  ///< Of a scene and its includes together.
inline constexpr std::uint32_t values = 1000000;         ///< In one file, once every alias is expanded.
inline constexpr std::uint32_t nesting = 300;
inline constexpr std::uint32_t files = 256;
inline constexpr std::uint32_t include_depth = 16;
inline constexpr std::uint32_t extends_depth = 32;
inline constexpr std::uint32_t name_bytes = 200;
inline constexpr std::uint32_t expression_bytes = 4096;
inline constexpr std::uint32_t nodes = 100000;  ///< In all brains together, once every `use` is expanded.
inline constexpr std::uint32_t tests = 1000;
inline constexpr std::uint32_t diagnostics = 500;

}  // namespace skulk::scene::limit
