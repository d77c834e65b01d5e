#include "tools/server/brain_parts.hpp"

#include <set>

#include "runtime/brain/composite.hpp"

namespace skulk::server {
namespace {

/// Null for the brain of a kind.
const ActorDef* entry_with_brain(const PackData& pack, std::uint32_t brain) {
  if (brain < pack.scene.kinds.size()) return nullptr;
  for (std::size_t i = 0; i < pack.actors.size(); ++i) {
    if (pack.actors[i].brain == brain) return &pack.scene.actors[i];
  }
  return nullptr;
}

}  // namespace

BrainParts::BrainParts(const PackData& pack, std::uint32_t brain) {
  if (const brain::NodeDef* root = root_of(pack, brain)) add_node(*root, none, {});
}

std::uint32_t BrainParts::add(const void* definition, Part part) {
  const auto number = static_cast<std::uint32_t>(parts_.size());
  if (part.parent != none) parts_[part.parent].children.push_back(number);
  numbers_.emplace(definition, number);
  parts_.push_back(std::move(part));
  return number;
}

void BrainParts::add_node(const brain::NodeDef& node, std::uint32_t parent, std::string_view role) {
  const std::uint32_t self = add(&node, {&node, nullptr, parent, role});
  add_nodes(node.children, self, {});
  for (const brain::RuleDef& rule : node.rules) {
    add_nodes(rule.then, self, "then");
    add_nodes(rule.otherwise, self, "else");
  }
  for (const brain::StateDef& state : node.states) {
    const std::uint32_t inside = add(&state, {nullptr, &state, self});
    add_nodes(state.enter, inside, "enter");
    add_nodes(state.run, inside, "do");
    add_nodes(state.exit, inside, "exit");
  }
}

void BrainParts::add_nodes(const std::vector<brain::NodeDef>& nodes, std::uint32_t parent, std::string_view role) {
  for (const brain::NodeDef& node : nodes) add_node(node, parent, role);
}

std::vector<std::uint32_t> BrainParts::with_ancestors(const std::vector<std::uint32_t>& parts) const {
  std::set<std::uint32_t> found;
  for (std::uint32_t part : parts) {
    while (part != none && found.insert(part).second) part = parts_[part].parent;
  }
  return {found.begin(), found.end()};
}

std::string BrainParts::label(std::uint32_t part) const {
  if (parts_[part].state != nullptr) return "state " + parts_[part].state->name;
  const brain::NodeDef& node = *parts_[part].node;
  if (!node.name.empty()) return "node " + node.name;
  if (const brain::Composite* composite = brain::composite_of(node.type)) return "node " + std::string(composite->name);
  if (node.type == brain::NodeType::wrap) return node.what.empty() ? label(part + 1) : "node use " + node.what;
  return (node.type == brain::NodeType::call ? "node call " : "node ") + node.what;
}

const brain::NodeDef* root_of(const PackData& pack, std::uint32_t brain) {
  const auto pointer = [](const std::optional<brain::NodeDef>& root) { return root ? &*root : nullptr; };
  if (brain < pack.scene.kinds.size()) return pointer(pack.scene.kinds[brain].brain);
  const ActorDef* entry = entry_with_brain(pack, brain);
  return entry != nullptr ? pointer(entry->brain) : nullptr;
}

std::string owner_of(const PackData& pack, std::uint32_t brain) {
  if (brain < pack.kind_names.size()) return pack.kind_names[brain];
  const ActorDef* entry = entry_with_brain(pack, brain);
  return entry == nullptr ? "" : entry->name.empty() ? "a " + entry->kind : entry->name;
}

const brain::NodeDef& innermost(const brain::NodeDef& node) {
  return node.type == brain::NodeType::wrap ? innermost(node.children[0]) : node;
}

}  // namespace skulk::server
