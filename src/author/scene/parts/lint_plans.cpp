#include "author/scene/parts/lint_plans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/builtins.hpp"

namespace skulk::scene {
namespace {

/// The variables, of any kind, that something in the scene gives another value than that of their declaration.
NameSet changed_variables(const SceneDef& scene) {
  NameSet changed;
  const auto add_all = [&changed](const std::vector<brain::Binding>& bindings) {
    for (const brain::Binding& binding : bindings) {
      if (!binding.target) changed.insert(binding.name);
    }
  };
  each_node(scene, [&](const brain::NodeDef& node) {
    add_all(node.gives);
    if (const brain::Action* action = actions::action_of(node); action != nullptr && action->assigns)
      add_all(node.arguments);
    for (const brain::ParamType type : {brain::ParamType::actor_variable, brain::ParamType::point_variable}) {
      if (const brain::Expr* into = actions::argument_of(node, type)) changed.insert(into->text);
    }
    if (const brain::Expr* record = actions::argument_of(node, brain::ParamType::variables)) {
      for (const brain::Expr& field : record->operands) changed.insert(field.text);
    }
  });
  for (const ActorDef& actor : scene.actors) add_all(actor.vars);
  for (const SpawnerDef& spawner : scene.spawners) add_all(spawner.vars);
  return changed;
}

/// Whether nothing in it ever changes. It adds the variables that it reads to `read`.
bool never_changes(const brain::Expr& expr, const NameSet& changed, Words& read) {
  if (expr.form == brain::Expr::Form::literal) return true;
  if (expr.form == brain::Expr::Form::variable) {
    read.emplace_back(expr.text);
    return !changed.contains(expr.text);
  }
  const brain::Builtin* builtin = brain::builtin_of(expr);
  const bool is_pure = builtin != nullptr && (builtin->calculate != nullptr || builtin->name == "is_set" ||
                                              (builtin->is_operator() && !builtin->is_member()));
  return is_pure && std::ranges::all_of(expr.operands, [&](const brain::Expr& operand) {
           return never_changes(operand, changed, read);
         });
}

/// A variable that never changes is no mistake beside one that does, as in `wood >= wanted`.
void lint_goal(Report& report, const brain::Expr& goal, const NameSet& changed, Place place) {
  if (goal.form == brain::Expr::Form::builtin && is_among({"and", "or", "not"}, goal.text)) {
    for (const brain::Expr& operand : goal.operands) lint_goal(report, operand, changed, place);
  } else if (Words read; never_changes(goal, changed, read) && !read.empty()) {
    report.warning(place, fmt::format("the goal reads {}, which no step gives and nothing else in the scene sets",
                                      in_quotes(read[0])));
  }
}

}  // namespace

void lint_plans(Report& report, const SceneDef& scene) {
  const NameSet changed = changed_variables(scene);
  each_node(scene, [&](const brain::NodeDef& node) {
    if (!node.goal) return;
    lint_goal(report, *node.goal, changed, report.document().place_of(node.source));
    for (const brain::NodeDef& step : node.children) {
      if (step.gives.empty())
        report.warning(report.document().place_of(step.source),
                       "this step gives nothing, so no plan will hold it; add `gives`");
    }
  });
}

}  // namespace skulk::scene
