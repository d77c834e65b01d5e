#include "runtime/base/column_codec.hpp"

#include <algorithm>

namespace skulk {
namespace {

// Each row is replaced by its difference (exclusive or) from the one before. Every 64 bytes of that become a byte whose
// bits mark the groups of 8 that are not all zero; each such group, a byte that marks its non-zero bytes, then those.
constexpr std::size_t group_size = 8;
constexpr std::size_t block_size = 64;

void encode_block(const std::uint8_t* block, Bytes& packed) {
  std::uint8_t out[1 + block_size + block_size / group_size] = {};
  std::size_t size = 1;
  for (std::size_t group = 0; group < block_size / group_size; ++group) {
    const std::uint8_t* bytes = block + group * group_size;
    std::uint64_t all = 0;
    std::memcpy(&all, bytes, sizeof all);
    if (all == 0) continue;
    out[0] |= static_cast<std::uint8_t>(1U << group);
    const std::size_t head = size++;
    unsigned marks = 0;
    for (std::size_t i = 0; i < group_size; ++i) {
      const unsigned kept = bytes[i] != 0 ? 1 : 0;
      out[size] = bytes[i];
      size += kept;
      marks |= kept << i;
    }
    out[head] = static_cast<std::uint8_t>(marks);
  }
  packed.insert(packed.end(), out, out + size);
}

bool decode_block(ByteView packed, std::size_t& at, std::uint8_t* block) {
  if (at == packed.size()) return false;
  const unsigned groups = packed[at++];
  for (std::size_t group = 0; group < block_size / group_size; ++group) {
    if ((groups >> group & 1) == 0) continue;
    if (at == packed.size()) return false;
    const unsigned marks = packed[at++];
    if (static_cast<std::size_t>(std::popcount(marks)) > packed.size() - at) return false;
    for (std::size_t i = 0; i < group_size; ++i) {
      if ((marks >> i & 1) != 0) block[group * group_size + i] = packed[at++];
    }
  }
  return true;
}

std::size_t padded_size(const Column& column) {
  return (column.rows * column.width + block_size - 1) / block_size * block_size;
}

}  // namespace

Bytes encode_column(const Column& column) {
  Bytes changes(padded_size(column));
  std::uint8_t* change = changes.data();
  for (std::size_t row = 0; row < column.rows; ++row) {
    const std::uint8_t* value = column.first + row * column.stride;
    if (row == 0) {
      change = std::copy_n(value, column.width, change);
      continue;
    }
    const std::uint8_t* before = value - column.stride;
    for (std::size_t i = 0; i < column.width; ++i) *change++ = value[i] ^ before[i];
  }
  Bytes packed;
  for (std::size_t at = 0; at < changes.size(); at += block_size) encode_block(changes.data() + at, packed);
  return packed;
}

bool decode_column(ByteView packed, const Column& column) {
  Bytes changes(padded_size(column));
  std::size_t at = 0;
  for (std::size_t done = 0; done < changes.size(); done += block_size) {
    if (!decode_block(packed, at, changes.data() + done)) return false;
  }
  for (std::size_t i = column.width; i < column.rows * column.width; ++i) changes[i] ^= changes[i - column.width];
  for (std::size_t row = 0; row < column.rows; ++row) {
    std::memcpy(column.first + row * column.stride, changes.data() + row * column.width, column.width);
  }
  return at == packed.size();
}

}  // namespace skulk
