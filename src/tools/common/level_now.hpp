// The level of a running world, with all that the game has changed.
#pragma once

#include <array>
#include <vector>

#include "runtime/sim/simulation.hpp"

namespace skulk::tools {

inline bool is_obstacle(const Kind& kind) { return !kind.obstacle.outline.empty(); }
inline bool is_obstacle(const Simulation& sim, Slot slot) {
  return is_obstacle(sim.setup.kinds[sim.state.identities[slot].kind]);
}
/// Neither a director nor an obstacle. Only such a kind is a player, or an enemy to fight.
inline bool is_character(const Kind& kind) { return !kind.is_bodiless && !is_obstacle(kind); }

/// Whether tiles or chunks have made the floor differ from the baked one. Obstacles only stand on it.
inline bool has_other_floor(const State& state) { return !state.tile_blocks.empty() || !state.chunks.empty(); }

/// Differs when the level does, and unlike `Mesh::version` is the same again after a rewind. 0 for the baked level.
std::uint32_t level_stamp(const State& state);

/// Round the level and the floors of its chunks.
Box level_box(const Simulation& sim);

struct ChangedTile {
  Box square;
  TileType type = TileType::floor;
};
std::vector<ChangedTile> changed_tiles(const Simulation& sim);

std::vector<Vec2> outline_of(const ObstacleRow& obstacle);

using Crossing = std::array<Point, 2>;
std::vector<Crossing> links_switched_off(const Simulation& sim);
/// The drops and jumps that were found for any kind. One that leads both ways is there once. Without a `sim`, they
/// are those of the baked level.
std::vector<Crossing> found_jumps(const nav::Ground& ground, const Simulation* sim);

/// What stops eyes, less gates and obstacles.
struct Scenery {
  std::vector<Vec2> segments;    ///< Two ends each.
  std::vector<Point> triangles;  ///< Three corners each.
};
Scenery scenery_of(const perception::Occluders& occluders);
/// With that of the chunks, and without what they have replaced. Changed tiles lie over it.
Scenery scenery_of(const Simulation& sim);

}  // namespace skulk::tools
