#include "author/level/flat/usual_names.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "author/files/text.hpp"

namespace skulk::level {
namespace {

constexpr std::string_view collision_words =
    " collision collide collider collidable colliding solid blocked blocking blocker impassable unwalkable obstacle ";
constexpr std::string_view wall_words = " wall ";
constexpr std::string_view gap_words = " gap pit hole chasm ";
constexpr std::string_view low_words = " water lava river lake low half ";
constexpr std::string_view thing_words =
    " barrel barricade barrier bed bench block border boulder boundary boundaries box building bush cabinet chair "
    "chest "
    "cliff column counter crate desk door fence furniture gate hedge hitbox house mountain obstruction physics pillar "
    "prop railing rock scenery shelf shelves statue stone structure stump table tree trunk ";
constexpr std::string_view negations = " no non not ";
constexpr std::string_view filler_words =
    " is has layer group tile object map mask grid int intgrid line shape box boxes area static world type kind class "
    "terrain ge ";

bool is_among(std::string_view words, std::string_view word) {
  if (words.find(" " + std::string(word) + " ") != std::string_view::npos) return true;
  return word.ends_with('s') && words.find(" " + std::string(word.substr(0, word.size() - 1)) + " ") != words.npos;
}

/// Split at digits, at punctuation, and where a capital follows a small letter.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char last = ' ';
  const auto small = [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; };
  const auto capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  for (const char c : name) {
    if (small(c) || capital(c)) {
      if (small(last) ? capital(c) : !capital(last)) words.emplace_back();
      words.back() += capital(c) ? static_cast<char>(c + 32) : c;
    }
    last = c;
  }
  return words;
}

Meaning meaning_of_words(const std::vector<std::string>& words) {
  bool collision = false;
  bool wall = false;
  bool gap = false;
  bool low = false;
  for (const std::string& word : words) {
    if (is_among(collision_words, word)) {
      collision = true;
    } else if (is_among(wall_words, word)) {
      wall = true;
    } else if (is_among(gap_words, word)) {
      gap = true;
    } else if (is_among(low_words, word)) {
      low = true;
    } else if (!is_among(filler_words, word)) {
      return Meaning::unknown;
    }
  }
  if (gap || (low && collision)) return wall ? Meaning::unknown : Meaning::gap;
  if (low) return Meaning::low;
  return collision ? Meaning::collision : wall ? Meaning::wall : Meaning::unknown;
}

}  // namespace

Meaning usual_meaning(std::string_view name) {
  const std::string lower = lower_case(name);
  if (is_among(" walkable=false passable=false iswalkable=false is_walkable=false ", lower)) return Meaning::collision;
  // `collides=3` is handled by its other label, `collides`; digits are no words, so it would otherwise count twice.
  if (const std::size_t equals = name.find('='); equals != name.npos && words_of(name.substr(equals)).empty()) {
    return Meaning::unknown;
  }
  const Meaning meaning = meaning_of_words(words_of(name));
  return meaning != Meaning::unknown ? meaning : meaning_of_words(words_of(lower));
}

bool may_block(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const auto has = [&](std::string_view among) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
      return is_among(among, word) || (word.ends_with("es") && is_among(among, word.substr(0, word.size() - 2)));
    });
  };
  return !has(negations) && (has(collision_words) || has(wall_words) || has(gap_words) || has(thing_words));
}

}  // namespace skulk::level
