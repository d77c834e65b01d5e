// An actor's variables, and how each type lies in the words at the start of its block of memory.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>

#include <string_view>
#include "runtime/base/vec.hpp"
#include "runtime/state/texts.hpp"
#include "skulk/types.hpp"

namespace skulk::brain {

struct Variable {
  std::string name;
  ValueType type = ValueType::number;
  std::uint32_t offset = 0;
  std::uint32_t capacity = 0;  ///< Of a list of points.

  std::uint32_t words() const { return words_for(type, capacity); }
  /// 0 for a type that does not exist, as in a damaged pack.
  static std::uint32_t words_for(ValueType type, std::uint32_t capacity) {
    switch (type) {
      case ValueType::number:
      case ValueType::boolean:
      case ValueType::text: return 1;
      case ValueType::point: return 4;
      case ValueType::points: return 1 + 3 * capacity;
      case ValueType::actor: return 2;
    }
    return 0;
  }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, type);
    archive.field(3, offset);
    archive.field(4, capacity);
  }
};

/// Null if there is none.
inline const Variable* find_variable(std::span<const Variable> variables, std::string_view name) {
  const auto found =
      std::find_if(variables.begin(), variables.end(), [name](const Variable& each) { return each.name == name; });
  return found != variables.end() ? &*found : nullptr;
}

/// The words that a kind's variables take together.
inline std::uint32_t blackboard_words(std::span<const Variable> variables) {
  return variables.empty() ? 0 : variables.back().offset + variables.back().words();
}

/// A view of one actor's variables. Each is named by its `Variable::offset`. A boolean is the number 0 or 1.
template <class Word>
class BasicBlackboard {
 public:
  explicit BasicBlackboard(Word* words) : words_(words) {}

  float number(std::uint32_t offset) const { return std::bit_cast<float>(words_[offset]); }
  void set_number(std::uint32_t offset, float value) const { words_[offset] = std::bit_cast<std::uint32_t>(value); }
  /// Infinity less infinity is zero, as in an expression.
  void add_number(std::uint32_t offset, float amount) const {
    const float sum = number(offset) + amount;
    set_number(offset, std::isnan(sum) ? 0 : sum);
  }

  TextId text(std::uint32_t offset) const { return words_[offset]; }
  void set_text(std::uint32_t offset, TextId value) const { words_[offset] = value; }

  ActorId actor(std::uint32_t offset) const { return {words_[offset], words_[offset + 1]}; }
  void set_actor(std::uint32_t offset, ActorId value) const {
    words_[offset] = value.index;
    words_[offset + 1] = value.generation;
  }

  // A point is three coordinates, and whether it is set.
  Point point(std::uint32_t offset) const { return {number(offset), number(offset + 1), number(offset + 2)}; }
  bool has_point(std::uint32_t offset) const { return words_[offset + 3] != 0; }
  void set_point(std::uint32_t offset, Point value, bool is_set = true) const {
    set_coordinates(offset, value);
    words_[offset + 3] = is_set ? 1 : 0;
  }

  // A list is its size, and then three coordinates for each point that it has room for.
  std::uint32_t list_size(std::uint32_t offset, std::uint32_t capacity) const {
    return std::min(words_[offset], capacity);
  }
  void set_list_size(std::uint32_t offset, std::uint32_t size) const { words_[offset] = size; }
  Point list_item(std::uint32_t offset, std::uint32_t index) const { return point(offset + 1 + 3 * index); }
  void set_list_item(std::uint32_t offset, std::uint32_t index, Point value) const {
    set_coordinates(offset + 1 + 3 * index, value);
  }

 private:
  void set_coordinates(std::uint32_t offset, Point value) const {
    set_number(offset, value.x);
    set_number(offset + 1, value.y);
    set_number(offset + 2, value.h);
  }

  Word* words_;
};
using Blackboard = BasicBlackboard<std::uint32_t>;
using ReadOnlyBlackboard = BasicBlackboard<const std::uint32_t>;

}  // namespace skulk::brain
