#include "tools/playtest/playtest_plan.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "runtime/base/trig.hpp"
#include "runtime/sim/stats.hpp"
#include "tools/common/floor_grid.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::tools {
namespace {

constexpr float most_surveyed_places = 20000;
constexpr std::size_t most_safe_spots = 12;

/// Of an action's first parameter of that type. It holds nothing if there is none.
brain::BoundArgument bound_argument(const BrainMap& map, std::uint32_t part, brain::ParamType type) {
  const brain::Leaf* leaf = map.leaf_of(part);
  for (std::size_t i = 0; leaf != nullptr && leaf->action != nullptr && i < leaf->action->params.size(); ++i) {
    if (leaf->action->params[i].type == type) return map.brain().arguments[leaf->arguments + i];
  }
  return {};
}

/// Where an action takes place, if it gives a plain point or a mark.
Point place_or(const BrainMap& map, std::uint32_t part, Point otherwise) {
  const brain::CodeId code = bound_argument(map, part, brain::ParamType::place).code;
  const brain::Expr* place = code != none ? map.brain().expressions.origins[code] : nullptr;
  return place != nullptr && !place->points.empty() ? place->points[0] : otherwise;
}

}  // namespace

std::vector<std::uint32_t> kinds_spawned_by(const BrainMap& map, std::uint32_t part) {
  std::vector<std::uint32_t> kinds;
  const std::uint32_t record = bound_argument(map, part, brain::ParamType::kinds).word;
  if (record == none) return kinds;
  for (const brain::Field& field : map.brain().records[record]) kinds.push_back(field.kind);
  return kinds;
}

std::uint32_t strike_made_by(const BrainMap& map, std::uint32_t part) {
  return bound_argument(map, part, brain::ParamType::strike).word;
}

Result<std::unique_ptr<const PlaytestPlan>> PlaytestPlan::make(const scene::Playtest& playtest) {
  const Result<World> world = World::create(*playtest.scenario.pack);
  if (!world) return world.error();
  return std::make_unique<const PlaytestPlan>(playtest, simulation_of(*world));
}

PlaytestPlan::PlaytestPlan(const scene::Playtest& of_playtest, const Simulation& at_start)
    : playtest(of_playtest), data(at_start.data), level(data), first_part{0} {
  for (std::uint32_t brain = 0; brain < data.brains.size(); ++brain) {
    first_part.push_back(first_part.back() + static_cast<std::uint32_t>(maps.emplace_back(data, brain).parts().size()));
    weapons.push_back(weapon_of(data, maps.back()));
  }
  for (const Slot slot : at_start.state.living) {
    const std::uint32_t kind = at_start.state.identities[slot].kind;
    if (player_kind != none || !is_player(kind)) continue;
    player_kind = kind;
    player_start = level.footing(kind, at_start.state.body(slot).position);
    for (const StrikeDef& strike : data.setup.kinds[kind].strikes)
      player_reach = greater(stat_of(at_start, slot, strike.range), player_reach);
  }
  if (!player_start) return;

  const nav::Terrain ground = level.terrain(player_kind);
  spacing = grid_spacing(*ground.mesh, most_surveyed_places);
  std::vector<Location> places = floor_grid(*ground.mesh, spacing);
  std::erase_if(places, [&](Location place) { return !ground.islands->connects(player_start.polygon, place.polygon); });
  for (const Location place : places) classify(place);
  find_safe_spots(unthreatened(std::move(places)));
}

bool PlaytestPlan::uses(std::uint32_t index, bool brain::Action::*trait) const {
  const std::vector<brain::Leaf>& leaves = data.brains[index].leaves;
  return std::any_of(leaves.begin(), leaves.end(),
                     [&](const brain::Leaf& leaf) { return leaf.action != nullptr && leaf.action->*trait; });
}

float PlaytestPlan::strike_range(std::uint32_t kind) const {
  float range = 0;
  for (const StrikeDef& strike : data.setup.kinds[kind].strikes) range = greater(strike.range, range);
  return range;
}

bool PlaytestPlan::is_threatened(const OpenLevel& on, Point place) const {
  Random random;
  return std::ranges::any_of(hunters_, [&](const Hunter& hunter) {
    return on.can_get_at(hunter.kind, on.footing(hunter.kind, hunter.at), place, hunter.reach, random);
  });
}

