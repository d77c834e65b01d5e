#include "author/scene/yaml/extent.hpp"

#include <algorithm>

#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/scene/limits.hpp"

namespace skulk::scene {
namespace {

constexpr std::string_view white_space = " \t\n";

bool is_one_of(std::string_view bytes, char byte) { return bytes.find(byte) != std::string_view::npos; }

/// Where a value starts, after its anchor and its tag.
std::size_t skip_properties(std::string_view source) {
  std::size_t at = 0;
  while (at < source.size() && is_one_of("&!", source[at]))
    at = source.find_first_not_of(white_space, source.find_first_of(white_space, at));
  return std::min(at, source.size());
}

/// Of the escape that starts `text`. JSON writes some characters as a pair of escapes.
std::size_t escape_size(std::string_view text) {
  if (text.starts_with("\\x")) return 4;
  if (text.starts_with("\\U")) return 10;
  if (!text.starts_with("\\u")) return 2;
  return text.size() >= 12 && is_one_of("dD", text[2]) && is_one_of("89abAB", text[3]) ? 12 : 6;
}

/// Steps through a scalar's source, one character of its value at a time. White space is skipped in both, as YAML folds
/// lines and removes indentation.
class ScalarCursor {
 public:
  explicit ScalarCursor(std::string_view source) : source_(source), at_(skip_properties(source)) {
    if (is_one_of("|>", peek())) {
      at_ = std::min(source.find('\n', at_), source.size());
    } else if (is_one_of("'\"", peek())) {
      quote_ = source[at_++];
    }
  }

  std::size_t offset() const { return at_; }

  std::optional<Extent> take(std::string_view character) {
    skip_white_space();
    const std::string_view rest = source_.substr(at_);
    const bool is_escape = quote_ == '"' && rest.starts_with('\\');
    if (!is_escape && !rest.starts_with(character)) return std::nullopt;
    const std::size_t start = at_;
    advance(is_escape ? escape_size(rest) : quote_ == '\'' && character == "'" ? 2 : character.size());
    return Extent{start, at_};
  }

  void take_closing_quote() {
    if (quote_ == 0) return;
    skip_white_space();
    if (peek() == quote_) advance(1);
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }
  void advance(std::size_t size) { at_ = std::min(at_ + size, source_.size()); }

  void skip_white_space() {
    while (is_one_of(white_space, peek()) || (quote_ == '"' && peek() == '\\' && is_one_of("nt \t\n", peek(1))))
      advance(peek() == '\\' ? 2 : 1);
  }

  std::string_view source_;
  std::size_t at_;
  char quote_ = 0;
};

/// Moves the cursor to the end of `part`. A part that holds only white space is an empty extent.
std::optional<Extent> take_part(ScalarCursor& cursor, std::string_view value, Extent part) {
  std::optional<std::size_t> start;
  for (std::string_view rest = value.substr(0, part.end); !rest.empty();) {
    const auto index = static_cast<std::size_t>(rest.data() - value.data());
    const std::string_view character = take_character(rest).bytes;
    if (is_one_of(white_space, character[0])) continue;
    const std::optional<Extent> taken = cursor.take(character);
    if (!taken) return std::nullopt;
    if (!start && index >= part.start) start = taken->start;
  }
  return Extent{start.value_or(cursor.offset()), cursor.offset()};
}

/// 1 if the closing bracket is missing, or far away.
std::size_t bracketed_size(std::string_view source) {
  std::size_t depth = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(source.size(), limit::expression_bytes); ++i) {
    if (is_one_of("[{", source[i])) ++depth;
    if (is_one_of("]}", source[i]) && --depth == 0) return i + 1;
  }
  return 1;
}

}  // namespace

std::optional<Extent> extent_in_scalar(std::string_view source, std::string_view value, Extent part) {
  while (part.end < value.size() && !starts_character(value[part.end])) ++part.end;
  ScalarCursor cursor(source);
  return take_part(cursor, value, part);
}

std::size_t scalar_size(std::string_view source, std::string_view value) {
  ScalarCursor cursor(source);
  if (!take_part(cursor, value, {0, value.size()})) return 0;
  cursor.take_closing_quote();
  return cursor.offset();
}

std::optional<Extent> extent_of_name(std::string_view source, std::string_view name) {
  const std::size_t start = skip_properties(source);
  if (const std::size_t at = source.find(name, start); at != std::string_view::npos)
    return Extent{at, at + name.size()};
  // It has an escape or a line break. A part of an expression may have an escape without the quotes around it.
  if (const std::optional<Extent> extent = extent_in_scalar(source, name, {0, name.size()})) return extent;
  const bool is_escaped_word =
      source.find('\\') != std::string_view::npos && source.find_first_of("'\"") == source.npos;
  return is_escaped_word ? std::optional(Extent{0, source.size()}) : std::nullopt;
}

std::size_t token_size(std::string_view source) {
  source = source.substr(0, limit::expression_bytes);
  if (source.empty() || source[0] == '\n') return 0;
  if (is_one_of("[{", source[0])) return bracketed_size(source);
  if (source.starts_with("- ")) return trimmed(take_line(source)).size();
  return std::clamp<std::size_t>(source.find_first_of(" \t\n,:()[]{}"), 1, source.size());
}

}  // namespace skulk::scene
