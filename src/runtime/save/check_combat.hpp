// The checks of a loaded state's projectiles, pushes, computed numbers, spawns, waves and squads. Each names the part
// that is out of range, or gives null.
#pragma once

#include "runtime/pack/pack_data.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Of the durable fields, as far as that needs no pack.
const char* durable_combat_misfit(const State& state);

/// The rest, for a state that has passed that check, and whose actors and pools fit the pack.
const char* combat_misfit(const State& state, const PackData& data);

}  // namespace skulk
