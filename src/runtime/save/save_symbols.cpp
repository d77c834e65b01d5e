#include "runtime/save/save_symbols.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "runtime/pack/definition_hash.hpp"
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

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) names.push_back(item.name);
  return names;
}

/// The texts that its scene has brought, less those that have since become the runtime's own.
std::vector<std::string> scenes_own_texts(const SaveSymbols& symbols) {
  const Texts built_in;
  std::vector<std::string> own;
  for (std::size_t i = word::room; i < symbols.texts.size(); ++i) {
    if (built_in.find(symbols.texts[i]) == none) own.push_back(symbols.texts[i]);
  }
  return own;
}

}  // namespace

std::string link_symbol(const nav::Link& link) {
  const auto text = [](Point end) {
    return std::to_string(std::lround(end.x)) + ", " + std::to_string(std::lround(end.y));
  };
  return link.name.empty() ? "from " + text(link.from) + " to " + text(link.to) : link.name;
}

SaveSymbols symbols_of(const PackData& data) {
  SaveSymbols symbols{data.setup.texts.all()};
  for (std::size_t kind = 0; kind < data.kinds.size(); ++kind) {
    const KindDef& def = data.scene.kinds[kind];
    symbols.kinds.push_back(
        {data.kind_names[kind], data.variables[kind], names_in(def.traits.strikes), health_hash(def), def.vars});
  }
  for (const brain::Brain& brain : data.brains) {
    SaveSymbols::BrainEntry& entry = symbols.brains.emplace_back();
    entry.nodes = kept_nodes_of(brain);
    for (const brain::Machine& machine : brain.machines) {
      entry.machines.push_back({32 * brain.bits_at + machine.node, brain.kept_at + brain.nodes[machine.node].kept, {}});
      for (const brain::MachineState& state : machine.states)
        entry.machines.back().states.emplace_back(data.setup.texts[state.name]);
    }
  }
  symbols.actors = actor_entries(data.scene);
  symbols.spawners = names_in(data.scene.spawners);
  for (const SpawnerDef& spawner : data.scene.spawners) {
    symbols.spawner_squads.push_back(spawner.squad);
    symbols.spawner_starts.push_back({spawner.vars});
  }
  symbols.gates = names_in(data.scene.features.gates);
  for (const nav::Link& link : data.scene.features.links) symbols.links.push_back(link_symbol(link));
  symbols.is_3d = !data.setup.flat;
  symbols.teams = names_in(data.scene.teams);
  for (const SquadDef& squad : data.scene.squads)
    symbols.squads.push_back({squad.name, names_in(squad.vars), squad.vars});
  symbols.squad_variables = data.squad_variables;
  symbols.tick_rate = data.setup.tick_rate;
  symbols.globals = data.globals;
  symbols.global_starts = data.scene.globals;
  return symbols;
}

std::vector<SaveSymbols::ActorEntry> actor_entries(const SceneDef& scene) {
  std::vector<SaveSymbols::ActorEntry> entries;
  entries.reserve(scene.actors.size());
  for (const ActorDef& def : scene.actors)
    entries.push_back({def.name, def.kind, def.count, def.squad, def.at, def.facing, def.scale, def.vars});
  return entries;
}

std::uint64_t health_hash(const KindDef& kind) {
  for (const brain::StatDef& stat : kind.stats) {
    if (stat.part == brain::StatDef::Part::health && stat.key == "max") return DefinitionHash::of(stat.value) | 1;
  }
  return 0;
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
  if (scenes_own_texts(symbols) != scenes_own_texts(present) || symbols.kinds.size() != present.kinds.size() ||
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
