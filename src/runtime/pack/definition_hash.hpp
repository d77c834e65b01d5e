// Hashes a scene, or parts of one, by what they mean: where they stand in their files does not count.
#pragma once

#include "runtime/base/archive.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/brain/definition.hpp"

namespace skulk {

/// An archive for `describe`, like those of runtime/base/archive.hpp.
class DefinitionHash {
 public:
  template <class... Parts>
  static std::uint64_t of(const Parts&... parts) {
    DefinitionHash hash;
    std::uint32_t tag = 0;
    (hash.field(++tag, parts), ...);
    return hash.value_;
  }

  void field(std::uint32_t /*tag*/, const brain::Source& /*source*/) {}
  template <class T>
  void field(std::uint32_t tag, const std::optional<T>& value) {
    if (value) field(tag, *value);
  }
  template <class T>
  void field(std::uint32_t tag, const std::vector<T>& values) {
    for (const T& value : values) field(tag, value);
  }
  template <class T>
  void field(std::uint32_t tag, const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      value_ = hash_bytes(value.data(), value.size(), value_ + tag);
    } else if constexpr (stored_raw<T> || std::is_same_v<T, bool>) {
      value_ = hash_bytes(&value, sizeof value, value_ + tag);
    } else {
      DefinitionHash record;
      const_cast<T&>(value).describe(record);
      field(tag, record.value_);
    }
  }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace skulk
