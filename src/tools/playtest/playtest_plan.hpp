// What all the runs of a playtest share: its brains as they were written, and the level's places of interest.
#pragma once

#include <memory>
#include <vector>

#include "author/scene/playtest.hpp"
#include "runtime/nav/terrain.hpp"
#include "runtime/sim/simulation.hpp"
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

  /// A director is none, whatever its team.
  bool is_player(std::uint32_t kind) const {
    return data.setup.kinds[kind].team == playtest.team && !data.setup.kinds[kind].is_bodiless;
  }
  /// Whether one of a brain's actions has that trait.
  bool uses(std::uint32_t index, bool brain::Action::*trait) const;
  /// As a body of that kind finds the level with every gate open.
  nav::Terrain terrain(std::uint32_t kind) const;
  /// The floor nearest to a point, for such a body.
  Location footing(std::uint32_t kind, Point at) const { return nav::nearest(terrain(kind), at, infinity); }
  /// Whether one of that kind can walk from a place to within `reach` of `victim`, with nothing in between.
  bool can_get_at(std::uint32_t kind, Location from, Point victim, float reach, Random& random) const;
  /// Of its longest strike; 0 without one.
  float strike_range(std::uint32_t kind) const;

  const scene::Playtest& playtest;
  const PackData& data;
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

  std::vector<Arrival> arrivals() const;
  std::vector<Location> unthreatened(std::vector<Location> places) const;
  void find_safe_spots(const std::vector<Location>& safe);

  std::vector<std::uint32_t> open_gates_;
  std::vector<nav::Islands> islands_;
};

}  // namespace skulk::tools
