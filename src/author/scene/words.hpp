// Lists of names, to look in and to put in messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skulk::scene {

using Words = std::vector<std::string_view>;

/// The size of `words` if `word` is not among them.
std::size_t index_among(const Words& words, std::string_view word);
inline bool is_among(const Words& words, std::string_view word) { return index_among(words, word) < words.size(); }
/// The candidate that `name` is most likely a typo of; empty if none is similar.
std::string_view nearest_name(std::string_view name, const Words& candidates);
/// "a, b or c".
std::string listed(const Words& words, std::string_view last = "or");
Words split_words(std::string_view text);

template <class Map>
Words keys_of(const Map& map) {
  Words words;
  for (const auto& entry : map) words.emplace_back(entry.first);
  return words;
}

template <class List>
Words names_of(const List& list) {
  Words words;
  for (const auto& item : list) words.emplace_back(item.name);
  return words;
}

}  // namespace skulk::scene
