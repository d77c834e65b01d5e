// The ranges that the runtime relies on. The scene compiler gives better messages; this guards against damaged packs.
#include <algorithm>

#include "runtime/pack/pack_data.hpp"

namespace skulk {
namespace {

bool within(float value, float least, float most) { return value >= least && value <= most; }
bool is_size(float value) { return value >= 0; }

const char* fault_in(const Traits& kind, std::size_t areas) {
  const BodyDef& body = kind.body;
  if (!within(body.radius, 0, limits::body_size) || !within(body.height, 0, limits::body_size)) return "body size";
  if (!within(body.speed, 0, limits::speed) || !(body.acceleration > 0) || !is_size(body.turn_rate)) return "speed";
  if (!within(body.art_angle, -1e6F, 1e6F)) return "art angle";
  if (!is_size(kind.sight.range) || !within(kind.sight.fov, 0, 360) || !is_size(kind.sight.memory)) return "sight";
  if (kind.sight.attention < 1) return "attention";
  if (!is_size(kind.lod.near) || !is_size(kind.lod.sleep) || kind.lod.slower < 1 ||
      kind.lod.slower > limits::lod_slower)
    return "level of detail";
  if (!is_size(kind.hearing)) return "hearing";
  if (!(kind.health.max > 0) || !is_size(kind.health.linger)) return "health";
  if (!(kind.rate > 0)) return "rate";
  if (kind.pool != none && kind.pool > limits::actors) return "pool";
  const auto is_strike = [](const StrikeDef& strike) {
    return within(strike.damage, -1e30F, 1e30F) && is_size(strike.range) && is_size(strike.windup) &&
           is_size(strike.recover);
  };
  if (!std::all_of(kind.strikes.begin(), kind.strikes.end(), is_strike)) return "strike";
  const bool costs_fit =
      std::all_of(kind.area_costs.begin(), kind.area_costs.end(), [](float cost) { return cost >= 1; });
  return costs_fit && (kind.area_costs.empty() || kind.area_costs.size() == areas) ? nullptr : "cost";
}

Error out_of_range(const std::string& what) { return {ErrorCode::bad_data, what + " is out of range"}; }

}  // namespace

Status check_scene(const SceneDef& scene) {
  if (scene.tick_rate < 1 || scene.tick_rate > limits::tick_rate) return out_of_range("the tick rate");
  if (scene.teams.size() > limits::teams) return out_of_range("the number of teams");
  if (scene.kinds.size() > limits::kinds) return out_of_range("the number of kinds");
  for (const KindDef& kind : scene.kinds) {
    const char* fault = kind.vars.size() > limits::variables ? "number of variables"
                                                             : fault_in(kind.traits, scene.features.areas.size());
    if (fault != nullptr) return out_of_range(std::string("the ") + fault + " of the kind '" + kind.traits.name + "'");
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
                      is_size(spawner.patrol_radius);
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
