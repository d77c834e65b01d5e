#include "author/files/utf8.hpp"

#include <cstdint>
#include <locale>

namespace skulk {
namespace {

const auto& utf8_decoder() {
  static const auto& decoder = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  return decoder;
}

}  // namespace

std::size_t valid_utf8_size(std::string_view text, std::size_t max_characters) {
  const auto* first = reinterpret_cast<const char8_t*>(text.data());
  std::mbstate_t state{};
  text = text.substr(0, utf8_decoder().length(state, first, first + text.size(), max_characters));
  // The library of GCC 12 lets surrogates pass.
  for (std::size_t at = text.find('\xed'); at != std::string_view::npos; at = text.find('\xed', at + 1)) {
    if (static_cast<std::uint8_t>(text[at + 1]) >= 0xa0) return at;
  }
  return text.size();
}

Character take_multibyte_character(std::string_view& text) {
  const std::size_t size = valid_utf8_size(text, 1);
  if (size == 0) {
    text.remove_prefix(1);
    return {};
  }
  Character taken{0, text.substr(0, size)};
  const auto* first = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* read = nullptr;
  char32_t* written = nullptr;
  std::mbstate_t state{};
  utf8_decoder().in(state, first, first + size, read, &taken.code, &taken.code + 1, written);
  text.remove_prefix(size);
  return taken;
}

}  // namespace skulk
