// Decodes the base64 and compressed data in level files. Errors are reported at `where`.
#pragma once

#include <string_view>

#include "author/level/markup/document.hpp"
#include "runtime/base/archive.hpp"

namespace skulk::level {

/// Ignores white space.
Bytes from_base64(std::string_view text, Item where);

/// `method` is `zlib`, `gzip` or `zstd`. Never makes more than `size` bytes, and refuses any other number.
Bytes decompress(ByteView packed, std::string_view method, std::size_t size, Item where);

inline std::uint32_t little_endian(const std::uint8_t* bytes, std::size_t size = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) value |= std::uint32_t{bytes[i]} << (8 * i);
  return value;
}

}  // namespace skulk::level
