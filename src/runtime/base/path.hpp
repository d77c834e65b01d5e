// Between skulk's paths, which are UTF-8 on every platform, and the platform's own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skulk {

inline std::filesystem::path native_path(std::string_view path) { return std::u8string(path.begin(), path.end()); }

/// With `/` between its parts.
inline std::string utf8_path(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace skulk
