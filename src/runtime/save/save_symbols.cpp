#include "runtime/save/save_symbols.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/pack/internals.hpp"

namespace skulk {
namespace {

/// Where skulk 0.1 had what a brain's nodes keep, by where it lies now. The sizes here are that version's.
std::map<std::uint32_t, std::uint32_t> first_layout(const brain::Brain& brain, std::uint32_t bits_at) {
  namespace composites = brain::composites;
  std::map<std::uint32_t, std::uint32_t> layout;
  const auto add = [&](std::uint32_t kept, std::uint32_t words) {
    if (words > 0) layout[brain.kept_at + kept] = words;
  };
  for (const brain::Node& node : brain.nodes) {
    if (node.is(composites::priority) || node.is(composites::utility)) add(node.kept, node.child_count);
    if (node.is(composites::alternate)) add(node.kept, 1);
    if (node.is(composites::machine)) add(node.kept, 3);
    if (node.type == brain::Node::Type::decorator && brain.decorators[node.detail].cooldown != none) add(node.kept, 1);
  }
  for (const brain::TokenSite& site : brain.tokens) add(site.offset, 7);
  std::uint32_t next = bits_at + static_cast<std::uint32_t>((brain.nodes.size() + 31) / 32) + 5 * brain.task_count;
  for (auto& [offset, words] : layout) next += std::exchange(words, next);
  return layout;
}

}  // namespace

SaveSymbols symbols_of(const PackData& data) {
  SaveSymbols symbols{data.setup.texts.all()};
  for (std::size_t kind = 0; kind < data.kinds.size(); ++kind)
    symbols.kinds.push_back({data.kind_names[kind], data.variables[kind]});
  for (const brain::Brain& brain : data.brains) {
    SaveSymbols::BrainEntry& entry = symbols.brains.emplace_back();
    entry.nodes = kept_nodes_of(brain);
    for (const brain::Machine& machine : brain.machines) {
      entry.machines.push_back({32 * brain.bits_at + machine.node, brain.kept_at + brain.nodes[machine.node].kept, {}});
      for (const brain::MachineState& state : machine.states)
        entry.machines.back().states.emplace_back(data.setup.texts[state.name]);
    }
  }
  for (const ActorDef& actor : data.scene.actors) symbols.actors.push_back({actor.name, actor.kind, actor.count});
  for (const SpawnerDef& spawner : data.scene.spawners) symbols.spawners.push_back(spawner.name);
  for (const nav::Gate& gate : data.scene.features.gates) symbols.gates.push_back(gate.name);
  for (const TeamDef& team : data.scene.teams) symbols.teams.push_back(team.name);
  symbols.tick_rate = data.setup.tick_rate;
  symbols.globals = data.globals;
  return symbols;
}

bool add_missing_nodes(SaveSymbols& symbols, const PackData& data) {
  if (std::ranges::any_of(data.scene.kinds, [](const KindDef& kind) { return !kind.link_calls.empty(); })) {
    // The brains of that version ended before the stand-ins of links.
    SceneDef scene = data.scene;
    for (KindDef& kind : scene.kinds) kind.link_calls.clear();
    const Result<Pack> as_then = Internals::make_pack(std::move(scene), data.level);
    return as_then && add_missing_nodes(symbols, Internals::data(*as_then));
  }
  // A pack lists the actions, signals and states of its brains in the order of their first use, which an edit changes.
  const SaveSymbols present = symbols_of(data);
  const auto scenes_own = [](const SaveSymbols& each) {
    return std::span(each.texts).subspan(std::min<std::size_t>(word::room, each.texts.size()));
  };
  if (!std::ranges::equal(scenes_own(symbols), scenes_own(present)) || symbols.kinds.size() != present.kinds.size() ||
      symbols.brains.size() != present.brains.size())
    return false;

  std::vector<SaveSymbols::BrainEntry> brains = present.brains;
  for (std::size_t i = 0; i < brains.size(); ++i) {
    const brain::Brain& brain = data.brains[i];
    const std::vector<brain::Variable>& variables = symbols.kinds[brain.kind].variables;
    const std::uint32_t bits_at = brain::blackboard_words(variables);
    const std::map<std::uint32_t, std::uint32_t> layout = first_layout(brain, bits_at);
    const auto lies_alike = [&](const SaveSymbols::MachineEntry& old, const brain::Machine& machine) {
      return old.running_bit == 32 * bits_at + machine.node &&
             old.standing == layout.at(brain.kept_at + brain.nodes[machine.node].kept);
    };
    if (!std::ranges::equal(symbols.brains[i].machines, brain.machines, lies_alike)) return false;
    brains[i].machines = symbols.brains[i].machines;
    std::erase_if(brains[i].nodes, [](const KeptNode& node) { return node.keeps == KeptNode::Keeps::progress; });
    for (KeptNode& node : brains[i].nodes) {
      node.offset = layout.at(node.offset);
      node.running_bit = 32 * bits_at + node.node;
    }
  }
  symbols.brains = std::move(brains);
  return true;
}

}  // namespace skulk
