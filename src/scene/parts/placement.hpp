// Checks that bodies are put where they can stand.
#pragma once

#include "scene/parts/draft.hpp"

namespace skulk::scene {

void check_placements(Report& report, const Draft& draft, const nav::Ground& ground);

}  // namespace skulk::scene
