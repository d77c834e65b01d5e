// A small, fast compression for columns of state, where most rows are like the row before. docs/formats.md has the
// bytes.
#pragma once

#include "runtime/base/archive.hpp"

namespace skulk {

/// One field of every row of a table.
struct Column {
  std::uint8_t* first = nullptr;
  std::size_t rows = 0;
  std::size_t width = 0;
  std::size_t stride = 0;
};

/// No byte of the result stands for more bytes than this.
inline constexpr std::uint64_t max_compression_ratio = 64;

Bytes encode_column(const Column& column);

/// False unless `packed` fills the column exactly.
[[nodiscard]] bool decode_column(ByteView packed, const Column& column);

}  // namespace skulk
