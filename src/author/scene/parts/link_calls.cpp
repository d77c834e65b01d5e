// The stand-ins of the actions that cross links, compiled for each kind that may cross one.
#include <fmt/format.h>

#include <algorithm>

#include "author/scene/brain/nodes.hpp"
#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

void read_link_calls(Report& report, Draft& draft) {
  NameSet actions;
  for (const nav::Link& link : draft.def.features.links) actions.insert(link.action);
  NameSet with_own_brains;
  for (const ActorDef& actor : draft.def.actors) {
    if (actor.brain) with_own_brains.insert(actor.kind);
  }
  for (const auto& [name, definition] : draft.names.actions) {
    const Node* stand_in = definition->find("stand_in");
    if (!actions.contains(name) || stand_in == nullptr || stand_in->is_null()) continue;
    for (KindDef& kind : draft.def.kinds) {
      if (kind.traits.body.ghost || !(kind.brain || with_own_brains.contains(kind.traits.name))) continue;
      // Any kind may reach a link, so it is only a warning if a kind lacks a variable that the stand-in uses.
      Report trial = report.trial();
      std::set<const Node*> used;
      brain::NodeDef call = BrainCompiler(trial, draft.names, &kind, used).compile_link_call(name, *definition);
      std::size_t nodes = 0;
      brain::each_node(call, [&nodes](const brain::NodeDef& /*node*/) { ++nodes; });
      if (!report.spend(stand_in->place, nodes * Report::cost_of_node)) return;
      const std::vector<Diagnostic> found = trial.sorted();
      const auto error = std::find_if(found.begin(), found.end(),
                                      [](const Diagnostic& each) { return each.severity == Severity::error; });
      if (error == found.end()) {
        kind.link_calls.push_back(std::move(call));
      } else {
        report.warning(stand_in->place, fmt::format("the kind '{}' crosses links without this stand-in: {}",
                                                    kind.traits.name, error->message));
      }
    }
  }
}

}  // namespace skulk::scene
