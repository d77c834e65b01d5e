#include "world/legend.hpp"

namespace skulk {

Legend legend_of(const PackData& data) {
  Legend legend{data.setup.texts.all()};
  for (std::size_t kind = 0; kind < data.kinds.size(); ++kind)
    legend.kinds.push_back({data.kind_names[kind], data.variables[kind]});
  for (const brain::Brain& brain : data.brains) {
    Legend::BrainEntry& entry = legend.brains.emplace_back();
    for (const brain::Machine& machine : brain.machines) {
      entry.machines.push_back({32 * brain.bits_at + machine.node, brain.kept_at + brain.nodes[machine.node].kept, {}});
      for (const brain::MachineState& state : machine.states)
        entry.machines.back().states.emplace_back(data.setup.texts[state.name]);
    }
  }
  for (const ActorDef& actor : data.scene.actors) legend.actors.push_back({actor.name, actor.kind, actor.count});
  for (const SpawnerDef& spawner : data.scene.spawners) legend.spawners.push_back(spawner.name);
  for (const nav::Gate& gate : data.scene.features.gates) legend.gates.push_back(gate.name);
  for (const TeamDef& team : data.scene.teams) legend.teams.push_back(team.name);
  return legend;
}

}  // namespace skulk
