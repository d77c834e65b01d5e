// One key of a part of a kind, such as `body`. Its default, its place in a pack, the checks of scenes and of packs, the
// schema and the reference all follow from this row.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "runtime/base/decimal.hpp"
#include "runtime/base/vec.hpp"

namespace skulk {

template <class Part>
struct KindKey {
  std::uint32_t tag = 0;  ///< In packs. It never changes, and is never reused.
  std::string_view name;
  std::variant<float Part::*, std::uint32_t Part::*, bool Part::*, std::string Part::*> member;
  std::string_view help;
  std::string_view unit;
  /// The default, as a user would write it. Without one, the member's own initialiser stands for "not given".
  std::string_view fallback;
  /// For a number, a word that means infinity. For a boolean, the two words that stand for false and true.
  std::string_view keywords;
  float least = 0;
  float most = infinity;
  bool required = false;

  // Before its users, as clang 14 needs.
  template <class T>
  constexpr KindKey with(T KindKey::*field, T value) const {
    KindKey key = *this;
    key.*field = value;
    return key;
  }

  constexpr KindKey in(std::string_view value) const { return with(&KindKey::unit, value); }
  constexpr KindKey otherwise(std::string_view value) const { return with(&KindKey::fallback, value); }
  constexpr KindKey also(std::string_view value) const { return with(&KindKey::keywords, value); }
  constexpr KindKey from(float low, float high = infinity) const {
    return with(&KindKey::least, low).with(&KindKey::most, high);
  }
  constexpr KindKey needed() const { return with(&KindKey::required, true); }

  /// What stands for true in a boolean.
  constexpr std::string_view true_word() const {
    return keywords.empty() ? "true" : keywords.substr(keywords.find(' ') + 1);
  }
};

/// Calls `visit(key, member)` for each row of `Part::keys()`.
template <class Part, class Visit>
void each_key(Part& part, const Visit& visit) {
  static constexpr auto keys = Part::keys();
  static_assert(
      std::adjacent_find(keys.begin(), keys.end(), [](auto a, auto b) { return a.tag >= b.tag; }) == keys.end(),
      "the tags must rise");
  for (const auto& key : keys) std::visit([&](auto member) { visit(key, part.*member); }, key.member);
}

template <class Part>
void set_defaults(Part& part) {
  each_key(part, []<class T>(const KindKey<Part>& key, T& member) {
    if (key.fallback.empty()) return;
    if constexpr (std::is_same_v<T, bool>) {
      member = key.fallback == key.true_word();
    } else if constexpr (std::is_same_v<T, std::string>) {
      member = key.fallback;
    } else {
      member = static_cast<T>(plain_decimal(key.fallback));
    }
  });
}

template <class Archive, class Part>
void describe_keys(Archive& archive, Part& part) {
  each_key(part, [&archive](const KindKey<Part>& key, auto& member) { archive.field(key.tag, member); });
}

}  // namespace skulk
