// Warnings about plans that are valid, but cannot work as they are written.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

void lint_plans(Report& report, const SceneDef& scene);

}  // namespace skulk::scene
