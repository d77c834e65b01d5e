// The text of a YAML file. Messages and the studio need it, and yaml-cpp does not expose its own copy.
#pragma once

#include "author/files/encoding.hpp"

namespace skulk::scene {

/// In the encodings that YAML allows, which its first character states:
/// https://yaml.org/spec/1.2.2/#52-character-encodings
inline Decoded decode_yaml(std::string_view bytes) {
  using Form = Encoding::Form;
  const auto has_zeros = [&](std::size_t at, std::size_t count) {
    return bytes.size() >= at + count && bytes.substr(at, count).find_first_not_of('\0') == std::string_view::npos;
  };
  const bool is_big = bytes.starts_with("\xfe\xff") || has_zeros(0, 1);
  if (!is_big && !bytes.starts_with("\xff\xfe") && !has_zeros(1, 1)) return decode_text(bytes);
  return decode_text(bytes, {has_zeros(is_big ? 0 : 2, 2) ? Form::utf32 : Form::utf16,
                             is_big ? std::endian::big : std::endian::little});
}

}  // namespace skulk::scene
