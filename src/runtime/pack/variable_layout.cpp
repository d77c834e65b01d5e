#include "runtime/pack/variable_layout.hpp"

#include <algorithm>

#include "runtime/actions/catalogue.hpp"

namespace skulk {
namespace {

/// The lists that a scene gives to some variables. Each list variable has room for the longest.
struct GivenLists {
  std::size_t longest = 16;
  bool has_shared = false;  ///< One comes from a global or another actor, and may be as long as any in the scene.

  void measure(const brain::Expr& expr) {
    using Form = brain::Expr::Form;
    if (expr.type != ValueType::points) return;
    longest = std::max({longest, expr.points.size(), expr.operands.size()});
    has_shared = has_shared || expr.form == Form::global || expr.form == Form::squad || expr.form == Form::member;
    for (const brain::Expr& operand : expr.operands) measure(operand);
  }
  void measure(const std::vector<brain::Binding>& vars) {
    for (const brain::Binding& var : vars) measure(var.value);
  }
  void measure(const brain::NodeDef& root) {
    brain::each_node(root, [this](const brain::NodeDef& node) {
      const brain::Action* action = actions::action_of(node);
      if (action != nullptr && action->assigns) measure(node.arguments);
    });
  }
};

GivenLists lists_of(const SceneDef& scene, const KindDef& kind) {
  GivenLists lists;
  if (kind.vars.empty() && scene.globals.empty() && scene.squads.empty()) return lists;
  lists.measure(kind.vars);
  if (kind.brain) lists.measure(*kind.brain);
  for (const brain::NodeDef& call : kind.link_calls) lists.measure(call);
  for (const ActorDef& actor : scene.actors) {
    if (actor.kind != kind.traits.name) continue;
    lists.measure(actor.vars);
    if (actor.brain) lists.measure(*actor.brain);
  }
  for (const SpawnerDef& spawner : scene.spawners) {
    if (spawner.kind == kind.traits.name || !spawner.wave_details.empty()) lists.measure(spawner.vars);
  }
  return lists;
}

/// They pass from one kind to another, and so count as shared.
GivenLists lists_given_by_spawn(const SceneDef& scene) {
  GivenLists lists;
  const auto measure = [&lists](const brain::NodeDef& node) {
    const brain::Expr* record = actions::argument_of(node, brain::ParamType::variables);
    for (const brain::Expr& field : record != nullptr ? std::span(record->operands) : std::span<const brain::Expr>()) {
      lists.measure(field);
      lists.has_shared = lists.has_shared || field.type == ValueType::points;
    }
  };
  for (const KindDef& kind : scene.kinds) {
    if (kind.brain) brain::each_node(*kind.brain, measure);
  }
  for (const ActorDef& actor : scene.actors) {
    if (actor.brain) brain::each_node(*actor.brain, measure);
  }
  return lists;
}

std::vector<brain::Variable> laid_out(const std::vector<brain::Binding>& vars, std::size_t longest_list) {
  const auto capacity = static_cast<std::uint32_t>(std::min<std::size_t>(longest_list, limits::points));
  std::vector<brain::Variable> variables;
  for (const brain::Binding& var : vars) {
    const ValueType type = var.value.type;
    variables.push_back({var.name, type, brain::blackboard_words(variables), type == ValueType::points ? capacity : 0});
  }
  return variables;
}

}  // namespace

void lay_out_variables(PackData& data) {
  const SceneDef& scene = data.scene;
  GivenLists all;
  all.measure(scene.globals);
  std::vector<brain::Binding> squad_vars;
  for (const SquadDef& squad : scene.squads) {
    all.measure(squad.vars);
    for (const brain::Binding& var : squad.vars) {
      if (index_by_name(squad_vars, var.name) == none) squad_vars.push_back(var);
    }
  }
  const GivenLists spawned = lists_given_by_spawn(scene);
  all.longest = std::max(all.longest, spawned.longest);
  std::vector<GivenLists> by_kind;
  for (const KindDef& kind : scene.kinds)
    all.longest = std::max(all.longest, by_kind.emplace_back(lists_of(scene, kind)).longest);
  data.globals = laid_out(scene.globals, all.longest);
  data.squad_variables = laid_out(squad_vars, all.longest);
  for (std::size_t i = 0; i < by_kind.size(); ++i)
    data.variables.push_back(
        laid_out(scene.kinds[i].vars, by_kind[i].has_shared || spawned.has_shared ? all.longest : by_kind[i].longest));
}

}  // namespace skulk
