#include "runtime/sim/populate.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "runtime/nav/vicinity.hpp"
#include "runtime/sim/level_of_detail.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/squads.hpp"
#include "runtime/sim/stats.hpp"

namespace skulk {
namespace {

/// Finds places that are apart from all that it has been told of.
class Scatterer {
 public:
  Scatterer(Simulation& sim, float largest_radius) : sim_(sim), cell_(2 * largest_radius + gap) {}

  void occupy(Point at, float radius) { cells_.emplace(key(at, 0, 0), Disc{at, radius}); }

  /// `spread` grows when it has too little room for everyone.
  Point find(std::uint32_t kind, float scale, float radius, Point centre, float& spread) {
    const nav::Terrain terrain = sim_.navigator.terrain(kind, sim_.navigator.choose_mesh(kind, scale));
    const Location origin = nav::nearest(terrain, centre, infinity);
    Point place = centre;
    for (int round = 0; origin && round < max_rounds; ++round) {
      const float reach = greater(spread - distance(origin.point, centre), 0);
      const nav::Vicinity& around = vicinity(terrain, origin, reach);
      for (int i = 0; i < tries_a_round; ++i) {
        const Location drawn = around.draw(sim_.state.world().random).place;
        if (!drawn) break;
        place = drawn.point;
        if (is_free(place, radius)) return place;
      }
      spread = lesser(1.1F * greater(spread, distance(origin.point, centre)) + radius, 4 * max_coordinate);
    }
    return place;
  }

 private:
  using Query = std::tuple<const nav::Mesh*, const float*, float, Point, float>;

  static constexpr float gap = 0.05F;
  static constexpr int tries_a_round = 40;
  static constexpr int max_rounds = 6;

  /// The members of a group share one.
  const nav::Vicinity& vicinity(const nav::Terrain& terrain, Location origin, float reach) {
    const Query query{terrain.mesh, terrain.area_costs.data(), terrain.body_radius, origin.point, reach};
    if (std::exchange(query_, query) != query) vicinity_.reset();
    for (std::size_t polygons = 64; !vicinity_ || !vicinity_->is_whole(); polygons *= 8)
      vicinity_.emplace(terrain, origin, reach, nav::Vicinity::Links::ignored, memory_.scratch(polygons));
    return *vicinity_;
  }

  std::int64_t key(Point at, int right, int down) const {
    const auto line = [this](float coordinate) { return static_cast<std::int64_t>(std::floor(coordinate / cell_)); };
    return (line(at.y) + down) * 4000037 + line(at.x) + right;
  }

  bool is_free(Point at, float radius) const {
    for (int around = 0; around < 9; ++around) {
      for (auto [entry, end] = cells_.equal_range(key(at, around % 3 - 1, around / 3 - 1)); entry != end; ++entry) {
        if (distance_squared(entry->second.centre, at) < square(entry->second.radius + radius + gap)) return false;
      }
    }
    return true;
  }

