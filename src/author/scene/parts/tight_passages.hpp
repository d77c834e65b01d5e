// Baking closes a 3D passage that is only a little wider than a body. This warns where that cuts an actor off.
#pragma once

#include "author/scene/parts/draft.hpp"
#include "runtime/pack/internals.hpp"

namespace skulk::scene {

void warn_of_tight_passages(Report& report, const Draft& draft, const LevelData& level);

}  // namespace skulk::scene
