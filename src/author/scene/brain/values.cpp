// The part of Expressions that reads YAML: scalars, lists and start values.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/fields.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

using brain::Expr;

Expr unset_literal(ValueType type) { return {Expr::Form::literal, type}; }

std::size_t height_of(const Expr& expr) {
  std::size_t below = 0;
  for (const Expr& operand : expr.operands) below = std::max(below, height_of(operand));
  return below + 1;
}

}  // namespace

const ScopedValue* find_param(const Params* params, std::string_view name) {
  return params ? find_named(params->values, name) : nullptr;
}

ScopedValue resolve(ScopedValue value) {
  while (value.node && value.params && value.node->is_scalar()) {
    const ScopedValue* given = find_param(value.params, value.node->text);
    if (!given) break;
    value = *given;
  }
  return value;
}

Expr number_literal(float value) { return {Expr::Form::literal, ValueType::number, value}; }
Expr text_literal(std::string text) { return {Expr::Form::literal, ValueType::text, 0, std::move(text)}; }

Expr builtin_expr(std::string_view name, ValueType type, std::vector<Expr> operands) {
  return {Expr::Form::builtin, type, 0, std::string(name), {}, std::move(operands)};
}

std::nullopt_t Expressions::fail(Place place, std::string message, std::string_view suggestion) {
  report_.error(place, std::move(message), suggestion);
  return std::nullopt;
}

bool Expressions::enter(Place place, std::size_t terms) {
  // `depth_` counts both values and terms, so it grows faster than the depth of the result.
  if (depth_ > 3 * limits::node_depth) {
    fail(place,
         fmt::format("with its parameters filled in, this is nested deeper than the limit of {}", limits::node_depth));
    return false;
  }
  return report_.spend(place, terms);
}

MaybeExpr Expressions::compile(ScopedValue value, Want want) {
  value = follow(value);
  if (!value.node || !enter(value.node->place, 1 + value.node->text.size() / 8)) return std::nullopt;
  ++depth_;
  MaybeExpr expr = check_type(value_of(value, want), want, value.node->place);
  if (--depth_ == 0 && expr && height_of(*expr) >= limits::node_depth) {
    return fail(value.node->place,
                fmt::format("this expression is nested deeper than the limit of {}", limits::node_depth));
  }
  return expr;
}

MaybeExpr Expressions::value_of(ScopedValue value, Want want) {
  const Node& node = *value.node;
  if (node.is_scalar()) return scalar_of(value, want);
  if (node.entry("type")) return declared(value);
  if (node.is_null() && is_place_type(want)) return unset_literal(*want);
  if (!node.is_list() || (want && want != ValueType::point && want != ValueType::points)) {
    return fail(node.place,
                fmt::format("{} is needed here, not {}", want ? type_name(*want) : "a value", describe(node)));
  }
  const bool numeric = !node.items.empty() && node.items[0]->number();
  const Want inner = want == ValueType::point || numeric ? Want(ValueType::number)
                     : want                              ? Want(ValueType::point)
                                                         : want;
  std::vector<MaybeExpr> items;
  for (const Node* item : node.items) {
    const bool names_place = !inner && item->is_scalar() && scene_place(item->text, ValueType::point);
    items.push_back(compile(value[item], names_place ? Want(ValueType::point) : inner));
  }
  return list_of(std::move(items), want, node.place);
}

MaybeExpr Expressions::scalar_of(ScopedValue value, Want want) {
  const Node& node = *value.node;
  if (want != ValueType::text) {
    if (const std::optional<bool> truth = node.boolean())
      return Expr{Expr::Form::literal, ValueType::boolean, *truth ? 1.0F : 0.0F};
  }
  if (is_plain_text(value, want)) {
    if (node.text.empty()) return text_literal({});
    const std::string text = read_name(report_, node);
    return text.empty() ? MaybeExpr() : text_literal(text);
  }
  // Marks and actors may have names that no expression could spell.
  if (leading_name(node.text) != node.text && (!want || is_place_type(want))) {
    if (MaybeExpr named = named_place({name_syntax(node.text, 0), value}, want)) return named;
  }
  if (const std::optional<double> number = node.number())
    return term({{Syntax::Form::number, {}, *number, 0, node.text.size()}, value}, want);
  const auto parsed = parse_expression(node.text);
  if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
    const std::string_view near = is_place_type(want) ? nearest_name(node.text, keys_of(names_.marks)) : "";
    return fail(report_.document().inside(node, error->offset), error->message, near);
  }
  return term({std::get<Syntax>(parsed), value}, want);
}