  Simulation& sim_;
  float cell_;
  std::unordered_multimap<std::int64_t, Disc> cells_;
  Query query_;
  nav::Vicinity::Growing memory_;
  std::optional<nav::Vicinity> vicinity_;
};

/// A larger crowd takes its first think spread over one update interval, like all later ones, and not in one long tick.
constexpr std::size_t most_first_thinks = 500;

/// Room is made for so many of a kind that brains spawn, and that has no `pool`.
constexpr std::uint32_t spawned_by_brains = 64;

struct Group {
  SpawnOrder spawn_order;
  std::uint32_t count = 0;
  float spread = 0;
  float radius = 0;
  bool is_exact = false;
};

Vector<Group> groups_of(const PackData& data, std::span<const std::uint32_t> counts) {
  Vector<Group> groups;
  const auto add = [&](const SpawnOrder& spawn_order, std::uint32_t count, float spread) {
    const float radius = data.setup.kinds[spawn_order.spawn_template.kind].body.radius * spawn_order.scale;
    groups.push_back(
        {spawn_order, counts.empty() ? count : counts[groups.size()], spread, radius, count == 1 && spread == 0});
  };
  for (std::uint32_t i = 0; i < data.actors.size(); ++i) {
    const ActorDef& def = data.scene.actors[i];
    add({data.actors[i], def.at, def.facing, def.scale, i}, def.count, def.scatter);
  }
  for (std::uint32_t i = 0; i < data.spawners.size(); ++i) {
    const SpawnerDef& def = data.scene.spawners[i];
    add({.spawn_template = data.spawners[i].spawn_templates.front(), .at = def.at, .spawner = i}, def.initial,
        def.patrol_radius);
  }
  return groups;
}

}  // namespace

std::uint32_t expected_actors(const PackData& data) {
  Vector<std::uint64_t> by_kind(data.kinds.size());
  for (const Group& group : groups_of(data, {})) by_kind[group.spawn_order.spawn_template.kind] += group.count;
  for (const BuiltSpawner& spawner : data.spawners) {
    std::uint64_t most = 0;
    for (const encounter::Wave& wave : spawner.waves)
      most = spawner.is_timed ? most + wave.size : std::max<std::uint64_t>(most, wave.size);
    by_kind[spawner.kind] += most;
  }
  std::uint64_t total = 0;
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind) {
    const std::uint32_t pool = data.setup.kinds[kind].pool;
    total += pool != none ? pool : by_kind[kind] + (data.is_spawned[kind] ? spawned_by_brains : 0);
  }
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(total, limits::actors));
}

Status populate(Simulation& sim, std::span<const std::uint32_t> counts) {
  if (Status made = make_named_squads(sim); !made) return made;
  Vector<Group> groups = groups_of(sim.data, counts);
  float largest = 0;
  for (const Group& group : groups) largest = greater(largest, group.radius);
  Scatterer scatterer(sim, largest);
  for (const Slot slot : sim.state.living) scatterer.occupy(sim.state.body(slot).position, sim.state.body(slot).radius);
  for (const Group& group : groups) {
    const bool has_body = !sim.setup.kinds[group.spawn_order.spawn_template.kind].is_bodiless;
    if (group.is_exact && group.count > 0 && has_body) scatterer.occupy(group.spawn_order.at, group.radius);
  }

  Vector<std::pair<Slot, const SpawnTemplate*>> placed;
  for (Group& group : groups) {
    SpawnOrder spawn_order = group.spawn_order;
    for (std::uint32_t i = 0; i < group.count; ++i) {
      if (!group.is_exact) {
        spawn_order.at = scatterer.find(spawn_order.spawn_template.kind, spawn_order.scale, group.radius,
                                        group.spawn_order.at, group.spread);
        scatterer.occupy(spawn_order.at, group.radius);
      }
      const Result<ActorId> actor = spawn(sim, spawn_order);
      if (!actor) return actor.error();
      placed.emplace_back(actor->index, &spawn_order.spawn_template);
    }
  }
  // Once more, as a start value may name an actor that was placed later.
  if (counts.empty()) set_global_start_values(sim);
  for (std::uint32_t named = 0; counts.empty() && named < sim.state.named_squads.size(); ++named)
    set_squad_start_values(sim, sim.state.named_squads[named], named);
  for (const auto& [slot, spawn_template] : placed) set_start_values(sim, slot, *spawn_template);
  for (const auto& [slot, spawn_template] : placed) work_out_stats(sim, slot);
  if (placed.size() > most_first_thinks) {
    for (const auto& [slot, spawn_template] : placed) {
      const std::uint64_t ticks = sim.setup.kinds[spawn_template->kind].update_interval >> 16;
      sim.state.clocks[slot].update_at = later(sim.state.now(), static_cast<Tick>(1 + slot % ticks));
    }
  }
  update_all_detail(sim);
  return {};
}

}  // namespace skulk
