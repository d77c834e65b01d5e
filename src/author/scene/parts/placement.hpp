// Checks that bodies are put where they can stand.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// As a scene would write it, to the centimetre.
std::string rounded_point(Point point, bool flat);

void check_placements(Report& report, const Draft& draft, const nav::Ground& ground);

}  // namespace skulk::scene
