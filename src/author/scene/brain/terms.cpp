// The part of Expressions that checks the types of the operations in a parsed expression.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {
namespace {

using brain::Expr;
using brain::Op;

constexpr float largest_constant = 1e30F;

/// Constant folding, so that the result can be checked against a range, or be a coordinate.
Expr folded(Expr expr, const brain::Builtin& builtin) {
  const auto is_constant = [](const Expr& operand) { return operand.form == Expr::Form::literal; };
  if (expr.type != ValueType::number || !builtin.is_operator() || builtin.calculate == nullptr ||
      !std::all_of(expr.operands.begin(), expr.operands.end(), is_constant))
    return expr;
  const float result = builtin.calculate(expr.operands.front().number, expr.operands.back().number, 0);
  return std::fabs(result) <= largest_constant ? number_literal(result) : expr;
}

}  // namespace

Place Expressions::place(Part part) const {
  return report_.document().inside(*part.scalar.node, part.syntax.offset, part.syntax.end - part.syntax.offset);
}

MaybeExpr Expressions::term(Part part, Want want) {
  if (!enter(part.scalar.node->place, 1)) return std::nullopt;
  ++depth_;
  MaybeExpr expr = unchecked_term(part, want);
  --depth_;
  return !expr || !want || expr->type == want ? std::move(expr) : check_type(std::move(expr), want, place(part));
}

MaybeExpr Expressions::unchecked_term(Part part, Want want) {
  const Syntax& syntax = part.syntax;
  switch (syntax.form) {
    case Syntax::Form::number:
      if (std::fabs(syntax.number) > largest_constant) return fail(place(part), "this number is too large");
      return number_literal(static_cast<float>(syntax.number));
    case Syntax::Form::text:
      if (MaybeExpr named = is_place_type(want) ? named_place(part, want) : std::nullopt) return named;
      return text_literal(std::string(syntax.text));
    case Syntax::Form::name: return lookup(part, want);
    case Syntax::Form::call: return call(part);
    case Syntax::Form::operation: return operation(part, want);
    case Syntax::Form::member:
      return members(part[0], {name_syntax(syntax.text, syntax.end - syntax.text.size()), part.scalar});
    case Syntax::Form::list: break;
  }
  std::vector<MaybeExpr> items;
  for (std::size_t i = 0; i < syntax.operands.size(); ++i) items.push_back(term(part[i], std::nullopt));
  return list_of(std::move(items), want, place(part));
}

MaybeExpr Expressions::operation(Part part, Want want) {
  if (part.syntax.is_operation("[]")) return indexed(part);
  const brain::Builtin& builtin = overload(part, want);
  if (builtin.op == Op::choose) return choice(part, want);
  return builtin.operands == "==" ? equality(part) : apply(part, builtin);
}

/// The row for numbers, unless the operator has one for points and a point is meant.
const brain::Builtin& Expressions::overload(Part part, Want want) {
  const std::string_view name = part.syntax.text;
  const brain::Builtin& plain = *brain::find_builtin(name);
  if (want == ValueType::number || plain.result != ValueType::number || plain.op == Op::choose) return plain;
  const Want foreseen = foresee(part);
  if ((foreseen ? foreseen : want) != ValueType::point) return plain;
  const brain::Builtin* scaling = brain::find_builtin(name, "np");
  if (scaling && !is_place(foresee(part[0])) && foresee(part[1]) != ValueType::number) return *scaling;
  for (const std::string_view letters : {"pp", "pn", "p"}) {
    if (const brain::Builtin* row = brain::find_builtin(name, letters)) return *row;
  }
  return plain;
}

MaybeExpr Expressions::operand(Part part, char letter) {
  switch (letter) {
    case 'n': return term(part, ValueType::number);
    case 'b': return term(part, ValueType::boolean);
    case 'p': return with_a_place(term(part, ValueType::point), place(part));
    case 'a': return term(part, ValueType::actor);
    case 'l': return term(part, ValueType::points);
    default: return word(part, letter);
  }
}

