// The part of Expressions that reads YAML: scalars, lists and the values of keys.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/fields.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/brain/builtins.hpp"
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

std::string_view type_name(ValueType type) {
  switch (type) {
    case ValueType::number: return "a number";
    case ValueType::boolean: return "true or false";
    case ValueType::text: return "text";
    case ValueType::point: return "a point";
    case ValueType::points: return "a list of points";
    case ValueType::actor: return "an actor";
  }
  return {};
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

bool Expressions::is_plain_text(ScopedValue value, Want want) const {
  const std::string& text = value.node->text;
  if (want && want != ValueType::text) return false;
  if (text.starts_with('\'')) return false;
  const brain::Binding* variable = find_variable(text);
  const brain::Builtin* builtin = brain::find_builtin(text);
  if (want) return !(variable ? variable->value.type == want : builtin && builtin->result == want);
  const std::string_view first = leading_name(text);
  const bool known = find_variable(first) || brain::find_builtin(first) || names_.marks.contains(text) ||
                     names_.actors.contains(text) || find_param(value.params, first);
  return text.empty() || (kind_ && !first.empty() && !known && text.find_first_of("+*/<>=([") == std::string::npos);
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
    if (MaybeExpr named = named_place({{Syntax::Form::name, node.text, 0, 0, node.text.size()}, value}, want))
      return named;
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

MaybeExpr Expressions::ranged(ScopedValue value, const Key& key) {
  MaybeExpr expr = compile(value, ValueType::number);
  const bool is_constant = expr && expr->form == Expr::Form::literal;
  if (is_constant && !check_range(report_, key, expr->number, resolve(value).node->place)) return std::nullopt;
  return expr;
}

MaybeExpr Expressions::duration(ScopedValue value, const Key& key) {
  const Node& node = *value.node;
  if (!node.is_list()) return ranged(value, key);
  if (node.items.size() != 2) return fail(node.place, "a duration is a number of seconds, or [min, max]");
  MaybeExpr least = ranged(value[node.items[0]], key);
  MaybeExpr most = ranged(value[node.items[1]], key);
  if (!least || !most) return std::nullopt;
  if (least->form == Expr::Form::literal && most->form == Expr::Form::literal && least->number > most->number) {
    return fail(node.place, "a duration is [min, max], with the smaller number first");
  }
  return builtin_expr("random", ValueType::number, {*std::move(least), *std::move(most)});
}

bool Expressions::check_gate(const std::string& name, Place place) {
  if (names_.gates.contains(name)) return true;
  report_.unknown(place, "the level has no gate " + in_quotes(name), name,
                  Words(names_.gates.begin(), names_.gates.end()));
  return false;
}

MaybeExpr Expressions::strike_or_gate(ScopedValue value, const Key& key) {
  const std::string text =
      name(value, key.shape == Shape::gate ? use_of(SymbolType::gate) : use_in_scope(SymbolType::strike));
  if (text.empty()) return std::nullopt;
  const Place at = resolve(value).node->place;
  if (key.shape == Shape::gate && !check_gate(text, at)) return std::nullopt;
  if (key.shape == Shape::strike && kind_) {
    const Words strikes = names_of(kind_->traits.strikes);
    if (!is_among(strikes, text)) {
      report_.unknown(at, fmt::format("the kind '{}' has no {} under `strikes`", kind_->traits.name, in_quotes(text)),
                      text, strikes);
      return std::nullopt;
    }
  }
  return text_literal(text);
}

MaybeExpr Expressions::argument(ScopedValue value, const Key& key) {
  if (key.shape == Shape::strike || key.shape == Shape::gate) return strike_or_gate(value, key);
  const ScopedValue given = follow(value);
  if (!given.node) return std::nullopt;
  const std::string& text = given.node->text;
  if (has_keyword(key, text)) return text_literal(text);
  const std::string_view near = nearest_name(text, split_words(key.keywords));
  const bool known = find_variable(text) || brain::find_builtin(text) || scene_place(text, ValueType::point);
  if (key.shape == Shape::keyword || (!near.empty() && !known && kind_)) {
    report_.unknown(given.node->place, fmt::format("`{}` cannot be {}", key.name, describe(*given.node)), text,
                    split_words(key.keywords));
    return std::nullopt;
  }
  switch (key.shape) {
    case Shape::condition: return compile(given, ValueType::boolean);
    case Shape::amount: return ranged(given, key);
    case Shape::duration: return duration(given, key);
    case Shape::place: return compile(given, ValueType::point);
    case Shape::places: return compile(given, ValueType::points);
    case Shape::actor: return compile(given, ValueType::actor);
    case Shape::variable: {
      const brain::Binding* found = variable(given);
      if (!found) return std::nullopt;
      if (found->value.type == ValueType::point) return Expr{Expr::Form::variable, ValueType::point, 0, found->name};
      return fail(given.node->place, fmt::format("`{}` needs a variable of {{type: point}}, but '{}' holds {}",
                                                 key.name, found->name, type_name(found->value.type)));
    }
    case Shape::number:
    case Shape::count:
    case Shape::counts:
    case Shape::range:
    case Shape::boolean:
    case Shape::keyword:
    case Shape::name:
    case Shape::names:
    case Shape::text:
    case Shape::texts:
    case Shape::size:
    case Shape::point:
    case Shape::points:
    case Shape::outline:
    case Shape::label:
    case Shape::strike:
    case Shape::gate:
    case Shape::node:
    case Shape::nodes:
    case Shape::values:
    case Shape::costs:
    case Shape::table:
    case Shape::list:
    case Shape::map:
    case Shape::watch:
    case Shape::watches: break;
  }
  SKULK_ASSERT(!"the key is an expression or a name");
  return std::nullopt;
}

std::string Expressions::name(ScopedValue value, const Mention& mention) {
  const Node* given = resolve(value).node;
  // In `cue: speed`, the name is `speed` itself if the parameter `speed` holds a number.
  const bool is_value = given && (!given->is_scalar() || given->number() || given->boolean() ||
                                  given->text.find_first_of("+*<>=") != std::string::npos);
  const Node* node = is_value ? value.node : follow(value).node;
  return node ? read_name(report_, *node, mention) : std::string();
}

MaybeExpr Expressions::label(ScopedValue value, const Mention& mention) {
  std::string text = name(value, mention);
  return text.empty() ? MaybeExpr() : text_literal(std::move(text));
}

const brain::Binding* Expressions::find_variable(std::string_view name) const {
  if (!kind_) return nullptr;
  const auto found =
      std::find_if(kind_->vars.begin(), kind_->vars.end(), [&](const auto& var) { return var.name == name; });
  return found == kind_->vars.end() ? nullptr : &*found;
}

const brain::Binding* Expressions::variable(ScopedValue value) {
  const std::string text = name(value, use_in_scope(SymbolType::variable));
  const brain::Binding* found = find_variable(text);
  if (!found && kind_ && !text.empty()) {
    report_.unknown(value.node->place,
                    fmt::format("the kind '{}' has no {} under `vars`", kind_->traits.name, in_quotes(text)), text,
                    names_of(kind_->vars));
  }
  return found;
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
  if (is_mark && expr->type == ValueType::actor && want != ValueType::actor) {
    return Expr{Expr::Form::literal, ValueType::point, 0, node.text, {names_.marks.find(node.text)->second.at}};
  }
  if ((expr->form == Expr::Form::literal || expr->form == Expr::Form::actor) && (!want || expr->type == want))
    return expr;
  return fail(node.place, "a start value must be a constant; to compute one, use `set` in the brain");
}

}  // namespace skulk::scene
