// Checks what a save says of changes to the level.
#pragma once

#include "runtime/pack/pack_data.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Each names the part that is out of range, or gives null. This one holds for any pack.
const char* durable_level_misfit(const State& state);
const char* level_misfit(const State& state, const PackData& data);

/// Whether the level could take those chunks.
bool takes_chunks(const nav::Ground& ground, const State& state);

}  // namespace skulk
