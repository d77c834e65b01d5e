// Voxels close a passage of a 3D level that is barely wider than a body. This says so where it cuts an actor off.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

void warn_of_tight_passages(Report& report, const Draft& draft, const nav::Ground& ground);

}  // namespace skulk::scene
