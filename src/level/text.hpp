// Text files, numbers and paths as people save and type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

/// UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16 (with or without a mark) or Windows-1252, with
/// any line ends. Refuses binary data, with a message that names no file.
Result<std::string> decode_text(ByteView bytes);

/// Reads and decodes a file. An error's message names it.
Result<std::string> read_text(const std::string& path, std::size_t max_bytes);

/// A finite decimal number with a point, in any locale. Spaces may surround it, and nothing else.
std::optional<double> parse_number(std::string_view text);

/// Says why `parse_number` refused `text`, such as a decimal comma, and what to write instead.
std::string why_not_a_number(std::string_view text);

/// The path of a file that `beside_file` names. Backslashes count as slashes, and where no such file exists, one whose
/// name differs only in letter case is taken, as it would be on Windows and macOS.
std::string resolve_path(const std::string& beside_file, std::string_view relative);

/// `resolve_path` without a look at the disk.
std::string join_path(const std::string& beside_file, std::string_view relative);

/// The name of the folder that holds `file`, even where its path does not say.
std::string folder_name_of(const std::string& file);

/// Whether `path` exists and is a folder, a pipe, a device or the like.
bool is_special_file(const std::string& path);

/// In lower case, with its dot; empty if there is none.
std::string extension_of(std::string_view path);

/// Lowers the letters of ASCII and Latin-1 in UTF-8 text.
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Removes the first line from `text` and returns it without its `\n`.
std::string_view take_line(std::string_view& text);

/// Removes the first word, and the spaces before it, from `text`. Empty at the end.
std::string_view take_word(std::string_view& text);

/// A user's text in single quotes for a message: shortened, and without control characters.
std::string in_quotes(std::string_view text);

}  // namespace skulk::level
