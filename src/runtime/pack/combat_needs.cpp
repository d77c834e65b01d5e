#include "runtime/pack/combat_needs.hpp"

#include "runtime/actions/blows.hpp"
#include "runtime/brain/stats.hpp"

namespace skulk {
namespace {

bool reads_threats(const brain::Expressions& expressions) {
  return std::ranges::count(expressions.codes, brain::Op::threatened, &brain::Code::op) > 0;
}

void note_stats(Setup& setup, Kind& kind, std::span<const brain::StatDef> stats) {
  using Part = brain::StatDef::Part;
  for (const brain::StatDef& stat : stats) {
    kind.has_computed_health |= stat.part == Part::health && stat.key == "max";
    kind.has_computed_hearing |= stat.part == Part::hearing;
    kind.has_computed_senses |= stat.part == Part::hearing || stat.part == Part::sight || stat.part == Part::cone;
  }
  setup.has_computed_health |= kind.has_computed_health;
  setup.has_computed_senses |= kind.has_computed_senses;
  if (kind.has_computed_senses)
    setup.cones_an_actor = std::max(setup.cones_an_actor, static_cast<std::uint32_t>(kind.cones.size()));
}

void note_leaf(PackData& data, const brain::Brain& brain, const brain::Leaf& leaf) {
  const Kind& kind = data.setup.kinds[brain.kind];
  for (std::size_t i = 0; leaf.action != nullptr && i < leaf.action->params.size(); ++i) {
    const brain::ParamType type = leaf.action->params[i].type;
    const std::uint32_t word = brain.arguments[leaf.arguments + i].word;
    if (word == none) continue;
    if (type == brain::ParamType::strike && leaf.action->hits_in_passing) {
      data.has_dash_hits = true;
      data.set_teams |= actions::teams_harmed(kind, kind.strikes[word]);
    }
    if (type != brain::ParamType::kinds) continue;
    for (const brain::Field& field : brain.records[word]) data.is_spawned[field.kind] = true;
  }
}

}  // namespace

void derive_combat(PackData& data) {
  Setup& setup = data.setup;
  data.is_spawned.resize(setup.kinds.size());
  // A test or a spawner may ask it of anyone.
  const bool all_are_asked = reads_threats(data.expressions);
  for (const brain::Brain& brain : data.brains) {
    Kind& kind = setup.kinds[brain.kind];
    kind.reads_threats |= all_are_asked || reads_threats(brain.expressions);
    for (const brain::Leaf& leaf : brain.leaves) note_leaf(data, brain, leaf);
    for (const StrikeDef& strike : kind.strikes) {
      data.has_projectiles |= strike.flies();
      data.has_pushes |= strike.push > 0 || brain::find_stat(brain, &strike.push) != nullptr;
      if (strike.hits_all) data.set_teams |= actions::teams_harmed(kind, strike);
    }
  }
  for (std::size_t i = 0; i < setup.kinds.size(); ++i) {
    Kind& kind = setup.kinds[i];
    note_stats(setup, kind, data.scene.kinds[i].stats);
    if (kind.is_bodiless || !data.has_projectiles) continue;
    if (kind.reads_threats) setup.threatened_teams |= 1U << kind.team_index;
    if (kind.body.ghost || kind.lod.sleep < infinity) setup.unsolid_teams |= 1U << kind.team_index;
  }
}

}  // namespace skulk
