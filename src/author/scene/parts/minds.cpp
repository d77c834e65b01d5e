// What a kind computes: its brain, its `targeting`, and the `gain` and `notices` of its sight.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/nodes.hpp"
#include "author/scene/parts/draft.hpp"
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

}  // namespace

void read_minds(Report& report, std::span<const Fields> kinds, Draft& draft) {
  draft.names.nobody_lingers =
      std::ranges::none_of(draft.def.kinds, [](const KindDef& kind) { return kind.traits.health.linger > 0; });
  NameSet parents;
  for (const Fields& fields : kinds) {
    if (const Node* parent = fields.get("extends")) parents.insert(parent->text);
  }
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    KindDef& kind = draft.def.kinds[i];
    const Fields sight = kinds[i].child("sight");
    check_notices(report, sight, kind.traits, draft);
    const bool is_in_use = draft.kinds_in_use.contains(kind.traits.name);
    if (draft.original && !is_in_use) continue;
    BrainCompiler compiler(report, draft.names, &kind, draft.used);
    if (parents.contains(kind.traits.name) && !is_in_use) compiler.expressions().skip_sense_checks();
    kind.sensing = read_sensing(kinds[i], sight, compiler.expressions());
    if (const Node* root = kinds[i].get("brain")) kind.brain = compiler.compile(*root);
  }
}

}  // namespace skulk::scene
