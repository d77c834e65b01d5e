// Warnings about brains that are valid, but are probably mistakes.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// For a draft without errors.
void lint_brains(Report& report, const Draft& draft);

/// The signals that `got` asks for, each with the position of one node that asks.
ByName<brain::Source> signals_awaited(const SceneDef& scene);

}  // namespace skulk::scene
