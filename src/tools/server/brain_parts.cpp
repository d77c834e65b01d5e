#include "tools/server/brain_parts.hpp"

namespace skulk::server {

BrainParts::BrainParts(const brain::NodeDef* root) {
  if (root != nullptr) add(*root);
}

void BrainParts::add(const brain::NodeDef& node) {
  numbers_.emplace(&node, static_cast<std::uint32_t>(parts_.size()));
  parts_.push_back({&node, nullptr});
  add_all(node.children);
  for (const brain::RuleDef& rule : node.rules) {
    add_all(rule.then);
    add_all(rule.otherwise);
  }
  for (const brain::StateDef& state : node.states) {
    numbers_.emplace(&state, static_cast<std::uint32_t>(parts_.size()));
    parts_.push_back({nullptr, &state});
    add_all(state.enter);
    add_all(state.run);
    add_all(state.exit);
  }
}

void BrainParts::add_all(const std::vector<brain::NodeDef>& nodes) {
  for (const brain::NodeDef& node : nodes) add(node);
}

const brain::NodeDef* root_of(const PackData& pack, std::uint32_t brain) {
  const auto pointer = [](const std::optional<brain::NodeDef>& root) { return root ? &*root : nullptr; };
  if (brain < pack.scene.kinds.size()) return pointer(pack.scene.kinds[brain].brain);
  for (std::size_t i = 0; i < pack.actors.size(); ++i) {
    if (pack.actors[i].brain == brain) return pointer(pack.scene.actors[i].brain);
  }
  return nullptr;
}

}  // namespace skulk::server
