#include "tools/playtest/open_level.hpp"

#include "tools/common/level_now.hpp"

namespace skulk::tools {

OpenLevel::OpenLevel(const PackData& data) : data_(data), open_gates_(data.level->ground.features.gates.size(), 1) {
  for (const nav::Mesh& mesh : data.level->ground.meshes) {
    meshes_.push_back(&mesh);
    islands_.emplace_back().update(mesh, open_gates_);
  }
}

OpenLevel::OpenLevel(const Simulation& sim)
    : data_(sim.data), live_occluders_(&sim.occluders), open_gates_(sim.state.gates_open.size(), 1) {
  for (std::uint32_t index = 0; index < sim.navigator.ground.meshes.size(); ++index) {
    const nav::Terrain own = sim.navigator.terrain(0, index);
    meshes_.push_back(own.mesh);
    nav::Islands& islands = islands_.emplace_back();
    if (own.islands->graph() != nullptr) islands.use(*own.islands->graph());
    islands.update(*own.mesh, open_gates_);
  }
}

nav::Terrain OpenLevel::terrain(std::uint32_t kind) const {
  const Kind& traits = data_.setup.kinds[kind];
  const std::uint32_t mesh = data_.level->ground.mesh_for(traits.body.radius, traits.body.height, traits.way);
  return {meshes_[mesh], &islands_[mesh], open_gates_, traits.area_costs, {}};
}

bool OpenLevel::is_clear(Point from, Point to) const {
  return live_occluders_ != nullptr ? live_occluders_->is_clear(from, to, open_gates_)
                                    : data_.level->occluders.is_clear(from, to, open_gates_);
}

bool OpenLevel::can_get_at(std::uint32_t kind, Location from, Point victim, float reach, Random& random) const {
  constexpr int tries = 24;
  const BodyDef& body = data_.setup.kinds[kind].body;
  if (body.ghost) return true;
  const nav::Terrain ground = terrain(kind);
  const float chest = data_.setup.flat ? 0 : 0.6F * body.height;
  Location place = from ? nav::nearest_reachable(ground, from.polygon, victim, reach) : from;
  for (int i = 0; place && i < tries; ++i) {
    if (!ground.forbids(from.polygon, place.polygon) &&
        is_clear(lifted(place.point.ground(), place.point.h + chest), lifted(victim.ground(), victim.h + chest)))
      return true;
    place = nav::random_reachable(ground, from.polygon, victim, reach, random);
  }
  return false;
}

bool has_other_ways(const State& state) { return has_other_floor(state) || !state.links.empty(); }

}  // namespace skulk::tools
