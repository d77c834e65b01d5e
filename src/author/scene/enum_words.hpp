// Checks at compile time that a key's keywords and an enum agree.
#pragma once

#include <algorithm>
#include <string_view>

namespace skulk::scene {

/// Whether `words`, split by spaces, is `word_of` each value of the enum in order, so that a word's index is its value.
/// `word_of` must be empty for a number that is no value.
template <class Enum>
constexpr bool lists_every_value(std::string_view words) {
  int index = 0;
  for (; !words.empty(); ++index) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (word != word_of(static_cast<Enum>(index))) return false;
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  return word_of(static_cast<Enum>(index)).empty();
}

}  // namespace skulk::scene
