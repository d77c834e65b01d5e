// Tagged records as bytes. A type takes part through one member template that names each field by a permanent tag:
//
//   template <class Archive> void describe(Archive& archive) { archive.field(1, name); archive.field(2, points); }
//
// A reader skips tags that it does not know and leaves missing fields at their defaults, so fields can be added and
// retired. A tag is never reused. docs/formats.md describes the bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk {

static_assert(std::endian::native == std::endian::little, "skulk's formats are written straight from memory");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Types whose layout never changes, stored as they lie in memory.
template <class T>
inline constexpr bool stored_raw = (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> ||
                                   std::is_same_v<T, Vec2> || std::is_same_v<T, Point>;

void append_varint(Bytes& bytes, std::uint64_t value);
/// Takes a number off the front of `bytes`; nothing if it is cut off.
std::optional<std::uint64_t> take_varint(ByteView& bytes);

class ArchiveWriter {
 public:
  explicit ArchiveWriter(Bytes& bytes) : bytes_(bytes) {}

  template <class T>
  void field(std::uint32_t tag, const T& value) {
    append_varint(bytes_, tag);
    item(value);
  }
  template <class T>
  void field(std::uint32_t tag, const std::optional<T>& value) {
    if (value) field(tag, *value);
  }
  template <class T, class Heap>
  void field(std::uint32_t tag, const std::vector<T, Heap>& values) {
    if (values.empty()) return;
    append_varint(bytes_, tag);
    item(values);
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      bytes_.push_back(value ? 1 : 0);
    } else if constexpr (stored_raw<T>) {
      raw(&value, sizeof value);
    } else {
      // One `describe` serves both directions, so it cannot be const; nothing is changed through it here.
      const_cast<T&>(value).describe(*this);
    }
  }
  void write(const std::string& text) { raw(text.data(), text.size()); }
  template <class T, class Heap>
  void write(const std::vector<T, Heap>& values) {
    if constexpr (stored_raw<T>) {
      raw(values.data(), values.size() * sizeof(T));
    } else {
      for (const T& value : values) item(value);
    }
  }

 private:
  template <class T>
  void item(const T& value) {
    const std::size_t start = bytes_.size();
    write(value);
    prefix_length(start);
  }
  void raw(const void* data, std::size_t size);
  void prefix_length(std::size_t start);

  Bytes& bytes_;
};

/// Distrusts its bytes: damage, deep nesting, NaN and records that would fill memory all make it fail.
class ArchiveReader {
 public:
  explicit ArchiveReader(std::size_t total_size)
      : allowance_((std::uint64_t{1} << 24) + std::uint64_t{64} * total_size) {}

  bool failed() const { return failed_; }

  template <class T>
  void field(std::uint32_t tag, T& value) {
    if (const auto bytes = find(tag)) read(*bytes, value);
  }

  template <class T>
  void read(ByteView bytes, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      if (expect(bytes.size() == 1)) value = bytes[0] != 0;
    } else if constexpr (stored_raw<T>) {
      if (!expect(bytes.size() == sizeof value)) return;
      std::memcpy(&value, bytes.data(), sizeof value);
      refuse_nan<T>(bytes);
    } else if (expect(depth_ < max_depth)) {
      const ByteView outer = record_;
      record_ = bytes;
      ++depth_;
      value.describe(*this);
      --depth_;
      record_ = outer;
    }
  }
  static void read(ByteView bytes, std::string& text) { text.assign(bytes.begin(), bytes.end()); }
  template <class T>
  void read(ByteView bytes, std::optional<T>& value) {
    read(bytes, value.emplace());
  }
  template <class T, class Heap>
  void read(ByteView bytes, std::vector<T, Heap>& values) {
    values.clear();
    if constexpr (stored_raw<T>) {
      if (!expect(bytes.size() % sizeof(T) == 0) || bytes.empty()) return;
      values.resize(bytes.size() / sizeof(T));
      std::memcpy(values.data(), bytes.data(), bytes.size());
      refuse_nan<T>(bytes);
    } else {
      while (!bytes.empty() && spend(sizeof(T))) {
        if (const auto item = take_item(bytes)) read(*item, values.emplace_back());
      }
    }
  }

 private:
  static constexpr int max_depth = 400;

  template <class T>
  void refuse_nan(ByteView bytes) {
    if constexpr (std::is_same_v<T, float> || std::is_class_v<T>) expect(!holds_nan(bytes));
  }
  static bool holds_nan(ByteView floats);
  bool expect(bool holds);
  bool spend(std::size_t size);
  std::optional<ByteView> take_item(ByteView& bytes);
  std::optional<ByteView> find(std::uint32_t tag);

  ByteView record_;
  std::uint64_t allowance_;
  int depth_ = 0;
  bool failed_ = false;
};

template <class T>
Bytes to_bytes(const T& value) {
  Bytes bytes;
  ArchiveWriter(bytes).write(value);
  return bytes;
}

/// False if the bytes are damaged. A value that was read still needs its own checks: indices, ranges, enumerators.
template <class T>
[[nodiscard]] bool from_bytes(ByteView bytes, T& value) {
  ArchiveReader reader(bytes.size());
  reader.read(bytes, value);
  return !reader.failed();
}

}  // namespace skulk
