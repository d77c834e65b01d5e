// Words and numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skulk {

/// A finite decimal number with a point, in any locale. Spaces may surround it, and nothing else.
std::optional<double> parse_number(std::string_view text);

/// Says why `parse_number` refused `text`, such as a decimal comma, and what to write instead.
std::string why_not_a_number(std::string_view text);

/// Lowers the letters of ASCII and Latin-1 in UTF-8 text.
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Removes the first line from `text` and returns it without its `\n`.
std::string_view take_line(std::string_view& text);

/// Removes the first word, and the spaces before it, from `text`. Empty at the end.
std::string_view take_word(std::string_view& text);

/// A user's text in single quotes for a message: shortened, and without control characters.
std::string in_quotes(std::string_view text);

}  // namespace skulk
