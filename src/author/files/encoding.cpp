#include "author/files/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>

#include "author/files/utf8.hpp"
#include "runtime/base/file.hpp"

namespace skulk {
namespace {

/// Converts code units of `width` bytes. Where they are damaged, the text ends in a byte that UTF-8 never has.
template <class Unit>
std::string units_to_utf8(std::string_view bytes, std::size_t width, std::endian order) {
  std::basic_string<Unit> units(bytes.size() / width, 0);
  for (std::size_t i = 0; i < units.size() * width; ++i) {
    const std::size_t place = order == std::endian::little ? i % width : width - 1 - i % width;
    units[i / width] |= static_cast<Unit>(std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (8 * place));
  }
  std::u8string text(2 * bytes.size(), 0);
  std::mbstate_t state{};
  const Unit* read = units.data();
  char8_t* written = text.data();
  const auto& encoder = std::use_facet<std::codecvt<Unit, char8_t, std::mbstate_t>>(std::locale::classic());
  encoder.out(state, units.data(), units.data() + units.size(), read, text.data(), text.data() + text.size(), written);
  const bool is_whole = static_cast<std::size_t>(read - units.data()) * width == bytes.size();
  return std::string(text.data(), written) + (is_whole ? "" : "\xff");
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  switch (encoding.form) {
    case Encoding::Form::latin1: return units_to_utf8<char32_t>(bytes, 1, encoding.order);
    case Encoding::Form::utf16: return units_to_utf8<char16_t>(bytes, 2, encoding.order);
    case Encoding::Form::utf32: return units_to_utf8<char32_t>(bytes, 4, encoding.order);
    case Encoding::Form::utf8: break;
  }
  return std::string(bytes);
}

}  // namespace

std::string tidy_text(std::string_view bytes) {
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  // Some tools end a file with zeros, or with the end-of-file character of DOS.
  while (bytes.ends_with('\0') || bytes.ends_with('\x1a')) bytes.remove_suffix(1);
  std::string text(bytes);
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  return text;
}

Decoded decode_text(std::string_view bytes, Encoding encoding) {
  const bool is_utf8 = encoding.form == Encoding::Form::utf8;
  Decoded decoded{is_utf8 ? tidy_text(bytes) : tidy_text(to_utf8(bytes, encoding))};
  const std::string_view before_nul = std::string_view(decoded.text).substr(0, decoded.text.find('\0'));
  const std::size_t valid = valid_utf8_size(before_nul, before_nul.size());
  if (valid == decoded.text.size()) return decoded;
  decoded.fault = decoded.text[valid] == '\0' ? "this is binary data, or text in another encoding; save as UTF-8"
                  : is_utf8                   ? "the text here is not UTF-8; save as UTF-8"
                                              : "the text here is damaged; save as UTF-8";
  decoded.text.resize(valid);
  return decoded;
}

Result<std::string> whole_text(const std::string& path, Decoded decoded) {
  if (decoded.fault.empty()) return std::move(decoded.text);
  const auto line = std::count(decoded.text.begin(), decoded.text.end(), '\n') + 1;
  return Error{ErrorCode::bad_data, fmt::format("{}:{}: {}", path, line, decoded.fault)};
}

Result<std::string> read_text(const std::string& path, std::size_t max_bytes) {
  const auto bytes = read_file(path, max_bytes);
  return bytes ? whole_text(path, decode_text(as_text(*bytes))) : bytes.error();
}

}  // namespace skulk
