// The part of BrainCompiler for `plan`.
#include <fmt/format.h>

#include <utility>

#include "author/scene/brain/nodes.hpp"
#include "runtime/brain/blackboard.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

/// Reports the first step that passes a limit.
void check_plan_size(Report& report, const brain::NodeDef& plan, const KindDef& kind) {
  NameSet given;
  std::uint32_t words = 0;
  for (const brain::NodeDef& step : plan.children) {
    for (const brain::Binding& binding : step.gives) {
      const ValueType type = kind.vars[index_among(names_of(kind.vars), binding.name)].value.type;
      if (given.insert(binding.name).second && type != ValueType::boolean) words += brain::Variable::words_for(type, 0);
    }
    if (given.size() <= limits::plan_steps && words <= limits::plan_words) continue;
    return report.error(
        report.document().place_of(step.source),
        given.size() > limits::plan_steps
            ? fmt::format("with this step, the plan passes the limit of {} variables that its steps give",
                          limits::plan_steps)
            : fmt::format("with this step, the plan passes the limit of {} numbers and texts that its steps give; an "
                          "actor counts as 2, and a point as 4",
                          limits::plan_words));
  }
}

/// Empty if a step can give it.
std::string_view why_not_given(const brain::Expr& target) {
  if (target.form == brain::Expr::Form::global) return "a global";
  if (target.form == brain::Expr::Form::squad) return "the squad's";
  if (target.form != brain::Expr::Form::variable) return "`per_actor`";
  return target.type == ValueType::points ? "a list" : "";
}

}  // namespace

void BrainCompiler::gives(brain::NodeDef& step, ScopedValue value) {
  if (!value.node || value.node->is_null()) return;
  if (!value.node->is_map())
    return report_.error(value.node->place, "`gives` needs variables and their new values, as in gives: {armed: true}");
  for (const Entry& entry : value.node->entries) {
    MaybeExpr target = expressions_.destination(value[entry.key]);
    if (const std::string_view why = target ? why_not_given(*target) : ""; !why.empty()) {
      report_.error(
          entry.key->place,
          fmt::format(
              "a step gives only single values of the actor's own variables, but '{}' is {}; `set` it in the step",
              target->text, why));
      target.reset();
    }
    if (!target) {
      expressions_.note_names(value[entry.value]);
    } else if (MaybeExpr expr = expressions_.compile(value[entry.value], target->type)) {
      step.gives.push_back({target->text, *std::move(expr)});
    }
  }
}

void BrainCompiler::plan(brain::NodeDef& def, ScopedValue value) {
  const Fields fields(report_, value.node, tables::plan);
  def.goal = expressions_.argument(value[fields.get("goal")], fields.key("goal"));
  const ScopedValue steps = expressions_.follow(value[fields.get("steps")]);
  if (!steps.node) return;
  const std::vector<const Node*>& items = steps.node->items;
  if (items.empty())
    return report_.error(steps.node->place, "`steps` needs a list of at least one {if, do, gives, cost}");
  if (items.size() > limits::plan_steps) {
    return report_.error(items[limits::plan_steps]->place,
                         fmt::format("this passes the limit of {} steps in a plan", limits::plan_steps));
  }
  children(def, *brain::composite_of(def.type), steps);
  if (kind_) check_plan_size(report_, def, *kind_);
}

}  // namespace skulk::scene
