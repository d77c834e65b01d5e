#include "tools/why/expression.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// In brackets unless it binds at least so tightly.
std::string operand_text(const brain::Expr& operand, int least_binding, bool flat) {
  const std::string text = expression_text(operand, flat);
  return binding_of(operand) < least_binding ? "(" + text + ")" : text;
}

std::string operation_text(const brain::Expr& expr, const brain::Builtin& builtin, bool flat) {
  const int binding = builtin.precedence;
  const auto operand = [&](std::size_t index, int least) { return operand_text(expr.operands[index], least, flat); };
  if (builtin.is_member()) return operand(0, binding) + expr.text;
  if (expr.text == "[]") return fmt::format("{}[{}]", operand(0, binding), operand(1, 0));
  if (builtin.op == brain::Op::choose)
    return fmt::format("{} if {} else {}", operand(1, binding + 1), operand(0, binding + 1), operand(2, binding));
  if (expr.operands.size() == 1) return (expr.text == "not" ? "not " : "-") + operand(0, binding);
  // Comparisons do not chain, so one inside another needs brackets on either side.
  const bool chains = binding != brain::find_builtin("==")->precedence;
  return fmt::format("{} {} {}", operand(0, chains ? binding : binding + 1), expr.text, operand(1, binding + 1));
}

/// The items of a list or the operands of a function, where a literal text is a name.
std::string items_text(std::span<const brain::Expr> items, bool flat) {
  std::vector<std::string> texts;
  for (const brain::Expr& item : items) {
    const bool is_name = item.form == brain::Expr::Form::literal && item.type == ValueType::text;
    texts.push_back(is_name ? item.text : expression_text(item, flat));
  }
  return fmt::format("{}", fmt::join(texts, ", "));
}

std::string builtin_text(const brain::Expr& expr, bool flat) {
  const brain::Builtin* builtin = brain::builtin_of(expr);
  if (expr.operands.empty()) return expr.text;
  if (builtin != nullptr && builtin->is_operator()) return operation_text(expr, *builtin, flat);
  const brain::Expr& last = expr.operands.back();
  const bool has_no_condition =
      builtin != nullptr && builtin->ranges_over_set() && last.form == brain::Expr::Form::literal && last.number != 0;
  return fmt::format(
      "{}({})", expr.text,
      items_text(std::span(expr.operands).first(expr.operands.size() - (has_no_condition ? 1 : 0)), flat));
}

}  // namespace

std::string expression_text(const brain::Expr& expr, bool flat) {
  using Form = brain::Expr::Form;
  switch (expr.form) {
    case Form::literal: return literal_text(expr, flat);
    case Form::builtin: return builtin_text(expr, flat);
    case Form::list: return "[" + items_text(expr.operands, flat) + "]";
    case Form::entry:
    case Form::global_entry: return expr.text + "[" + items_text(expr.operands, flat) + "]";
    case Form::member:
      return operand_text(expr.operands[0], brain::find_builtin(".position")->precedence, flat) + "." + expr.text;
    case Form::it: return "it";
    case Form::squad: return "squad." + expr.text;
    case Form::record: return "{" + items_text(expr.operands, flat) + "}";
    case Form::field: return expr.text + ": " + expression_text(expr.operands[0], flat);
    case Form::variable:
    case Form::global:
    case Form::actor: break;
  }
  return expr.text;
}

std::string amount_text(float number) {
  return std::isinf(number) ? (number > 0 ? "infinite" : "-infinite") : short_number(number, 3);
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
