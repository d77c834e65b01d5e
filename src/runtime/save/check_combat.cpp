#include "runtime/save/check_combat.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "runtime/state/bookings.hpp"

namespace skulk {
namespace {

constexpr float farthest = 4 * max_coordinate;

bool is_between(float value, float least, float most) { return value >= least && value <= most; }

/// What starts at a body within the bounds may lie some way outside them.
bool is_near_bounds(Point point) { return in_bounds(Point{point.x / 2, point.y / 2, point.h / 2}); }

bool is_projectile(const Projectile& each) {
  return is_near_bounds(each.at) && length_squared(each.way) < 2 && is_between(each.speed, 0.1F, limits::speed) &&
         is_between(each.climb, -1e15F, 1e15F) && is_between(each.gravity, 0, 1000) &&
         is_between(each.radius, 0, limits::body_size) && is_between(each.left, -farthest, farthest) &&
         each.damage >= 0 && is_between(each.push, 0, 100) && is_between(each.blast, 0, 1000) && each.owner &&
         each.id > Projectile::id_base;
}

bool projectiles_fit(const State& state) {
  const auto is_flying = [&state](const Projectile& each) {
    return is_projectile(each) && each.id <= state.world().projectile_count && (each.left >= 0 || each.is_hosts != 0);
  };
  const auto is_impact = [](const Impact& each) {
    return is_projectile(each.projectile) &&
           (each.cause == word::wall || each.cause == word::body || each.cause == word::spent);
  };
  return state.projectiles.size() + state.impacts.size() <= limits::projectiles &&
         std::ranges::all_of(state.projectiles, is_flying) && std::ranges::all_of(state.impacts, is_impact) &&
         std::ranges::adjacent_find(state.projectiles, std::greater_equal(), &Projectile::id) ==
             state.projectiles.end();
}

bool pushes_fit(const State& state) {
  const auto is_push = [](const Push& each) {
    return length(each.left) <= 101 && each.ticks <= limits::tick_rate &&
           length(each.velocity) <= 101.0F * limits::tick_rate;
  };
  const auto slot_of = [](const Push& each) { return each.actor.index; };
  return std::ranges::all_of(state.pushes, is_push) &&
         std::ranges::adjacent_find(state.pushes, std::greater_equal(), slot_of) == state.pushes.end();
}

bool spawns_fit(const State& state) {
  std::uint64_t values = 0;
  for (const PendingSpawn& row : state.spawns) {
    if (row.count == 0 || row.count > row.size || row.size > limits::actors || !in_bounds(row.at) ||
        !is_between(row.facing, 0, 360) || !is_between(row.scatter, 0, 1000))
      return false;
    values += row.values;
  }
  return values == state.spawn_values.size();
}

bool squads_fit(const State& state) {
  const auto is_squad = [](const Squad& squad) { return squad.generation != 0; };
  if (state.squads.size() > limits::squads || !std::ranges::all_of(state.squads, is_squad)) return false;
  std::vector<bool> is_member(state.slot_count());
  for (const SquadMember& member : state.squad_members) {
    if (member.squad >= state.squads.size() || state.squads[member.squad].is_in_use == 0 ||
        member.actor.index >= is_member.size() || is_member[member.actor.index])
      return false;
    is_member[member.actor.index] = true;
  }
  return true;
}

bool is_cone(const Cone& cone) {
  return is_between(cone.range, 0, farthest) && is_between(cone.fov, 0, 360) && is_between(cone.cosine, -2, 2) &&
         is_between(cone.kept_cosine, -2, 2) && is_between(cone.gain, 0, 1e6F);
}

bool stats_fit(const State& state, const Setup& setup) {
  const std::size_t slots = state.slot_count();
  if (state.max_healths.size() != (setup.has_computed_health ? slots : 0) ||
      state.senses.size() != (setup.has_computed_senses ? slots : 0) ||
      state.cones.size() != setup.cones_an_actor * slots ||
      state.threats.size() != (setup.threatened_teams != 0 ? slots : 0))
    return false;
  const auto are_senses = [](const Senses& senses) {
    return is_cone(senses.view) && senses.memory >= 0 && senses.notice >= 0 && senses.fade >= 0 &&
           senses.attention >= 1 && senses.attention <= limits::actors && is_between(senses.hearing, 0, farthest);
  };
  const auto has_its_numbers = [&](Slot slot) {
    const Kind& kind = setup.kinds[state.identities[slot].kind];
    return (!kind.has_computed_health || state.max_healths[slot] > 0) &&
           (!kind.has_computed_senses || (state.senses[slot].notice > 0) == (kind.sight.notice > 0));
  };
  return std::ranges::all_of(state.senses, are_senses) && std::ranges::all_of(state.cones, is_cone) &&
         std::ranges::all_of(state.living, has_its_numbers) &&
         std::ranges::all_of(state.threats, is_near_bounds, &Threat::danger);
}

bool projectiles_fit(const State& state, const PackData& data) {
  const auto has_its_strike = [&data](const Projectile& each) {
    return each.kind < data.setup.kinds.size() && each.strike < data.setup.kinds[each.kind].strikes.size() &&
           (each.named == none || each.named < data.actors.size()) && is_between(each.clear, -1, farthest);
  };
  return std::ranges::all_of(state.projectiles, has_its_strike) &&
         std::ranges::all_of(state.impacts, has_its_strike, &Impact::projectile);
}

bool dashes_fit(const State& state) {
  const auto is_sound = [](const Order& order) {
    return order.mode != Order::Mode::dash || (length_squared(order.look_at) < 2 && is_near_bounds(order.goal.point));
  };
  const auto has_dasher = [&state](const DashHit& hit) { return hit.slot < state.slot_count(); };
  const auto key = [](const DashHit& hit) { return std::tuple(hit.slot, hit.victim.index); };
  return std::ranges::all_of(state.orders, is_sound) && std::ranges::all_of(state.dash_hits, has_dasher) &&
         std::ranges::is_sorted(state.dash_hits, {}, key);
}

bool spawns_fit(const State& state, const PackData& data) {
  std::vector<std::uint64_t> pending(state.pools.size());
  auto value = state.spawn_values.begin();
  for (const PendingSpawn& row : state.spawns) {
    if (row.kind >= pending.size() || (row.squad != none && row.squad >= data.scene.squads.size())) return false;
    pending[row.kind] += row.count;
    for (const auto end = value + row.values; value != end; ++value) {
      if (value->offset >= brain::blackboard_words(data.variables[row.kind])) return false;
    }
  }
  return std::ranges::equal(pending, state.pools, {}, {}, &Pool::pending);
}

bool overtaken_waves_fit(const State& state, const PackData& data) {
  std::vector<std::size_t> counts(data.spawners.size());
  return std::ranges::all_of(state.overtaken_waves, [&](const Waves& waves) {
    if (waves.spawner >= data.spawners.size()) return false;
    const BuiltSpawner& spawner = data.spawners[waves.spawner];
    return spawner.is_timed && spawner.wave(waves) != nullptr && counts[waves.spawner]++ < spawner.waves.size();
  });
}

bool squads_fit(const State& state, const PackData& data) {
  if (state.named_squads.size() != data.scene.squads.size() ||
      state.squad_memory.size() != std::uint64_t{data.setup.squad_words} * state.squads.size())
    return false;
  std::size_t named = 0;
  for (std::uint32_t row = 0; row < state.squads.size(); ++row) {
    const Squad& squad = state.squads[row];
    if (squad.named == none) continue;
    if (squad.is_in_use == 0 || squad.named >= state.named_squads.size() || state.named_squads[squad.named] != row)
      return false;
    ++named;
  }
  return named == state.named_squads.size();
}

}  // namespace

const char* durable_combat_misfit(const State& state) {
  if (!projectiles_fit(state)) return "a projectile";
  if (!pushes_fit(state)) return "a push";
  if (!spawns_fit(state)) return "a spawn";
  return squads_fit(state) ? nullptr : "a squad";
}

const char* combat_misfit(const State& state, const PackData& data) {
  if (!stats_fit(state, data.setup)) return "an actor's health, senses or danger";
  if (!projectiles_fit(state, data)) return "a projectile";
  if (!dashes_fit(state)) return "a dash";
  if (!spawns_fit(state, data)) return "a spawn";
  if (!overtaken_waves_fit(state, data)) return "a wave";
  if (!state.bookings.empty() && state.bookings.size() != std::size(lane_sizes)) return "a search for a plan";
  return squads_fit(state, data) ? nullptr : "a squad";
}

}  // namespace skulk
