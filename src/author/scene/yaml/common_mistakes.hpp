// Explains common mistakes in YAML, and repairs some so that checking can go on.
#pragma once

#include "author/scene/report.hpp"

namespace skulk::scene {

/// Reports values of a `{...}` or `[...]` that were split at a comma, and joins them again so that no further errors
/// follow from it.
void rejoin_split_values(Report& report, Node& collection);

/// Rewrites yaml-cpp's error message about `line` in plain words.
std::string explain_syntax_error(std::string_view complaint, std::string_view line);

}  // namespace skulk::scene
