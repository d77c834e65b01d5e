// The part of TestReader that splits an expression into what the runtime computes and what the test runner does.
#include <fmt/format.h>

#include <algorithm>

#include "author/scene/brain/expressions.hpp"
#include "author/scene/tests/reader.hpp"
#include "runtime/brain/builtins.hpp"

namespace skulk::scene {
namespace {

bool is_aggregate(const brain::Expr& expr) {
  const brain::Builtin* builtin = brain::builtin_of(expr);
  return builtin != nullptr && builtin->is_aggregate;
}

/// Whether the test runner computes it from the values of its operands.
bool is_calculated(const brain::Expr& expr) {
  if (expr.operands.empty() || !is_numeric(expr.operands[0].type)) return false;
  const brain::Builtin* builtin = brain::builtin_of(expr);
  return builtin == nullptr || builtin->is_aggregate || builtin->calculate != nullptr ||
         builtin->op == brain::Op::choose;
}

/// With each fact that both tests and brains have, such as `time`, as that of a brain.
brain::Expr for_runtime(brain::Expr expr) {
  if (expr.form == brain::Expr::Form::builtin && expr.text[0] == test_prefix &&
      brain::find_builtin(expr.text.substr(1)))
    expr.text.erase(0, 1);
  for (brain::Expr& operand : expr.operands) operand = for_runtime(std::move(operand));
  return expr;
}

/// Whether a part of it is one that the runtime cannot answer.
bool needs_runner(const brain::Expr& expr) {
  const bool is_builtin = expr.form == brain::Expr::Form::builtin;
  return (is_builtin && (expr.text[0] == test_prefix || is_aggregate(expr))) ||
         std::any_of(expr.operands.begin(), expr.operands.end(), needs_runner);
}

/// What a failure message calls the value. Empty if it should not be shown.
std::string label_of(const brain::Expr& expr) {
  if (expr.form == brain::Expr::Form::squad) return std::string(squad_prefix) + expr.text;
  if (expr.operands.empty()) return expr.text;
  const brain::Builtin* builtin = brain::builtin_of(expr);
  if (builtin && builtin->is_operator() && !builtin->is_member()) return {};
  std::string first = label_of(expr.operands[0]);
  if (first.empty()) first = "...";
  if (expr.form == brain::Expr::Form::member) return fmt::format("{}.{}", first, expr.text);
  if (!builtin) return expr.form == brain::Expr::Form::list ? "" : fmt::format("{}[{}]", expr.text, first);
  if (builtin->is_member()) return first + expr.text;
  return fmt::format("{}({}{})", expr.text, first, expr.operands.size() > 1 ? ", ..." : "");
}

bool is_about_one_actor(const Term& term) {
  if (term.form == Term::Form::aggregate) return false;
  if (term.form == Term::Form::output) return term.name != "time";
  return term.form == Term::Form::probe || term.form == Term::Form::action || term.form == Term::Form::drawn ||
         std::any_of(term.operands.begin(), term.operands.end(), is_about_one_actor);
}

}  // namespace

Term TestReader::term(const brain::Expr& expr, const KindDef& kind, Place place, std::uint32_t& slots) {
  Term made = untyped_term(expr, kind, place, slots);
  made.is_condition = expr.type == ValueType::boolean;
  return made;
}

Term TestReader::untyped_term(const brain::Expr& expr, const KindDef& kind, Place place, std::uint32_t& slots) {
  using Form = brain::Expr::Form;
  if (expr.form == Form::literal) return {Term::Form::number, expr.number};
  if (expr.form == Form::global) return {Term::Form::global, 0, expr.text, 0, 0, {}, expr.text};
  const std::vector<brain::Expr>& operands = expr.operands;
  if (std::any_of(operands.begin(), operands.end(), is_action_fact)) {
    const brain::Expr& name = operands[is_action_fact(operands.front()) ? operands.size() - 1 : 0];
    if (name.form != Form::literal) report_.error(place, "`action` can be compared only with a name in quotes");
    check_vocabulary("start", name.form == Form::literal ? name.text : "", place);
    Term running{Term::Form::action, 0, name.text};
    return expr.text == "==" ? running : Term{Term::Form::builtin, 0, "not", 0, 0, {running}};
  }
  const bool is_test_only = expr.form == Form::builtin && expr.text[0] == test_prefix;
  if (is_test_only && operands.empty())
    return {Term::Form::output, 0, expr.text.substr(1), 0, 0, {}, expr.text.substr(1)};
  if (is_test_only && operands[0].type == ValueType::text) {
    const auto is_named = [&](const auto& entry) { return entry.first == operands[0].text; };
    const Overlay overlay = std::find_if(std::begin(drawn_overlays), std::end(drawn_overlays), is_named)->second;
    const std::string color = operands.size() > 1 ? operands[1].text : "";
    return {Term::Form::drawn,
            static_cast<float>(overlay),
            color,
            0,
            0,
            {},
            fmt::format("drawn({}{}{})", operands[0].text, color.empty() ? "" : ", ", color)};
  }
  if (!is_calculated(expr)) {
    brain::Expr asked = for_runtime(expr);
    if (needs_runner(asked)) {
      report_.error(place,
                    "a point's coordinates cannot use what only tests can ask, such as `x` or `previous`, and nor can "
                    "an expression about a place, a text or a set; write position.x for `x`");
    }
    draft_.def.probes.push_back({kind.traits.name, std::move(asked)});
    return {Term::Form::probe, 0, {}, static_cast<std::uint32_t>(draft_.def.probes.size() - 1), 0, {}, label_of(expr)};
  }
  Term made{is_test_only ? Term::Form::previous : Term::Form::builtin, 0, expr.text};
  if (is_aggregate(expr)) made.form = Term::Form::aggregate;
  if (made.form != Term::Form::builtin) {
    made.slot = slots++;
    made.label = fmt::format("{}(...)", is_test_only ? "previous" : expr.text);
  }
  for (const brain::Expr& operand : operands) made.operands.push_back(term(operand, kind, place, slots));
  return made;
}

void TestReader::expression(const Node& node, Condition& condition) {
  if (!condition.actor.name.empty() && condition.actor.kind == none) return;
  std::vector<std::uint32_t> kinds;
  for (std::uint32_t i = 0; i < draft_.def.kinds.size(); ++i) {
    if (condition.actor.name.empty() ? draft_.kinds_in_use.contains(draft_.def.kinds[i].traits.name)
                                     : i == condition.actor.kind)
      kinds.push_back(i);
  }
  if (kinds.empty()) return report_.error(node.place, "this test has no actors to ask this of");
  // Without an actor, it applies to each kind that has its variables. If none has them, report the first kind's errors.
  const auto compile = [&](Report& report, std::uint32_t kind) {
    Expressions expressions(report, draft_.names, &draft_.def.kinds[kind], Expressions::Mode::test);
    if (kinds.size() > 1) expressions.skip_sense_checks();
    const MaybeExpr expr = expressions.compile({&node}, ValueType::boolean);
    for (const StateUse& use : expressions.state_uses()) check_vocabulary("state", use.name, use.place);
    std::uint32_t slots = 0;
    if (expr) condition.terms.emplace(kind, term(*expr, draft_.def.kinds[kind], node.place, slots));
  };
  for (const std::uint32_t kind : kinds) {
    if (!report_.spend(node.place, 8 + node.text.size())) return;
    Report trial = report_.trial();
    compile(kinds.size() > 1 ? trial : report_, kind);
  }
  if (condition.terms.empty() && kinds.size() > 1) compile(report_, kinds[0]);
  condition.collective = std::none_of(condition.terms.begin(), condition.terms.end(),
                                      [](const auto& entry) { return is_about_one_actor(entry.second); });
}

}  // namespace skulk::scene
