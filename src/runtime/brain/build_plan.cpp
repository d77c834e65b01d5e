#include "runtime/brain/brain_builder.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/brain/plan.hpp"

namespace skulk::brain {
namespace {

bool is_operator(const Expr& expr, std::string_view name, std::size_t operands) {
  return expr.form == Expr::Form::builtin && expr.text == name && expr.operands.size() == operands;
}

bool interferes(const PlanStep& one, const PlanStep& other) {
  return ((one.may_set & (other.condition.needs_false | other.may_clear | other.reads)) |
          (one.may_clear & (other.condition.needs_true | other.may_set | other.reads))) != 0;
}

class PlanBuilder {
 public:
  explicit PlanBuilder(BrainBuilder& builder) : builder_(builder) {}

  Plan build(const NodeDef& def) {
    for (const NodeDef& step : def.children) {
      for (const Binding& given : step.gives) add_variable(given.name);
    }
    builder_.context.expect(def.goal && def.children.size() <= limits::plan_steps &&
                                plan_.variables.size() <= limits::plan_steps &&
                                plan_.offsets.size() <= limits::plan_words,
                            "a plan without a goal, or too large, in the brain of", builder_.traits.name);
    if (!def.goal || !builder_.context.fault.empty()) return {};
    add_terms(plan_.goal, *def.goal);
    for (const NodeDef& step : def.children) plan_.steps.push_back(step_of(step));
    relate_steps();
    return std::move(plan_);
  }

 private:
  void add_variable(const std::string& name) {
    const Variable* variable = builder_.expressions.find_variable(name);
    builder_.context.expect(variable != nullptr && variable->type != ValueType::points, "no step can give", name);
    if (variable == nullptr || std::ranges::count(plan_.variables, variable) > 0) return;
    plan_.variables.push_back(variable);
    for (std::uint32_t i = 0; variable->type != ValueType::boolean && i < variable->words(); ++i)
      plan_.offsets.push_back(variable->offset + i);
  }

  Mask bit_of(std::string_view name) const {
    for (std::size_t i = 0; i < plan_.variables.size(); ++i) {
      if (plan_.variables[i]->name == name) return Mask{1} << i;
    }
    return 0;
  }

  /// `A.NAME` may be the actor's own too.
  Mask read_by(const Expr& expr) const {
    Mask reads = expr.form == Expr::Form::variable || expr.form == Expr::Form::member ? bit_of(expr.text) : 0;
    for (const Expr& operand : expr.operands) reads |= read_by(operand);
    return reads;
  }

  void add_terms(PlanCondition& condition, const Expr& expr) {
    if (is_operator(expr, "and", 2)) {
      for (const Expr& operand : expr.operands) add_terms(condition, operand);
      return;
    }
    const CodeId code = condition.terms.emplace_back(builder_.expressions.compile(expr, ValueType::boolean));
    const Mask reads = read_by(expr);
    if (reads == 0) {
      condition.fixed.push_back(code);
    } else if (expr.form == Expr::Form::variable) {
      condition.needs_true |= reads;
    } else if (is_operator(expr, "not", 1) && expr.operands[0].form == Expr::Form::variable) {
      condition.needs_false |= reads;
    } else {
      condition.computed.push_back({code, reads});
    }
  }

  PlanStep step_of(const NodeDef& def) {
    PlanStep step;
    if (def.start_if) add_terms(step.condition, *def.start_if);
    if (def.run_while) add_terms(step.condition, *def.run_while);
    for (const PlanCondition::Term& term : step.condition.computed) step.reads |= term.reads;
    for (const Binding& given : def.gives) {
      const Variable* variable = builder_.expressions.find_variable(given.name);
      step.gives.push_back({variable, builder_.expressions.compile(given.value, variable->type)});
      const bool is_constant = variable->type == ValueType::boolean && given.value.form == Expr::Form::literal;
      if (!is_constant || given.value.number != 0) step.may_set |= bit_of(given.name);
      if (!is_constant || given.value.number == 0) step.may_clear |= bit_of(given.name);
      step.reads |= read_by(given.value);
    }
    const Mask cost_reads = def.weight ? read_by(*def.weight) : 0;
    step.has_fixed_cost = cost_reads == 0;
    step.reads |= cost_reads;
    return step;
  }

  template <class Test>
  Mask steps_where(const Test& test) const {
    Mask steps = 0;
    for (std::size_t i = 0; i < plan_.steps.size(); ++i) steps |= Mask{test(plan_.steps[i])} << i;
    return steps;
  }

  void find_writers(PlanCondition& condition) const {
    for (PlanCondition::Term& term : condition.computed)
      term.writers =
          steps_where([&](const PlanStep& step) { return ((step.may_set | step.may_clear) & term.reads) != 0; });
  }

  void relate_steps() {
    for (std::size_t i = 0; i < plan_.variables.size(); ++i) {
      plan_.setters.push_back(steps_where([i](const PlanStep& step) { return (step.may_set >> i & 1) != 0; }));
      plan_.clearers.push_back(steps_where([i](const PlanStep& step) { return (step.may_clear >> i & 1) != 0; }));
    }
    find_writers(plan_.goal);
    for (PlanStep& step : plan_.steps) {
      find_writers(step.condition);
      step.rivals =
          steps_where([&step](const PlanStep& other) { return interferes(step, other) || interferes(other, step); });
    }
  }

  BrainBuilder& builder_;
  Plan plan_;
};

}  // namespace

Plan build_plan(BrainBuilder& builder, const NodeDef& def) { return PlanBuilder(builder).build(def); }

}  // namespace skulk::brain
