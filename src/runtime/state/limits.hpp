// The limits that the runtime holds every pack to. The scene compiler reports them with a place in the file.
#pragma once

#include <cstdint>

namespace skulk::limits {

inline constexpr std::uint32_t actors = 1000000;    ///< Alive at once; also the largest `count`, `pool` and wave.
inline constexpr std::uint32_t slots = 2 * actors;  ///< With those that wait in the pools of all kinds.
inline constexpr std::uint32_t kinds = 4096;
inline constexpr std::uint32_t teams = 32;
inline constexpr std::uint32_t tick_rate = 1000;
inline constexpr std::uint32_t nodes = 16384;    ///< In one brain, once every `use` is expanded.
inline constexpr std::uint32_t node_depth = 64;  ///< Also the depth of an expression.
inline constexpr std::uint32_t variables = 1024;
inline constexpr std::uint32_t cones = 16;  ///< Of one kind; also the sets that it notices.
inline constexpr std::uint32_t sweep_maps = 1024;
inline constexpr std::uint32_t points = 1024;            ///< In one list.
inline constexpr std::uint32_t memory_words = 1U << 28;  ///< Of all actors' variables and brains: 1 GiB.
inline constexpr std::uint32_t text_bytes = 4096;        ///< Of one text from the game.
inline constexpr std::uint32_t text_words = 1U << 26;    ///< Of all of them, half of which may be out of use.
inline constexpr std::uint32_t discs = 4096;
inline constexpr std::uint32_t obstacles = 8192;

inline constexpr std::uint32_t tiles_a_call = 65536;
inline constexpr std::uint32_t chunks = 1024;
inline constexpr std::uint32_t chunk_points = 3 * 4000000;  ///< Of all chunks together.
inline constexpr float live_tiles = 1 << 22;                ///< Under the box round a level and its chunks.
inline constexpr std::uint32_t projectiles = 32768;         ///< In flight at once.
inline constexpr std::uint32_t volley = 64;                 ///< The `count` of a projectile.
inline constexpr std::uint32_t default_pool = 10000;        ///< For the action `spawn`, of a kind that gives no `pool`.
inline constexpr std::uint32_t squads = 65535;
inline constexpr std::uint32_t plan_steps = 64;  ///< Also the variables that they give.
inline constexpr std::uint32_t plan_words = 32;  ///< Of those variables that are not booleans.
inline constexpr std::uint32_t focus_points = 256;
inline constexpr std::uint32_t lod_slower = 64;
inline constexpr float body_size = 100;                              ///< Radius and height, in metres, and `scale`.
inline constexpr float speed = 1000;                                 ///< Metres a second.
inline constexpr std::uint64_t file_bytes = std::uint64_t{1} << 30;  ///< Of a pack, save or recording.
/// `search` and `find` look at so many polygons, the nearest first.
inline constexpr std::uint32_t query_polygons = 512;

}  // namespace skulk::limits
