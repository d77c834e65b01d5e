// Hints for people who write the keywords of other AI tools and languages.
#pragma once

#include <string>
#include <string_view>

#include "author/scene/words.hpp"

namespace skulk::scene {

/// What to write instead of a word that other tools have, if that is among `candidates`; otherwise empty.
std::string_view advice_on(std::string_view word, const Words& candidates);

/// Why `text` is no number: a unit, a decimal comma or something else.
std::string why_no_number(std::string_view text);

}  // namespace skulk::scene