/// Finds doorways and corners, by how far a body can move from the place in eight directions.
void PlaytestPlan::classify(Location place) {
  constexpr float feeler = 1.5F;
  const nav::Terrain ground = level.terrain(player_kind);
  const auto walk = [&](Vec2 way) { return nav::cast(ground, place, place.point.ground() + way * feeler).end; };
  std::array<float, 8> room{};
  Vec2 inward;
  int walled = 0;
  for (std::size_t i = 0; i < room.size(); ++i) {
    const Vec2 way = direction_of(45.0F * static_cast<float>(i));
    room[i] = distance(walk(way).point.ground(), place.point.ground());
    if (room[i] > 1) continue;
    ++walled;
    inward += way;
  }
  for (std::size_t i = 0; i < 4; ++i) {
    const bool is_narrow = room[i] + room[i + 4] < feeler;
    if (is_narrow && lesser(room[i + 2], room[(i + 6) % 8]) > feeler - 0.1F) return doorways.push_back(place);
  }
  if (walled >= 5) corners.push_back(walk(unit_or(inward, {})));
}

/// Where a brain works out the place of a spawn, that is taken to be by itself, or for a director by the player.
std::vector<PlaytestPlan::Arrival> PlaytestPlan::arrivals() const {
  std::vector<Arrival> all;
  for (std::size_t i = 0; i < data.actors.size(); ++i) all.push_back({&data.actors[i], data.scene.actors[i].at});
  for (const BuiltSpawner& spawner : data.spawners) {
    for (const SpawnTemplate& each : spawner.spawn_templates) all.push_back({&each, spawner.at});
  }
  std::set<std::tuple<std::uint32_t, float, float, float>> known;
  for (std::size_t next = 0; next < all.size(); ++next) {
    const Arrival parent = all[next];
    const BrainMap& map = maps[parent.spawn_template->brain];
    const Point own_place = data.setup.kinds[parent.spawn_template->kind].is_bodiless ? player_start.point : parent.at;
    for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
      for (const std::uint32_t kind : kinds_spawned_by(map, part)) {
        const Point at = place_or(map, part, own_place);
        if (known.emplace(kind, at.x, at.y, at.h).second) all.push_back({&data.kinds[kind], at});
      }
    }
  }
  return all;
}

/// Only enemies that pursue or strike are a threat. If there are none, no place is reported.
std::vector<Location> PlaytestPlan::unthreatened(std::vector<Location> places) {
  const Kind& player = data.setup.kinds[player_kind];
  const auto strike_off = [&](const SpawnTemplate& spawn_template, Point at) {
    const Kind& kind = data.setup.kinds[spawn_template.kind];
    const bool attacks = uses(spawn_template.brain, &brain::Action::attacks);
    const bool hunts = attacks || uses(spawn_template.brain, &brain::Action::pursues);
    if (!hunts || kind.is_bodiless || (kind.hostile_teams >> player.team_index & 1) == 0) return;
    const float touching = kind.body.radius + player.body.radius;
    const float reach = attacks ? greater(strike_range(spawn_template.kind), touching) : touching + 1;
    if (is_obstacle(kind) && !uses(spawn_template.brain, &brain::Action::pursues)) {
      // It stays where it is, though its body is a ghost's.
      std::erase_if(places, [&](Location place) { return distance(place.point, at) <= reach; });
      return;
    }
    hunters_.push_back({spawn_template.kind, at, reach});
    const Location from = level.footing(spawn_template.kind, at);
    Random random;
    std::erase_if(places, [&](Location place) {
      return level.can_get_at(spawn_template.kind, from, place.point, reach, random);
    });
  };
  for (const Arrival& arrival : arrivals()) strike_off(*arrival.spawn_template, arrival.at);
  return !hunters_.empty() ? places : std::vector<Location>();
}

void PlaytestPlan::find_safe_spots(const std::vector<Location>& safe) {
  const float apart = 1.8F * spacing;
  std::vector<bool> taken(safe.size());
  for (std::size_t first = 0; first < safe.size(); ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    std::vector<Location> group{safe[first]};
    Vec2 sum;
    for (std::size_t next = 0; next < group.size(); ++next) {
      const Point here = group[next].point;
      sum += here.ground();
      auto other =
          std::partition_point(safe.begin(), safe.end(), [&](Location at) { return at.point.x < here.x - apart; });
      for (; other != safe.end() && other->point.x <= here.x + apart; ++other) {
        if (taken[other - safe.begin()] || distance(other->point, here) > apart) continue;
        taken[other - safe.begin()] = true;
        group.push_back(*other);
      }
    }
    const auto size = static_cast<float>(group.size());
    const auto off_middle = [&](Location place) { return distance(place.point.ground(), sum * (1 / size)); };
    SafeSpot& safe_spot = safe_spots.emplace_back(SafeSpot{group[0], size * square(spacing)});
    for (const Location place : group) {
      if (off_middle(place) < off_middle(safe_spot.middle)) safe_spot.middle = place;
      safe_spot.places.push_back(place.point);
    }
  }
  std::stable_sort(safe_spots.begin(), safe_spots.end(),
                   [](const SafeSpot& a, const SafeSpot& b) { return a.area > b.area; });
  safe_spots.resize(std::min(safe_spots.size(), most_safe_spots));
}

}  // namespace skulk::tools
