#include <algorithm>
#include <array>

#include "base/file.hpp"
#include "level/encoding.hpp"

namespace skulk::level {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xff80U >> followers) | (code >> (6 * followers)));
  for (int i = followers - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
}

bool is_utf8(ByteView bytes) {
  for (std::size_t i = 0; i < bytes.size();) {
    const std::uint8_t lead = bytes[i++];
    if (lead < 0x80) continue;
    if (lead < 0xc2 || lead > 0xf4) return false;
    const int followers = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    std::uint32_t code = lead & (0x3fU >> followers);
    for (int k = 0; k < followers; ++k, ++i) {
      if (i == bytes.size() || (bytes[i] & 0xc0) != 0x80) return false;
      code = code << 6 | (bytes[i] & 0x3fU);
    }
    constexpr std::array<std::uint32_t, 4> least{0, 0x80, 0x800, 0x10000};
    if (code < least[followers] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return false;
  }
  return true;
}

std::string from_windows_1252(ByteView bytes) {
  // The only bytes whose meaning differs from Latin-1.
  constexpr std::array<std::uint16_t, 32> from_0x80{0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                                    0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                                    0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                                    0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
  std::string text;
  for (const std::uint8_t byte : bytes) append_utf8(text, byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
  return text;
}

Result<std::string> from_utf16(ByteView bytes, bool big_endian) {
  const Error damaged{ErrorCode::bad_data, "the text looks like UTF-16 but is damaged; save it as UTF-8"};
  if (bytes.size() % 2 != 0) return damaged;
  const auto unit = [&](std::size_t at) -> std::uint32_t {
    return big_endian ? bytes[at] << 8 | bytes[at + 1] : bytes[at + 1] << 8 | bytes[at];
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    std::uint32_t code = unit(at);
    if (code >= 0xd800 && code < 0xe000) {
      at += 2;
      if (code >= 0xdc00 || at == bytes.size() || (unit(at) & 0xfc00) != 0xdc00) return damaged;
      code = 0x10000 + ((code - 0xd800) << 10) + (unit(at) - 0xdc00);
    }
    append_utf8(text, code);
  }
  return text;
}

Result<std::string> to_utf8(ByteView bytes) {
  if (bytes.size() >= 2) {
    if (bytes[0] == 0xff && bytes[1] == 0xfe) return from_utf16(bytes, false);
    if (bytes[0] == 0xfe && bytes[1] == 0xff) return from_utf16(bytes, true);
    // Without a mark, UTF-16 shows by the zero half of its ASCII characters.
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < 2 * units; ++i) zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 4 > units) return from_utf16(bytes, zeros[0] > zeros[1]);
  }
  if (bytes.size() >= 3 && bytes[0] == 0xef && bytes[1] == 0xbb && bytes[2] == 0xbf) bytes = bytes.subspan(3);
  if (!is_utf8(bytes)) return from_windows_1252(bytes);
  return std::string(bytes.begin(), bytes.end());
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

Result<std::string> decode_text(ByteView bytes) {
  auto text = to_utf8(bytes);
  if (!text) return text;
  if (text->starts_with("\xef\xbb\xbf")) text->erase(0, 3);
  // Some tools end a file with zeros, or with the end-of-file character of DOS.
  while (!text->empty() && (text->back() == '\0' || text->back() == '\x1a')) text->pop_back();
  if (text->find('\0') != std::string::npos) return Error{ErrorCode::bad_data, "this is binary data, not text"};
  unify_line_ends(*text);
  return text;
}

Result<std::string> read_text(const std::string& path, std::size_t max_bytes) {
  const auto bytes = read_file(path, max_bytes);
  if (!bytes) return bytes.error();
  auto text = decode_text(*bytes);
  if (!text) return Error{text.error().code, path + ": " + text.error().message};
  return text;
}

}  // namespace skulk::level
