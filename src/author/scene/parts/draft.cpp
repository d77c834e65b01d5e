#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

std::optional<std::size_t> Draft::find_kind(Report& report, const Node* name) const {
  if (!name) return std::nullopt;
  report.symbols().add(use_of(SymbolType::kind), name);
  if (const std::size_t* index = find_named(kinds, name->text)) return *index;
  if (name->is_scalar()) {
    report.unknown(name->place, "unknown kind " + describe(*name), name->text, keys_of(kinds));
  } else {
    report.error(name->place, "`kind` needs the name of one kind, not " + describe(*name));
  }
  return std::nullopt;
}

void each_node(const SceneDef& scene, const std::function<void(const brain::NodeDef&)>& visit) {
  for (const KindDef& kind : scene.kinds) {
    if (kind.brain) each_node(*kind.brain, visit);
    for (const brain::NodeDef& call : kind.link_calls) each_node(call, visit);
  }
  for (const ActorDef& actor : scene.actors) {
    if (actor.brain) each_node(*actor.brain, visit);
  }
}

}  // namespace skulk::scene
