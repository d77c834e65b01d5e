// What a kind computes: its brain, its stats, its `targeting`, and the `gain` and `notices` of its sight.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/nodes.hpp"
#include "author/scene/parts/draft.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

bool is_hostile(const SceneDef& scene, const Traits& from, const Traits& to) {
  const auto team = std::ranges::find(scene.teams, from.team, &TeamDef::name);
  return team != scene.teams.end() && std::ranges::find(team->hostile, to.team) != team->hostile.end();
}

void check_notices(Report& report, const Fields& sight, const Traits& traits, const Draft& draft) {
  const std::vector<const Node*> items = sight.items("notices");
  if (items.size() > limits::cones)
    return report.error(sight.key_place("notices"), fmt::format("this passes the limit of {} sets", limits::cones));
  for (const Node* item : items) {
    const std::string& name = item->text;
    if (name.empty() || !check_set(report, draft.names, name, item->place)) continue;
    const std::size_t* kind = find_named(draft.kinds, name);
    if (kind && is_hostile(draft.def, traits, draft.def.kinds[*kind].traits)) {
      const std::string& team = draft.def.kinds[*kind].traits.team;
      report.error(item->place,
                   fmt::format("the kind {} is hostile to '{}', and so is seen and may become the target; to have it "
                               "only noticed, give it a team of its own instead of '{}', and name that here",
                               in_quotes(name), traits.name, team));
    } else if (is_built_in_set(draft.names, name) && name != "dead" && name != "allies") {
      report.error(item->place, fmt::format("`{}` cannot be noticed, as hostile actors are seen anyway and `noticed` "
                                            "is the result; name `dead`, `allies`, a kind or a team",
                                            name));
    }
  }
}

brain::SensingDef read_sensing(const Fields& kind, const Fields& sight, Expressions& expressions) {
  const auto read = [&expressions](const Fields& fields, std::string_view key) {
    return expressions.argument({fields.get(key)}, fields.key(key));
  };
  brain::SensingDef sensing{.gain = read(sight, "gain")};
  const Fields targeting = kind.child("targeting");
  const bool prefers_highest = targeting.get("highest") != nullptr;
  brain::TargetingDef def{read(targeting, "where"), read(targeting, prefers_highest ? "highest" : "lowest"),
                          prefers_highest};
  if (def.where || def.score) sensing.targeting = std::move(def);
  return sensing;
}

void read_mind(Report& report, const Fields& fields, std::size_t index, Draft& draft, bool checks_senses) {
  KindDef& kind = draft.def.kinds[index];
  BrainCompiler compiler(report, draft.names, &kind, draft.used);
  if (!checks_senses) compiler.expressions().skip_sense_checks();
  compile_stats(report, draft.names, draft.stats[index], compiler.expressions(), kind);
  kind.sensing = read_sensing(fields, fields.child("sight"), compiler.expressions());
  if (const Node* root = fields.get("brain")) kind.brain = compiler.compile(*root);
}

void add_spawned_kinds(const brain::NodeDef& root, Words& kinds) {
  each_node(root, [&kinds](const brain::NodeDef& node) {
    const brain::Expr* record = actions::argument_of(node, brain::ParamType::kinds);
    if (record == nullptr) return;
    for (const brain::Expr& field : record->operands) kinds.emplace_back(field.text);
  });
}

}  // namespace

void read_minds(Report& report, std::span<const Fields> kinds, Draft& draft) {
  draft.names.nobody_lingers =
      std::ranges::none_of(draft.def.kinds, [](const KindDef& kind) { return kind.traits.health.linger > 0; });
  NameSet parents;
  for (const Fields& fields : kinds) {
    if (const Node* parent = fields.get("extends")) parents.insert(parent->text);
  }
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const Traits& traits = draft.def.kinds[i].traits;
    check_notices(report, kinds[i].child("sight"), traits, draft);
    const bool is_in_use = draft.kinds_in_use.contains(traits.name);
    if (is_in_use || !draft.original)
      read_mind(report, kinds[i], i, draft, is_in_use || !parents.contains(traits.name));
  }
}

void read_spawned_minds(Report& report, std::span<const Fields> kinds, Draft& draft) {
  Words open;
  for (const ActorDef& actor : draft.def.actors) {
    if (actor.brain) add_spawned_kinds(*actor.brain, open);
  }
  for (const KindDef& kind : draft.def.kinds) {
    if (kind.brain && draft.kinds_in_use.contains(kind.traits.name)) add_spawned_kinds(*kind.brain, open);
  }
  // The stand-ins of links are compiled later, and only for kinds that have a brain by then.
  for (std::size_t i = 0; draft.original && i < draft.original->def.kinds.size(); ++i) {
    for (const brain::NodeDef& call : draft.original->def.kinds[i].link_calls) add_spawned_kinds(call, open);
  }
  while (!open.empty()) {
    const std::size_t* index = find_named(draft.kinds, open.back());
    const bool is_new = index && draft.kinds_in_use.emplace(open.back()).second;
    open.pop_back();
    if (!is_new) continue;
    if (draft.original) read_mind(report, kinds[*index], *index, draft, false);
    if (const std::optional<brain::NodeDef>& root = draft.def.kinds[*index].brain) add_spawned_kinds(*root, open);
  }
}

}  // namespace skulk::scene
