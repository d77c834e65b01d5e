// What YAML makes of text that was meant otherwise.
#pragma once

#include "author/scene/report.hpp"

namespace skulk::scene {

/// Reports values of a `{...}` or `[...]` that were split at a comma, and joins them again so that no further errors
/// follow from it.
void mend_split_values(Report& report, Node& collection);

/// yaml-cpp's complaint about `line`, in a user's terms.
std::string explain_syntax_error(std::string_view complaint, std::string_view line);

}  // namespace skulk::scene