MaybeExpr Expressions::apply(Part part, const brain::Builtin& builtin) {
  const std::string_view name = builtin.name;
  const std::string_view operands = builtin.operands;
  std::vector<Expr> values;
  for (std::size_t i = 0; i < part.syntax.operands.size(); ++i) {
    if (MaybeExpr value = operand(part[i], operands[std::min(i, operands.size() - 1)]))
      values.push_back(*std::move(value));
  }
  if (values.size() != part.syntax.operands.size()) return std::nullopt;
  if (name == "random" && values.empty()) values.push_back(number_literal(1));
  if (name == "random" && values.size() == 1) values.insert(values.begin(), number_literal(0));
  // `min` and `max` of many become a balanced tree of pairs.
  for (std::size_t i = 0; values.size() > operands.size(); i = (i + 1) % (values.size() - 1)) {
    const auto second = values.begin() + static_cast<std::ptrdiff_t>(i) + 1;
    Expr pair = builtin_expr(name, builtin.result);
    pair.operands.push_back(std::move(values[i]));
    pair.operands.push_back(std::move(*second));
    values[i] = std::move(pair);
    values.erase(second);
  }
  SKULK_ASSERT(values.size() == operands.size());
  return folded(builtin_expr(name, builtin.result, std::move(values)), builtin);
}

MaybeExpr Expressions::choice(Part part, Want want) {
  MaybeExpr condition = term(part[0], ValueType::boolean);
  if (!want) want = foresee(part);
  MaybeExpr then = term(part[1], want);
  MaybeExpr otherwise = term(part[2], want || !then ? want : then->type);
  if (!condition || !then || !otherwise) return std::nullopt;
  // Only an actor and a point can differ here.
  const ValueType type = then->type == otherwise->type ? then->type : ValueType::point;
  return builtin_expr(part.syntax.text, type, {*std::move(condition), *std::move(then), *std::move(otherwise)});
}

MaybeExpr Expressions::equality(Part part) {
  // A parameter or a text takes its type from the other side.
  const Syntax& left = part.syntax.operands[0];
  const bool is_param = left.form == Syntax::Form::name && find_param(part.scalar.params, left.text);
  const std::size_t lead = is_param || left.form == Syntax::Form::text || left.form == Syntax::Form::number ? 1 : 0;
  const Syntax::Form other = part.syntax.operands[1 - lead].form;
  MaybeExpr first = term(part[lead], other == Syntax::Form::number ? Want(ValueType::number) : std::nullopt);
  if (!first) {
    note_names(part[1 - lead]);
    return std::nullopt;
  }
  if (first->type == ValueType::points) return fail(place(part[lead]), "lists of points cannot be compared");
  MaybeExpr second = term(part[1 - lead], first->type);
  if (!second) return std::nullopt;
  if (second->type != first->type) return fail(place(part), "a point and an actor cannot be compared; use distance_to");
  const bool is_name = second->form == Expr::Form::literal && second->type == ValueType::text;
  if (is_name && !check_compared_text(*first, second->text, part[1 - lead])) return std::nullopt;
  return builtin_expr(part.syntax.text, ValueType::boolean, {*std::move(first), *std::move(second)});
}

/// Some facts give one of the scene's names, and then any other text could never be equal.
bool Expressions::check_compared_text(const Expr& subject, const std::string& text, Part part) {
  if (subject.form != Expr::Form::builtin) return true;
  if (is_action_fact(subject)) note_compared_text(part, use_of(SymbolType::action));
  const bool is_own_state = brain::is_builtin(subject, Op::state);
  if (is_own_state || subject.text == ".state") {
    // A test may name the state of any kind.
    const bool is_test = mode_ == Mode::test;
    if (is_own_state || is_test) state_uses_.push_back({text, place(part), part.scalar.params != nullptr});
    note_compared_text(part, !is_own_state ? loose_use_of(SymbolType::state)
                             : is_test     ? loose_use_of(SymbolType::state, scope_)
                                           : use_in_scope(SymbolType::state));
  }
  const bool is_kind = subject.text == ".kind";
  if (!is_kind && subject.text != ".team") return true;
  note_compared_text(part, use_of(is_kind ? SymbolType::kind : SymbolType::team));
  const NameSet& known = is_kind ? names_.kinds : names_.teams;
  if (text.empty() || known.contains(text)) return true;
  report_.unknown(place(part), fmt::format("unknown {} {}", subject.text.substr(1), in_quotes(text)), text,
                  Words(known.begin(), known.end()));
  return false;
}

}  // namespace skulk::scene
