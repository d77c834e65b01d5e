// Bytes to text. A file is UTF-8 unless its format lets it state another encoding; none is ever guessed.
#pragma once

#include <bit>
#include <string>
#include <string_view>

#include "runtime/base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk {

struct Encoding {
  enum class Form : std::uint8_t { utf8, latin1, utf16, utf32 };

  Form form = Form::utf8;
  std::endian order = std::endian::little;
};

struct Decoded {
  std::string text;        ///< With a fault, the part before it.
  std::string_view fault;  ///< Empty if there is none.
};

inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

/// With `\n` line ends, and without a UTF-8 byte order mark or padding. All other bytes stay, UTF-8 or not.
std::string tidy_text(std::string_view bytes);

/// Converts to UTF-8, and then does as `tidy_text`.
Decoded decode_text(std::string_view bytes, Encoding encoding = {});

/// An error's message starts with `PATH:LINE`.
Result<std::string> whole_text(const std::string& path, Decoded decoded);

/// Reads a UTF-8 file. An error's message names it.
Result<std::string> read_text(const std::string& path, std::size_t max_bytes);

}  // namespace skulk
