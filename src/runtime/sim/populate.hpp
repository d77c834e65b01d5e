// Places the actors that a scene starts with.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// How many actors the scene places, and its pools hold.
std::uint32_t expected_actors(const PackData& data);

/// `counts` says how many to place for each entry of the scene's actors, then for each spawner. Empty: all.
Status populate(Simulation& sim, std::span<const std::uint32_t> counts = {});

}  // namespace skulk
