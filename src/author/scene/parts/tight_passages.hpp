// Baking closes a 3D passage that is only a little wider than a body. This warns where that cuts an actor off.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

void warn_of_tight_passages(Report& report, const Draft& draft, const nav::Ground& ground);

}  // namespace skulk::scene
