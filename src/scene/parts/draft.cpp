#include "scene/parts/draft.hpp"

namespace skulk::scene {

std::optional<std::size_t> Draft::find_kind(Report& report, const Node* name) const {
  if (!name) return std::nullopt;
  if (const std::size_t* index = find_named(kinds, name->text)) return *index;
  report.unknown(name->place, "unknown kind " + describe(*name), name->text, keys_of(kinds));
  return std::nullopt;
}

void each_node(const brain::NodeDef& node, const std::function<void(const brain::NodeDef&)>& visit) {
  const auto each = [&](const std::vector<brain::NodeDef>& nodes) {
    for (const brain::NodeDef& below : nodes) each_node(below, visit);
  };
  visit(node);
  each(node.children);
  for (const brain::RuleDef& rule : node.rules) {
    each(rule.then);
    each(rule.otherwise);
  }
  for (const brain::StateDef& state : node.states) {
    each(state.enter);
    each(state.run);
    each(state.exit);
  }
}

void each_node(const SceneDef& scene, const std::function<void(const brain::NodeDef&)>& visit) {
  for (const KindDef& kind : scene.kinds) {
    if (kind.brain) each_node(*kind.brain, visit);
  }
  for (const ActorDef& actor : scene.actors) {
    if (actor.brain) each_node(*actor.brain, visit);
  }
}

}  // namespace skulk::scene
