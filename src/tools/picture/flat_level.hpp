// Draws a 2D level exactly as its file describes it.
#pragma once

#include "author/level/geometry.hpp"
#include "tools/picture/panel.hpp"

namespace skulk::tools {

void draw_flat_level(const Panel& panel, const level::Geometry& geometry);
bool has_gaps(const level::Geometry& geometry);

/// A line every metre, if they are far enough apart to help.
void draw_metres(const Panel& panel);

}  // namespace skulk::tools
