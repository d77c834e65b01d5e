// Decodes UTF-8 that may not be well formed, with the standard library's decoder.
#pragma once

#include <cstddef>
#include <string_view>

namespace skulk {

inline constexpr char32_t replacement_character = 0xfffd;

struct Character {
  char32_t code = replacement_character;
  std::string_view bytes = "\xef\xbf\xbd";  ///< Always well formed.
};

/// False for the second and later bytes of a character.
constexpr bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }

/// How many bytes at the start of `text` are well formed, counting no further than `max_characters`.
std::size_t valid_utf8_size(std::string_view text, std::size_t max_characters);

/// The part of `take_character` that is not for ASCII.
Character take_multibyte_character(std::string_view& text);

/// Removes the first character from `text`, which is not empty. A byte that starts none gives U+FFFD.
inline Character take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first >= 0x80) return take_multibyte_character(text);
  const Character ascii{first, text.substr(0, 1)};
  text.remove_prefix(1);
  return ascii;
}

inline std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

}  // namespace skulk
