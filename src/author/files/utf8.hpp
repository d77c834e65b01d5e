// Walks through text that may not be well formed.
#pragma once

#include <cstddef>
#include <string_view>

namespace skulk {

inline constexpr char32_t replacement_character = 0xfffd;

struct Character {
  char32_t code = replacement_character;
  std::string_view bytes = "\xef\xbf\xbd";  ///< Always well formed.
};

/// Removes the first character from `text`, which is not empty. A byte that starts none gives U+FFFD.
inline Character take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t size = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  bool good = size <= text.size() && (size == 1 || (lead >= 0xc2 && lead <= 0xf4));
  char32_t code = size == 1 ? lead : lead & (0x7fU >> size);
  for (std::size_t i = 1; good && i < size; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    good = (next & 0xc0U) == 0x80;
    code = code << 6U | (next & 0x3fU);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  good = good && !overlong && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  const Character taken = good ? Character{code, text.substr(0, size)} : Character{};
  text.remove_prefix(good ? size : 1);
  return taken;
}

inline std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

}  // namespace skulk
