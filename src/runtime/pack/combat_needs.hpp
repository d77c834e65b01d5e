// Which of the tables and indices of combat a scene needs, so that it pays for no others.
#pragma once

#include "runtime/pack/pack_data.hpp"

namespace skulk {

/// Once its kinds, brains and probes are built.
void derive_combat(PackData& data);

}  // namespace skulk
