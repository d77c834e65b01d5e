#include "author/scene/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "author/files/text.hpp"

namespace skulk::scene {
namespace {

/// Letters to add, drop, change or swap with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::size_t index_among(const Words& words, std::string_view word) {
  return static_cast<std::size_t>(std::find(words.begin(), words.end(), word) - words.begin());
}

std::string_view nearest_name(std::string_view name, const Words& candidates) {
  constexpr std::size_t longest = 48;
  constexpr std::size_t most_candidates = 1000;
  if (name.size() > longest) return {};
  const std::string wanted = lower_case(name);
  std::string_view best;
  std::size_t least = std::clamp<std::size_t>((name.size() + 1) / 3, 1, 3) + 1;
  for (std::size_t i = 0; i < candidates.size() && i < most_candidates; ++i) {
    const std::string_view candidate = candidates[i];
    if (candidate == name || candidate.size() >= name.size() + least || name.size() >= candidate.size() + least)
      continue;
    const std::size_t distance = edit_distance(wanted, lower_case(candidate));
    if (distance < least && distance < candidate.size()) {
      least = distance;
      best = candidate;
    }
  }
  return best;
}

std::string listed(const Words& words, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? fmt::format(" {} ", last) : ", ";
    text += words[i];
  }
  return text;
}

Words split_words(std::string_view text) {
  Words words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

}  // namespace skulk::scene
