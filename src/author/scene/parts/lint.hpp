// Warns of what a brain may say, but is unlikely to mean.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// For a draft without errors.
void lint_brains(Report& report, const Draft& draft);

/// The signals that `got` asks for, each with a place near which it does.
ByName<brain::Source> signals_awaited(const SceneDef& scene);

}  // namespace skulk::scene
