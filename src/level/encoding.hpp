// Text files as people save them.
#pragma once

#include <string>

#include "base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

/// UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16 (with or without a mark) or Windows-1252, with
/// any line ends. Refuses binary data, with a message that names no file.
Result<std::string> decode_text(ByteView bytes);

/// Reads and decodes a file. An error's message names it.
Result<std::string> read_text(const std::string& path, std::size_t max_bytes);

}  // namespace skulk::level
