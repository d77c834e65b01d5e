// The part of Expressions that looks up names and checks types in a parsed expression.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/fields.hpp"
#include "author/scene/scenario.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

using brain::Expr;
using brain::Op;

constexpr float largest_constant = 1e30F;

const TestFact* find_test_fact(std::string_view name) {
  for (const TestFact& fact : tables::test_facts()) {
    if (fact.name == name) return &fact;
  }
  return nullptr;
}

/// Constant folding, so that the result can be checked against a range, or be a coordinate.
Expr folded(Expr expr) {
  const brain::Builtin& builtin = *brain::builtin_of(expr);
  const auto is_constant = [](const Expr& operand) { return operand.form == Expr::Form::literal; };
  if (expr.type != ValueType::number || !builtin.is_operator() ||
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
    case Syntax::Form::operation: {
      const brain::Builtin& builtin = *brain::find_builtin(syntax.text);
      return builtin.operands == "==" ? equality(part) : apply(part, builtin.operands, builtin.result);
    }
    case Syntax::Form::list: break;
  }
  std::vector<MaybeExpr> items;
  for (std::size_t i = 0; i < syntax.operands.size(); ++i) items.push_back(term(part[i], std::nullopt));
  return list_of(std::move(items), want, place(part));
}

MaybeExpr Expressions::scene_place(std::string_view name, Want want) {
  const level::Mark* mark = find_named(names_.marks, name);
  const bool* present = find_named(names_.actors, name);
  if (present && !(mark && want == ValueType::points)) {
    return *present ? Expr{Expr::Form::actor, ValueType::actor, 0, std::string(name)}
                    : Expr{Expr::Form::literal, ValueType::actor};
  }
  if (!mark) return std::nullopt;
  Expr expr{Expr::Form::literal, ValueType::point, 0, mark->name, {mark->at}};
  if (want == ValueType::points || (!want && mark->points.size() > 1)) {
    expr.type = ValueType::points;
    // One more than the limit is enough for `check_type` to refuse it.
    const std::size_t size = std::min<std::size_t>(mark->points.size(), limits::points + 1);
    if (size > 0) expr.points.assign(mark->points.data(), mark->points.data() + size);
    report_.spend({}, size / 8);
  }
  return expr;
}

MaybeExpr Expressions::named_place(Part part, Want want) {
  MaybeExpr expr = scene_place(part.syntax.text, want);
  if (expr) note(part, use_of(expr->type == ValueType::actor ? SymbolType::actor : SymbolType::mark));
  return expr;
}

bool Expressions::needs_actor(Part part) {
  if (mode_ != Mode::spawner || in_aggregate_) return true;
  fail(place(part),
       fmt::format("`{}` is about one actor, so a spawner must ask it inside any(...), all(...) or count(...)",
                   part.syntax.text));
  return false;
}

MaybeExpr Expressions::lookup(Part part, Want want) {
  const std::string_view name = part.syntax.text;
  if (const ScopedValue* given = find_param(part.scalar.params, name)) {
    note(part, use_of(SymbolType::parameter, part.scalar.params->owner));
    return compile(*given, want);
  }
  if (name == "true" || name == "false")
    return Expr{Expr::Form::literal, ValueType::boolean, name == "true" ? 1.0F : 0.0F};
  if (const brain::Binding* found = find_variable(name)) {
    note(part, use_in_scope(SymbolType::variable));
    return needs_actor(part) ? Expr{Expr::Form::variable, found->value.type, 0, found->name} : MaybeExpr();
  }
  const brain::Builtin* builtin = brain::find_builtin(name);
  const TestFact* output = mode_ == Mode::test ? find_test_fact(name) : nullptr;
  const bool is_fact = output || (builtin && builtin->is_fact());
  // In `health < 5` the fact wins, even if the level has an object called `health`.
  if (!is_fact || !want || is_place_type(want)) {
    if (MaybeExpr named = named_place(part, want)) return named;
  }
  if (output) return builtin_expr(test_prefix + std::string(name), output->type);
  if (is_fact) return fact(part);
  if (builtin && builtin->is_function())
    return fail(place(part), fmt::format("`{0}` is a function: write {0}(...)", name));
  return unknown_name(part, want);
}

