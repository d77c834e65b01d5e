// A spawner's `waves`.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// Fills `waves`, and `wave_details` if some wave has more than a size.
void read_waves(Report& report, const Fields& fields, const Names& names, SpawnerDef& spawner);

}  // namespace skulk::scene
