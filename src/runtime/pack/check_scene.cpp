// The ranges that the runtime relies on. The scene compiler gives better messages; this guards against damaged packs.
#include <algorithm>

#include "runtime/nav/outline.hpp"
#include "runtime/pack/pack_data.hpp"

namespace skulk {
namespace {

bool within(float value, float least, float most) { return value >= least && value <= most; }
bool is_size(float value) { return value >= 0; }

/// The first key that holds what no scene could give it, as "PART KEY". Empty if there is none.
template <class Part>
std::string fault_in_part(std::string_view name, const Part& part) {
  constexpr float largest = 1e30F;
  std::string fault;
  each_key(part, [&]<class T>(const KindKey<Part>& key, const T& member) {
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, std::uint32_t>) {
      const auto value = static_cast<float>(member);
      const bool fits = within(value, key.least, lesser(key.most, largest)) ||
                        (value == infinity && !key.keywords.empty()) ||
                        member == Part().*std::get<T Part::*>(key.member);
      if (!fits && fault.empty()) fault = std::string(name) + " " + std::string(key.name);
    }
  });
  return fault;
}

/// Empty if there is none.
std::string fault_in(const Traits& kind, std::size_t areas) {
  for (const std::string& fault : {fault_in_part("body", kind.body), fault_in_part("sight", kind.sight),
                                   fault_in_part("health", kind.health), fault_in_part("lod", kind.lod)}) {
    if (!fault.empty()) return fault;
  }
  for (const StrikeDef& strike : kind.strikes) {
    if (std::string fault = fault_in_part("strike", strike); !fault.empty()) return fault;
    if (std::string fault = fault_in_part("projectile", strike.projectile); !fault.empty()) return fault;
  }
  for (const ConeDef& cone : kind.sight.cones) {
    if (std::string fault = fault_in_part("cone", cone); !fault.empty()) return fault;
  }
  if (kind.sight.cones.size() > limits::cones || kind.sight.notices.size() > limits::cones) return "sight";
  if (kind.strikes.size() > 0xffff) return "number of strikes";
  if (kind.is_bodiless && !kind.body.ghost) return "body";
  const auto is_toll = [](float toll) { return toll > 0; };
  if (!std::ranges::all_of(kind.passes.gates, is_toll) || !std::ranges::all_of(kind.passes.obstacles, is_toll))
    return "passes";
  if (!kind.obstacle.outline.empty() && (!kind.body.ghost || nav::obstacle_fault(kind.obstacle.outline) != nullptr))
    return "obstacle";
  if (!is_size(kind.hearing)) return "hearing";
  if (!(kind.rate > 0)) return "rate";
  if (kind.pool != none && kind.pool > limits::actors) return "pool";
  const bool costs_fit =
      std::all_of(kind.area_costs.begin(), kind.area_costs.end(), [](float cost) { return cost >= 1; });
  return costs_fit && (kind.area_costs.empty() || kind.area_costs.size() == areas) ? "" : "cost";
}

bool waves_fit(const SpawnerDef& spawner) {
  const auto fits = [](const WaveDef& wave, std::uint32_t size) {
    std::uint64_t sum = 0;
    for (const WaveDef::Share& share : wave.kinds) sum += share.count;
    return is_size(wave.at) && (wave.kinds.empty() || sum == size);
  };
  return spawner.wave_details.empty() || std::ranges::equal(spawner.wave_details, spawner.waves, fits);
}

Error out_of_range(const std::string& what) { return {ErrorCode::bad_data, what + " is out of range"}; }

}  // namespace

Status check_scene(const SceneDef& scene) {
  if (scene.tick_rate < 1 || scene.tick_rate > limits::tick_rate) return out_of_range("the tick rate");
  if (scene.teams.size() > limits::teams) return out_of_range("the number of teams");
  if (scene.kinds.size() > limits::kinds) return out_of_range("the number of kinds");
  if (scene.globals.size() > limits::variables) return out_of_range("the number of globals");
  if (scene.squads.size() > limits::squads) return out_of_range("the number of squads");
  for (const KindDef& kind : scene.kinds) {
    const std::string fault = kind.vars.size() > limits::variables ? "number of variables"
                                                                   : fault_in(kind.traits, scene.features.areas.size());
    if (kind.traits.way > scene.features.ways.size())
      return out_of_range("the way of the kind '" + kind.traits.name + "'");
    if (!fault.empty()) return out_of_range("the " + fault + " of the kind '" + kind.traits.name + "'");
  }
  std::uint64_t placed = 0;
  for (const ActorDef& actor : scene.actors) {
    placed += actor.count;
    const bool fits = in_bounds(actor.at) && within(actor.facing, -1e6F, 1e6F) && actor.scale > 0 &&
                      actor.scale <= limits::body_size && is_size(actor.scatter) &&
                      (actor.name.empty() || actor.count == 1);
    if (!fits) return out_of_range("an actor of the kind '" + actor.kind + "'");
  }
  for (const SpawnerDef& spawner : scene.spawners) {
    placed += spawner.initial;
    const bool fits = in_bounds(spawner.at) && is_size(spawner.interval) && is_size(spawner.trigger_radius) &&
                      is_size(spawner.patrol_radius) && waves_fit(spawner);
    if (!fits) return out_of_range("the spawner '" + spawner.name + "'");
  }
  for (const MarkDef& mark : scene.marks) {
    if (!in_bounds(mark.at) || !is_size(mark.radius)) return out_of_range("the mark '" + mark.name + "'");
  }
  for (const nav::Area& area : scene.features.areas) {
    if (!(area.cost >= 1)) return out_of_range("the cost of the area '" + area.name + "'");
  }
  if (placed > limits::actors) return Error{ErrorCode::limit, "the scene places more than the limit of 1000000 actors"};
  return {};
}

}  // namespace skulk
