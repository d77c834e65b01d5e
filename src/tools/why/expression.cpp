#include "tools/why/expression.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "tools/common/json.hpp"

namespace skulk::tools {
namespace {

constexpr int tightest = std::numeric_limits<int>::max();

/// How tightly an operator binds; `tightest` for anything else.
int binding_of(const brain::Expr& expr) {
  const brain::Builtin* builtin = brain::builtin_of(expr);
  return builtin != nullptr && builtin->is_operator() ? builtin->precedence : tightest;
}

std::string amount_text(float number) {
  return std::isinf(number) ? (number > 0 ? "infinite" : "-infinite") : short_number(number, 3);
}

std::string literal_text(const brain::Expr& expr, bool flat) {
  switch (expr.type) {
    case ValueType::number: return amount_text(expr.number);
    case ValueType::boolean: return expr.number != 0 ? "true" : "false";
    case ValueType::text: return "'" + expr.text + "'";
    case ValueType::actor: return "nobody";
    case ValueType::point:
    case ValueType::points: break;
  }
  if (!expr.text.empty()) return expr.text;
  if (expr.type == ValueType::point) return expr.points.empty() ? "nowhere" : point_text(expr.points[0], flat);
  return fmt::format("{} points", expr.points.size());
}

std::string value_text(const World& world, const brain::Scope& scope, brain::CodeId code) {
  switch (scope.expressions.codes[code].type) {
    case ValueType::number: return std::isinf(scope.number(code)) ? "infinite" : short_number(scope.number(code));
    case ValueType::boolean: return scope.holds(code) ? "true" : "false";
    case ValueType::text: return fmt::format("'{}'", scope.setup.texts.value(scope.text(code), scope.state.texts));
    case ValueType::actor: return actor_text(world, scope.actor(code));
    case ValueType::point:
      return scope.place(code).known ? point_text(scope.place(code).point, scope.setup.flat) : "not set";
    case ValueType::points: break;
  }
  return fmt::format("{} points", scope.point_count(code));
}

/// Whether the values of its operands say more than its own.
bool shows_operands(const brain::Code& step) {
  using brain::Op;
  if (step.builtin != nullptr) return step.builtin->calculate != nullptr || step.op == Op::random;
  return step.op == Op::same_text || step.op == Op::same_actor || step.op == Op::same_place;
}

void collect_values(const World& world, const brain::Scope& scope, brain::CodeId code,
                    std::vector<std::string>& values) {
  using brain::Op;
  const brain::Code& step = scope.expressions.codes[code];
  const brain::Expr* origin = scope.expressions.origins[code];
  std::string value;
  if (step.op == Op::in_state) {
    value = fmt::format("state was '{}'", scope.setup.texts[brain::innermost_state(scope.brain(), scope.memory())]);
  } else if (shows_operands(step)) {
    for (const brain::CodeId operand : {step.a, step.b, step.c}) {
      if (operand != none) collect_values(world, scope, operand, values);
    }
  } else if ((step.op == Op::variable || step.builtin != nullptr) && origin != nullptr) {
    value = expression_text(*origin, scope.setup.flat) + " was " + value_text(world, scope, code);
  }
  if (!value.empty() && std::find(values.begin(), values.end(), value) == values.end()) values.push_back(value);
}

/// Such as "sees was true, distance was 2.4". Empty if there is no fact, variable or function in it.
std::string values_text(const World& world, const brain::Scope& scope, brain::CodeId code) {
  std::vector<std::string> values;
  collect_values(world, scope, code, values);
  return fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace

std::string expression_text(const brain::Expr& expr, bool flat) {
  using Form = brain::Expr::Form;
  if (expr.form == Form::literal) return literal_text(expr, flat);
  if (expr.operands.empty() && expr.form != Form::list) return expr.text;
  const int binding = binding_of(expr);
  // Comparisons do not chain, so one inside another needs brackets on either side.
  const bool chains = binding != brain::find_builtin("==")->precedence;
  std::vector<std::string> operands;
  for (const brain::Expr& operand : expr.operands) {
    const bool is_name = binding == tightest && operand.form == Form::literal && operand.type == ValueType::text;
    const bool is_loose = binding < tightest && binding_of(operand) < binding + (operands.empty() && chains ? 0 : 1);
    const std::string text = is_name ? operand.text : expression_text(operand, flat);
    operands.push_back(is_loose ? "(" + text + ")" : text);
  }
  if (expr.form == Form::list) return fmt::format("[{}]", fmt::join(operands, ", "));
  if (binding == tightest) return fmt::format("{}({})", expr.text, fmt::join(operands, ", "));
  if (operands.size() == 1) return (expr.text == "not" ? "not " : "-") + operands[0];
  return fmt::format("{} {} {}", operands[0], expr.text, operands[1]);
}

std::string condition_text(const World& world, const brain::Scope& scope, brain::CodeId code, bool holds) {
  const brain::Expr* origin = scope.expressions.origins[code];
  const std::string written = origin != nullptr ? expression_text(*origin, scope.setup.flat) : "it";
  std::string values = values_text(world, scope, code);
  if (values == written + (holds ? " was true" : " was false")) values.clear();
  if (scope.expressions.codes[code].op == brain::Op::sees && holds) {
    values = fmt::format("it saw {}, {} m away", actor_text(world, scope.state.perceptions[scope.slot].target),
                         short_number(scope.distance_to_target(), 1));
  }
  return fmt::format("`{}` {}{}", written, holds ? "held" : "did not hold", values.empty() ? "" : " (" + values + ")");
}

std::string point_text(Point point, bool flat) {
  if (flat) return fmt::format("[{}, {}]", short_number(point.x), short_number(point.y));
  return fmt::format("[{}, {}, {}]", short_number(point.x), short_number(point.h), short_number(point.y));
}

std::string time_text(Tick ticks, const Setup& setup) { return short_number(setup.seconds(ticks)) + " s"; }

std::string actor_text(const World& world, ActorId actor) {
  if (!actor) return "nobody";
  const std::string name = world.name(actor);
  return name.empty() ? "an actor that is gone" : name;
}

}  // namespace skulk::tools
