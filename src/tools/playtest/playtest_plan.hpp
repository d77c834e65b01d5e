// What all the runs of a playtest share: its brains as they were written, and the level's places of interest.
#pragma once

#include <memory>
#include <vector>

#include "author/scene/playtest.hpp"
#include "runtime/nav/terrain.hpp"
#include "runtime/sim/simulation.hpp"
#include "tools/common/level_now.hpp"
#include "tools/playtest/open_level.hpp"
#include "tools/playtest/weapon.hpp"
#include "tools/why/brain_map.hpp"

namespace skulk::tools {

/// Neighbouring places where a player can stand and no enemy can reach it.
struct SafeSpot {
  Location middle;
  float area = 0;
  std::vector<Point> places;
};

/// The kinds that an action spawns; none for any other part.
std::vector<std::uint32_t> kinds_spawned_by(const BrainMap& map, std::uint32_t part);
/// The strike that an action makes, or `none`.
std::uint32_t strike_made_by(const BrainMap& map, std::uint32_t part);

class PlaytestPlan {
 public:
  /// `playtest` must outlive it.
  static Result<std::unique_ptr<const PlaytestPlan>> make(const scene::Playtest& playtest);
  PlaytestPlan(const scene::Playtest& playtest, const Simulation& at_start);

  /// A director or an obstacle is none, whatever its team.
  bool is_player(std::uint32_t kind) const {
    return data.setup.kinds[kind].team == playtest.team && is_character(data.setup.kinds[kind]);
  }
  /// Whether one of a brain's actions has that trait.
  bool uses(std::uint32_t index, bool brain::Action::*trait) const;
  /// Whether an enemy that pursues or strikes could get at a place on that level, from where it appears.
  bool is_threatened(const OpenLevel& on, Point place) const;
  /// Of its longest strike; 0 without one.
  float strike_range(std::uint32_t kind) const;

  const scene::Playtest& playtest;
  const PackData& data;
  const OpenLevel level;  ///< As it was baked. All the places below are on it.
  std::vector<BrainMap> maps;
  std::vector<Weapon> weapons;            ///< For each brain, should a bot play it.
  std::vector<std::uint32_t> first_part;  ///< Of each brain in `RunStats::parts`, and then their count.

  // The rest is about the first player, and is empty without one.
  std::uint32_t player_kind = none;
  Location player_start;
  float player_reach = 0;  ///< Of its longest strike at the start.
  float spacing = 1;       ///< Between the places of a safe spot.
  std::vector<Location> doorways;
  std::vector<Location> corners;
  std::vector<SafeSpot> safe_spots;  ///< The largest first.

 private:
  void classify(Location place);
  /// An actor that may come to be, and where.
  struct Arrival {
    const SpawnTemplate* spawn_template = nullptr;
    Point at;
  };

  struct Hunter {
    std::uint32_t kind = none;
    Point at;
    float reach = 0;
  };

  std::vector<Arrival> arrivals() const;
  std::vector<Location> unthreatened(std::vector<Location> places);
  void find_safe_spots(const std::vector<Location>& safe);

  std::vector<Hunter> hunters_;
};

}  // namespace skulk::tools
