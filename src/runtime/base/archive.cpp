#include "runtime/base/archive.hpp"

#include <algorithm>

namespace skulk {

void append_varint(Bytes& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<std::uint8_t>(value | 0x80));
  bytes.push_back(static_cast<std::uint8_t>(value));
}

std::optional<std::uint64_t> take_varint(ByteView& bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size() && i < 10; ++i) {
    value |= std::uint64_t{bytes[i] & 0x7fU} << (7 * i);
    if (bytes[i] < 0x80) {
      bytes = bytes.subspan(i + 1);
      return value;
    }
  }
  return std::nullopt;
}

void ArchiveWriter::raw(const void* data, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(data);
  bytes_.insert(bytes_.end(), first, first + size);
}

void ArchiveWriter::prefix_length(std::size_t start) {
  const std::size_t end = bytes_.size();
  append_varint(bytes_, end - start);
  std::rotate(bytes_.data() + start, bytes_.data() + end, bytes_.data() + bytes_.size());
}

bool ArchiveReader::holds_nan(ByteView floats) {
  for (std::size_t at = 0; at < floats.size(); at += sizeof(float)) {
    float value = 0;
    std::memcpy(&value, floats.data() + at, sizeof value);
    if (std::isnan(value)) return true;
  }
  return false;
}

bool ArchiveReader::expect(bool holds) {
  failed_ = failed_ || !holds;
  return !failed_;
}

bool ArchiveReader::spend(std::size_t size) {
  if (!expect(size <= allowance_)) return false;
  allowance_ -= size;
  return true;
}

std::optional<ByteView> ArchiveReader::take_item(ByteView& bytes) {
  const auto size = take_varint(bytes);
  if (!expect(size && *size <= bytes.size())) return std::nullopt;
  const ByteView item = bytes.first(static_cast<std::size_t>(*size));
  bytes = bytes.subspan(item.size());
  return item;
}

std::optional<ByteView> ArchiveReader::find(std::uint32_t tag) {
  ByteView rest = record_;
  while (!rest.empty()) {
    const auto found = take_varint(rest);
    if (!expect(found.has_value())) break;
    const auto item = take_item(rest);
    if (!item || *found == tag) return item;
  }
  return std::nullopt;
}

}  // namespace skulk