MaybeExpr Expressions::fact(Part part) {
  if (!needs_actor(part)) return std::nullopt;
  const brain::Builtin& builtin = *brain::find_builtin(part.syntax.text);
  const brain::NeededKey& key = builtin.needed_key;
  if (kind_ && checks_senses_ && key.is_given != nullptr && !key.is_given(kind_->traits)) {
    report_.warning(place(part), fmt::format("`{}` never changes, as the kind '{}' has no `{}`", builtin.name,
                                             kind_->traits.name, key.name));
  }
  return builtin_expr(builtin.name, builtin.result);
}

std::nullopt_t Expressions::unknown_name(Part part, Want want) {
  if (!kind_) note(part, use_in_scope(SymbolType::variable));
  const bool may_be_place = !want || is_place_type(want);
  if (!kind_ || (names_.level_failed && may_be_place)) return std::nullopt;
  const std::string_view name = part.syntax.text;
  if (want == ValueType::text)
    return fail(place(part), fmt::format("unknown name {0}; text needs quotes: {0}", in_quotes(name)));
  if (mode_ != Mode::test && find_test_fact(name) != nullptr)
    return fail(place(part),
                fmt::format("`{}` is known only to tests; a brain can use `distance_to`, or a variable", name));
  Words candidates = part.scalar.params ? keys_of(part.scalar.params->values) : Words();
  for (const brain::Binding& var : kind_->vars) candidates.emplace_back(var.name);
  for (const brain::Builtin& builtin : brain::builtins()) {
    if (builtin.is_fact()) candidates.push_back(builtin.name);
  }
  candidates.insert(candidates.end(), {"true", "false"});
  if (mode_ == Mode::test) {
    for (const TestFact& output : tables::test_facts()) {
      if (!output.name.ends_with(')')) candidates.push_back(output.name);
    }
  }
  if (may_be_place) {
    for (const auto& actor : names_.actors) candidates.emplace_back(actor.first);
    for (const auto& mark : names_.marks) candidates.emplace_back(mark.first);
  }
  if (want == ValueType::boolean && (name == "yes" || name == "on" || name == "no" || name == "off")) {
    return fail(place(part), "unknown name " + in_quotes(name), name == "yes" || name == "on" ? "true" : "false");
  }
  // The start values under a kind's `vars` are read with a blank kind, as they cannot name variables.
  const std::string& kind = kind_->traits.name;
  report_.unknown(place(part),
                  kind.empty() ? in_quotes(name) + " is no actor or mark, and a start value must be a constant"
                               : fmt::format("{} is no variable of the kind '{}', nor a fact, an actor or a mark",
                                             in_quotes(name), kind),
                  name, candidates);
  return std::nullopt;
}

MaybeExpr Expressions::call(Part part) {
  const std::string_view name = part.syntax.text;
  const std::size_t given = part.syntax.operands.size();
  if (mode_ == Mode::test && name == "drawn") return drawn(part);
  if (mode_ == Mode::test && name == "previous") {
    if (given != 1) return fail(place(part), "`previous` takes one value");
    MaybeExpr inner = term(part[0], std::nullopt);
    if (inner && !is_numeric(inner->type)) return fail(place(part[0]), "`previous` takes a number or a condition");
    return inner ? builtin_expr(test_prefix + std::string(name), inner->type, {*inner}) : MaybeExpr();
  }
  const brain::Builtin* builtin = brain::find_builtin(name);
  if (builtin && builtin->is_fact())
    return fail(place(part), fmt::format("`{}` is a fact, and takes no brackets", name),
                name == "distance" ? "distance_to" : "");
  if (!builtin || !builtin->is_function()) {
    Words functions;
    for (const brain::Builtin& candidate : brain::builtins()) {
      if (candidate.is_function()) functions.push_back(candidate.name);
    }
    report_.unknown(place(part), "unknown function " + in_quotes(name), name, functions);
    return std::nullopt;
  }
  const Op op = builtin->op;
  const bool variadic = builtin->is_variadic;
  const std::size_t wanted = builtin->operands.size();
  if (variadic ? given < wanted : op == Op::random ? given > wanted : given != wanted) {
    return fail(place(part), fmt::format("`{}` takes {}{} value{}, not {}", name,
                                         variadic           ? "at least "
                                         : op == Op::random ? "at most "
                                                            : "",
                                         wanted, wanted == 1 ? "" : "s", given));
  }
  if (op == Op::random && mode_ == Mode::test) return fail(place(part), "a test cannot draw random numbers");
  if (builtin->is_aggregate && (mode_ == Mode::brain || in_aggregate_)) {
    return fail(place(part),
                fmt::format("`{}` works only in a spawner's `while` and in tests, and not inside another", name));
  }
  const bool about_actor =
      builtin->needs_actor || op == Op::random || builtin->operands.find('p') != std::string_view::npos;
  if (about_actor && !needs_actor(part)) return std::nullopt;
  if (builtin->is_aggregate) in_aggregate_ = true;
  MaybeExpr expr = apply(part, builtin->operands, builtin->result);
  if (builtin->is_aggregate) in_aggregate_ = false;
  return expr;
}

