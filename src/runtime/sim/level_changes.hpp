// Changing the level of a running world, and fitting its bodies and routes to that.
#pragma once

#include <span>

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Cuts the meshes into tiles, unless that has been done. It takes a time that grows with the level.
void make_level_live(Simulation& sim);

/// To be called once `sim.live_level` has read a change in that box. It may have `opened` a way.
void commit_change(Simulation& sim, const Box& box, bool opened);

/// Returns its id, or 0 if there is no room. Its outline may be wound either way.
std::uint32_t add_obstacle(Simulation& sim, ObstacleRow obstacle);
void move_obstacle(Simulation& sim, std::uint32_t row, Point at, Vec2 turn);
void remove_obstacle(Simulation& sim, std::uint32_t row);
bool has_room_for_obstacle(const State& state);

/// For an actor whose kind has an `obstacle`.
ObstacleRow own_obstacle(const Simulation& sim, Slot slot);
void remove_own_obstacles(Simulation& sim, Slot slot);

/// Moves the obstacles of actors that have moved, and fits bodies and routes to all changes since the last call.
void settle_level(Simulation& sim);

}  // namespace skulk
