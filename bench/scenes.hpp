// The scenes that are measured.
#pragma once

#include <cstdint>
#include <string>

#include "author/level/geometry.hpp"
#include "skulk/skulk.hpp"

namespace skulk::bench {

struct Scene {
  level::Geometry geometry;
  Pack pack;
};

/// What a comparison adds to the horde, as YAML.
struct Extras {
  std::string keys;    ///< Of the horde's kind, each on a line of its own.
  std::string beside;  ///< A node that runs beside its brain.
  std::string kinds;
  std::string actors;
  std::string top;
};

/// 4 square metres of floor an actor, with scattered boxes. Everyone roams the whole level, and backs away from any of
/// four walking players whom they see close by.
Scene horde(std::uint32_t count, const std::string& lod = "");
Scene horde_with(std::uint32_t count, const Extras& extras);
std::uint32_t horde_side(std::uint32_t count);
/// The same actors with the same sight, standing, and no players.
Scene standing_horde(std::uint32_t count);
/// A level of 10 by 10 rooms, in which everyone chases one roaming player.
Scene chase(std::uint32_t count);

/// `rest` follows the key `grid` of `level`.
Scene scene_on(level::Geometry geometry, const std::string& rest);
/// Exits if the call failed: the figures would be of something else.
void must(const Status& status);
/// Exits if the scene has a mistake.
Pack compile(const std::string& yaml);
World start(const Pack& pack, std::uint32_t threads = 1);
void run(World& world, double seconds);

}  // namespace skulk::bench
