#include "tools/server/routes/level_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_fixtures = 100;

FixtureState spawner_state(const Simulation& sim, std::uint32_t index, std::uint32_t alive) {
  const BuiltSpawner& spawner = sim.data.spawners[index];
  const Waves& progress = sim.state.waves[index];
  FixtureState shown{sim.data.scene.spawners[index].name, "no more waves", fmt::format("{} alive", alive), spawner.at};
  if (const encounter::Wave* wave = spawner.wave(progress)) {
    shown.state =
        fmt::format("wave {}{}", progress.cleared + 1, spawner.loop ? "" : fmt::format(" of {}", spawner.waves.size()));
    shown.detail += fmt::format(", {} to come", wave->size - std::min(progress.released, wave->size));
  }
  return shown;
}

}  // namespace

std::vector<FixtureState> spawners_of(const World& world) {
  const Simulation& sim = tools::simulation_of(world);
  std::vector<std::uint32_t> alive(std::min(sim.data.spawners.size(), most_fixtures));
  for (const Slot slot : sim.state.living) {
    const Identity& identity = sim.state.identities[slot];
    if (identity.life == Life::alive && identity.spawner < alive.size()) ++alive[identity.spawner];
  }
  std::vector<FixtureState> spawners;
  spawners.reserve(alive.size());
  for (std::uint32_t i = 0; i < alive.size(); ++i) spawners.push_back(spawner_state(sim, i, alive[i]));
  return spawners;
}

std::vector<FixtureState> gates_of(const World& world) {
  const Simulation& sim = tools::simulation_of(world);
  const nav::Ground& ground = sim.data.level->ground;
  std::vector<FixtureState> gates;
  for (std::size_t i = 0; i < std::min(ground.features.gates.size(), most_fixtures); ++i) {
    const nav::Gate& gate = ground.features.gates[i];
    Vec2 middle;
    for (const Vec2 corner : gate.region.outline)
      middle = middle + corner * (1 / static_cast<float>(gate.region.outline.size()));
    gates.push_back({gate.name, sim.state.gates_open[i] != 0 ? "open" : "closed", "",
                     lifted(middle, clamp(gate.region.bottom, ground.low.h, ground.high.h))});
  }
  return gates;
}

}  // namespace skulk::server
