#include "tools/common/json.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "author/files/utf8.hpp"

namespace skulk::tools {
namespace {

void append_whole(std::string& text, std::uint64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

bool needs_no_escape(std::string_view text) {
  for (const char letter : text) {
    if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') return false;
  }
  return true;
}

void append_escaped(std::string& text, std::string_view value) {
  while (!value.empty()) {
    const Character next = take_character(value);
    if (next.code == '\n') {
      text += "\\n";
    } else if (next.code < ' ') {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(next.code));
    } else {
      if (next.code == '"' || next.code == '\\') text += '\\';
      text += next.bytes;
    }
  }
}

}  // namespace

void append_number(std::string& text, double value, int decimals) {
  std::uint64_t unit = 1;
  for (int i = 0; i < decimals; ++i) unit *= 10;
  const double scaled = std::fabs(value) * static_cast<double>(unit) + 0.5;
  if (!(scaled < 1e18)) {
    text += fmt::format("{:.0f}", value);
    return;
  }
  auto digits = static_cast<std::uint64_t>(scaled);
  const bool is_negative = value < 0 && digits != 0;
  for (; decimals > 0 && digits % 10 == 0; --decimals) digits /= 10;
  // Filled from the end. Dividing by a constant is several times faster than dividing by `unit`.
  std::array<char, 24> letters{};
  std::size_t first = letters.size();
  for (int written = 0; digits != 0 || written <= decimals; ++written, digits /= 10) {
    if (written == decimals && decimals > 0) letters[--first] = '.';
    letters[--first] = static_cast<char>('0' + digits % 10);
  }
  if (is_negative) letters[--first] = '-';
  text.append(letters.data() + first, letters.size() - first);
}

std::string short_number(double value, int decimals) {
  std::string text;
  append_number(text, value, decimals);
  return text;
}

void Json::separate() {
  if (needs_comma_) text_ += ',';
  needs_comma_ = true;
}

Json& Json::open(char bracket) {
  separate();
  text_ += bracket;
  needs_comma_ = false;
  return *this;
}

Json& Json::close(char bracket) {
  text_ += bracket;
  needs_comma_ = true;
  return *this;
}

Json& Json::key(std::string_view name) {
  text(name);
  text_ += ':';
  needs_comma_ = false;
  return *this;
}

Json& Json::text(std::string_view value) {
  separate();
  text_ += '"';
  if (needs_no_escape(value)) {
    text_ += value;
  } else {
    append_escaped(text_, value);
  }
  text_ += '"';
  return *this;
}

Json& Json::number(double value, int decimals) {
  if (!std::isfinite(value)) return null();
  separate();
  append_number(text_, value, decimals);
  return *this;
}

Json& Json::whole(std::uint64_t value) {
  separate();
  append_whole(text_, value);
  return *this;
}

Json& Json::point(Vec3 value, bool is_3d) {
  begin_array().number(value.x).number(value.y);
  if (is_3d) number(value.z);
  return end_array();
}

Json& Json::raw(std::string_view value) {
  separate();
  text_ += value;
  return *this;
}

Json& Json::end_line() {
  text_ += '\n';
  needs_comma_ = false;
  return *this;
}

}  // namespace skulk::tools