MaybeExpr Expressions::declared(ScopedValue value) {
  const Fields fields(report_, value.node, tables::variable);
  constexpr std::pair<std::string_view, ValueType> types[] = {
      {"number", ValueType::number}, {"boolean", ValueType::boolean}, {"text", ValueType::text},
      {"point", ValueType::point},   {"points", ValueType::points},   {"actor", ValueType::actor}};
  const std::string_view word = fields.keyword("type");
  for (const auto& [keyword, type] : types) {
    if (keyword == word) return fields.get("value") ? compile(value[fields.get("value")], type) : unset_literal(type);
  }
  if (word == "per_actor")
    return fail(fields.get("type")->place, "only a kind's `vars` and the scene's `globals` can be `per_actor`");
  return std::nullopt;
}

MaybeExpr Expressions::list_of(std::vector<MaybeExpr> items, Want want, Place place) {
  if (items.size() > limits::points)
    return fail(place, fmt::format("this list passes the limit of {} points", limits::points));
  if (std::find(items.begin(), items.end(), std::nullopt) != items.end()) return std::nullopt;
  if (want == ValueType::point || (!items.empty() && items[0]->type == ValueType::number)) {
    if (want == ValueType::points) return fail(place, "a list of points is needed here, such as [[1, 2], [3, 4]]");
    std::vector<double> numbers;
    Expr computed{Expr::Form::list, ValueType::point};
    bool is_constant = true;
    for (MaybeExpr& item : items) {
      if (item->type != ValueType::number) return fail(place, "the coordinates of a point must be numbers");
      is_constant = is_constant && item->form == Expr::Form::literal;
      numbers.push_back(item->number);
      computed.operands.push_back(*std::move(item));
    }
    const std::optional<Point> point = make_point(report_, names_, numbers, place);
    if (!point) return std::nullopt;
    return is_constant ? Expr{Expr::Form::literal, ValueType::point, 0, {}, {*point}} : computed;
  }
  Expr fixed = unset_literal(ValueType::points);
  Expr computed{Expr::Form::list, ValueType::points};
  for (MaybeExpr& item : items) {
    item = check_type(std::move(item), ValueType::point, place);
    if (!item) return std::nullopt;
    if (item->form == Expr::Form::literal && item->points.size() == 1) fixed.points.push_back(item->points[0]);
    computed.operands.push_back(*std::move(item));
  }
  return fixed.points.size() == items.size() ? fixed : computed;
}

MaybeExpr Expressions::check_type(MaybeExpr expr, Want want, Place place) {
  if (expr && expr->points.size() > limits::points) {
    return fail(place, fmt::format("the mark {} passes the limit of {} points in a list", in_quotes(expr->text),
                                   limits::points));
  }
  if (!expr || !want || expr->type == want || (want == ValueType::point && expr->type == ValueType::actor)) return expr;
  const std::string_view wanted = want == ValueType::boolean ? "a condition"
                                  : want == ValueType::point ? "a place"
                                                             : type_name(*want);
  const char* hint = want == ValueType::boolean && expr->type == ValueType::number ? "; compare it with something" : "";
  return fail(place, fmt::format("{} is needed here, but this is {}{}", wanted, type_name(expr->type), hint));
}

MaybeExpr Expressions::constant(const Node& node, Want want) {
  // A start value is never computed, so a word that is no mark is text.
  const bool is_word = node.is_scalar() && !node.boolean() && !leading_name(node.text).empty();
  const bool is_mark = !node.quoted && names_.marks.contains(node.text);
  if (node.is_scalar() && (want == ValueType::text || (!want && is_word && !is_mark))) {
    return text_literal(node.text.empty() ? std::string() : read_name(report_, node));
  }
  if (is_mark && want != ValueType::actor) report_.symbols().add(use_of(SymbolType::mark), &node);
  MaybeExpr expr = is_mark && want != ValueType::actor ? check_type(scene_place(node.text, want), want, node.place)
                                                       : compile({&node}, want);
  if (!expr) return expr;
  if (expr->form == Expr::Form::builtin && expr->text == "nobody") expr = unset_literal(ValueType::actor);
  if (is_mark && expr->type == ValueType::actor && want != ValueType::actor) {
    return Expr{Expr::Form::literal, ValueType::point, 0, node.text, {names_.marks.find(node.text)->second.at}};
  }
  if ((expr->form == Expr::Form::literal || expr->form == Expr::Form::actor) && (!want || expr->type == want))
    return expr;
  return fail(node.place, "a start value must be a constant; to compute one, use `set` in the brain");
}

}  // namespace skulk::scene
