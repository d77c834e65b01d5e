// Words for obstacles, closed gates and jumps.
#pragma once

#include <string>

#include "runtime/base/level_rows.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// Such as "the obstacle crate#1", "an obstacle of truck#2" or "an obstacle of the game's".
std::string obstacle_words(const World& world, const ObstacleRow& obstacle);

/// For a gate or an `ObstacleTag`. Such as "the closed gate 'door'".
std::string barrier_words(const World& world, std::uint32_t barrier);

/// For a `jump` event. Such as "1.2 m across and 2 m down".
std::string jump_words(const Event& jump, bool flat);

}  // namespace skulk::tools
