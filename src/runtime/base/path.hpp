// Between skulk's paths, which are UTF-8 on every platform, and the platform's own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skulk {

inline std::filesystem::path native_path(std::string_view path) { return std::u8string(path.begin(), path.end()); }

/// As in `\\server\share`. MinGW's library takes the two slashes for one, and so drops one.
inline bool is_on_network_share([[maybe_unused]] const std::filesystem::path& path) {
#ifdef _WIN32
  return path.native().size() > 2 && path.native().find_first_not_of(L"/\\") == 2;
#else
  return false;
#endif
}

/// Use this in place of `lexically_normal`.
inline std::filesystem::path normalised(const std::filesystem::path& path) {
  std::filesystem::path plain = path.lexically_normal();
  if (is_on_network_share(path) && !is_on_network_share(plain))
    plain = std::filesystem::path::preferred_separator + plain.native();
  return plain;
}

/// With `/` between its parts.
inline std::string utf8_path(const std::filesystem::path& path) {
  std::u8string text = path.generic_u8string();
  if (is_on_network_share(path) && !text.starts_with(u8"//")) text.insert(text.begin(), u8'/');
  return {text.begin(), text.end()};
}

}  // namespace skulk