MaybeExpr Expressions::drawn(Part part) {
  const std::vector<Syntax>& given = part.syntax.operands;
  if (given.empty() || given.size() > 2) return fail(place(part), "`drawn` takes an overlay, and perhaps a colour");
  Words overlays;
  for (const auto& overlay : drawn_overlays) overlays.push_back(overlay.first);
  std::vector<Expr> operands;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const Words choices = i == 0 ? overlays : split_words(drawn_colors);
    if (!is_among(choices, given[i].text)) {
      report_.unknown(place(part[i]), i == 0 ? "unknown overlay" : "unknown colour", given[i].text, choices);
      return std::nullopt;
    }
    operands.push_back(text_literal(std::string(given[i].text)));
  }
  return builtin_expr(test_prefix + std::string("drawn"), ValueType::number, std::move(operands));
}

MaybeExpr Expressions::apply(Part part, std::string_view operands, ValueType result) {
  const std::string_view name = part.syntax.text;
  std::vector<Expr> values;
  for (std::size_t i = 0; i < part.syntax.operands.size(); ++i) {
    const char letter = operands[std::min(i, operands.size() - 1)];
    const ValueType type = letter == 'n' ? ValueType::number : letter == 'b' ? ValueType::boolean : ValueType::point;
    MaybeExpr operand = letter == 's' || letter == 'g' ? word(part[i], letter == 'g') : term(part[i], type);
    if (operand) values.push_back(*std::move(operand));
  }
  if (values.size() != part.syntax.operands.size()) return std::nullopt;
  if (name == "random" && values.empty()) values.push_back(number_literal(1));
  if (name == "random" && values.size() == 1) values.insert(values.begin(), number_literal(0));
  // `min` and `max` of many become a balanced tree of pairs.
  for (std::size_t i = 0; values.size() > operands.size(); i = (i + 1) % (values.size() - 1)) {
    const auto second = values.begin() + static_cast<std::ptrdiff_t>(i) + 1;
    Expr pair = builtin_expr(name, result);
    pair.operands.push_back(std::move(values[i]));
    pair.operands.push_back(std::move(*second));
    values[i] = std::move(pair);
    values.erase(second);
  }
  SKULK_ASSERT(values.size() == operands.size());
  return folded(builtin_expr(name, result, std::move(values)));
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
  if (brain::is_builtin(*first, Op::state) && second->form == Expr::Form::literal) {
    state_uses_.push_back({second->text, place(part[1 - lead]), part.scalar.params != nullptr});
    // A test may name the state of any kind.
    note_compared_text(part[1 - lead],
                       mode_ == Mode::test ? loose_use_of(SymbolType::state, scope_) : use_in_scope(SymbolType::state));
  }
  if (is_action_fact(*first)) note_compared_text(part[1 - lead], use_of(SymbolType::action));
  return builtin_expr(part.syntax.text, ValueType::boolean, {*std::move(first), *std::move(second)});
}

MaybeExpr Expressions::word(Part part, bool is_gate) {
  const Syntax& syntax = part.syntax;
  if (syntax.form != Syntax::Form::name && syntax.form != Syntax::Form::text) {
    return fail(place(part), fmt::format("the name of a {} is needed here", is_gate ? "gate" : "signal"));
  }
  const Node& spelled = report_.document().scalar(syntax.text, place(part));
  const std::string text = name({&spelled, syntax.form == Syntax::Form::name ? part.scalar.params : nullptr},
                                use_of(is_gate ? SymbolType::gate : SymbolType::signal));
  if (text.empty() || (is_gate && !check_gate(text, spelled.place))) return std::nullopt;
  return text_literal(text);
}

}  // namespace skulk::scene
