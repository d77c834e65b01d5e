// Writes JSON quickly, with short numbers and in any locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "skulk/types.hpp"

namespace skulk::tools {

/// Appends `value` rounded to at most `decimals` places (0 to 9), without trailing zeros or an exponent.
void append_number(std::string& text, double value, int decimals);
std::string short_number(double value, int decimals = 2);

/// Puts the commas in: `json.begin_object().key("ticks").whole(60).end_object().end_line()`.
class Json {
 public:
  Json& begin_object() { return open('{'); }
  Json& end_object() { return close('}'); }
  Json& begin_array() { return open('['); }
  Json& end_array() { return close(']'); }
  Json& key(std::string_view name);

  /// Bytes that are no UTF-8 become U+FFFD.
  Json& text(std::string_view value);
  Json& text_or_null(std::string_view value) { return value.empty() ? null() : text(value); }
  /// Null for NaN and infinity, which JSON lacks.
  Json& number(double value, int decimals = 4);
  Json& whole(std::uint64_t value);
  Json& boolean(bool value) { return raw(value ? "true" : "false"); }
  Json& null() { return raw("null"); }
  /// `[x, y]` or `[x, y, z]`.
  Json& point(Vec3 value, bool is_3d);
  /// A value that already is JSON.
  Json& raw(std::string_view value);
  /// Ends one document of JSON Lines.
  Json& end_line();

  const std::string& str() const { return text_; }
  std::string take() && { return std::move(text_); }
  void clear() { text_.clear(); }

 private:
  void separate();
  Json& open(char bracket);
  Json& close(char bracket);

  std::string text_;
  bool needs_comma_ = false;
};

}  // namespace skulk::tools
