// The typeface that is built into the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/picture/canvas/drawing.hpp"

namespace skulk::tools {

float text_width(std::string_view words, float size);

/// `words`, or as many as fit with an ellipsis.
std::string fitted_text(std::string_view words, float size, float width);

/// Lines that are at most `width` wide.
std::vector<std::string> wrapped_text(std::string_view words, float size, float width);

/// The letters' outlines, with holes in the opposite winding.
Shape text_shape(const Text& text);

}  // namespace skulk::tools
