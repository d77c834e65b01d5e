// Tells what an earlier bake has already made: each part has a key, which is a hash of all that it follows from.
#pragma once

#include <iterator>
#include <type_traits>
#include <vector>

#include "author/level/bake.hpp"
#include "runtime/base/hash.hpp"

namespace skulk::level {

/// Values count by their bytes, so their types must have no padding.
class KeyMaker {
 public:
  template <class Value>
  KeyMaker& add(const Value& value) {
    return add_all(std::span(&value, 1));
  }
  template <class List>
  KeyMaker& add_all(const List& list) {
    using Value = std::remove_cvref_t<decltype(*std::data(list))>;
    static_assert(std::is_trivially_copyable_v<Value>);
    key_ = hash_bytes(std::data(list), std::size(list) * sizeof(Value), key_);
    return *this;
  }
  BakeKey key() const { return key_; }

 private:
  BakeKey key_ = 0;
};

class BakeKeys {
 public:
  BakeKeys(const Geometry& geometry, const BakeOptions& options);

  BakeKey floor(BodySize body) const;
  BakeKey mesh(BodySize body) const;
  BakeKey occluders() const { return occluders_; }
  BakeKey whole() const { return whole_; }

 private:
  BakeKey floors_ = 0;
  BakeKey features_ = 0;
  BakeKey occluders_ = 0;
  BakeKey whole_ = 0;
  std::vector<bool> flyers_;  // For each way: whether it has a floor of its own.
};

/// Null if none of them has it.
std::shared_ptr<const nav::MeshData> find_floor(std::span<const EarlierBake> earlier, BakeKey key);

}  // namespace skulk::level
