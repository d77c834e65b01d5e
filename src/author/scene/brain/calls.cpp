// The part of Expressions for calls of functions.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/scenario.hpp"

namespace skulk::scene {

using brain::Expr;

namespace {

const brain::Builtin* find_set_function(std::string_view name) {
  for (const brain::Builtin& builtin : brain::builtins()) {
    if (builtin.name == name && builtin.ranges_over_set()) return &builtin;
  }
  return nullptr;
}

Words function_names() {
  Words functions;
  for (const brain::Builtin& builtin : brain::builtins()) {
    if (builtin.is_function() && !is_among(functions, builtin.name)) functions.push_back(builtin.name);
  }
  return functions;
}

/// Empty if the function takes so many.
std::string wrong_count(const brain::Builtin& builtin, std::size_t given) {
  const std::size_t wanted = builtin.operands.size();
  const bool takes_fewer = builtin.op == brain::Op::random;
  if (given == wanted || (given > wanted ? builtin.is_variadic : takes_fewer)) return {};
  return fmt::format("`{}` takes {}{} value{}, not {}", builtin.name,
                     builtin.is_variadic ? "at least "
                     : takes_fewer       ? "at most "
                                         : "",
                     wanted, wanted == 1 ? "" : "s", given);
}

}  // namespace

MaybeExpr Expressions::call(Part part) {
  const std::string_view name = part.syntax.text;
  const std::size_t given = part.syntax.operands.size();
  if (mode_ == Mode::test && name == "drawn") return drawn(part);
  if (mode_ == Mode::test && name == "previous") return previous(part);
  if (const brain::Builtin* over = given != 1 ? find_set_function(name) : nullptr) return over_set(part, *over);
  const brain::Builtin* builtin = brain::find_builtin(name);
  if (builtin && builtin->is_fact())
    return fail(place(part), fmt::format("`{}` is a fact, and takes no brackets", name),
                name == "distance" ? "distance_to" : "");
  if (name == "if") return fail(place(part), "write a choice as `A if CONDITION else B`");
  if (!builtin || !builtin->is_function()) {
    report_.unknown(place(part), "unknown function " + in_quotes(name), name, function_names());
    return std::nullopt;
  }
  if (std::string why = wrong_count(*builtin, given); !why.empty()) return fail(place(part), std::move(why));
  const bool is_random = builtin->op == brain::Op::random;
  if (is_random && mode_ == Mode::test) return fail(place(part), "a test cannot draw random numbers");
  if (builtin->is_aggregate && (mode_ == Mode::brain || in_aggregate_)) {
    return fail(place(part), fmt::format("with one value, `{0}` works only in a spawner's `while` and in tests, and "
                                         "not inside another; for the actors nearby, write {0}(SET, RADIUS, CONDITION)",
                                         name));
  }
  if (((builtin->needs_actor || is_random) && !needs_actor(part)) || !check_body(part)) return std::nullopt;
  const brain::NeededKey& key = builtin->needed_key;
  if (kind_ && key.is_given != nullptr) check_sense(place(part), name, key.name, key.is_given(kind_->traits));
  if (builtin->is_aggregate) in_aggregate_ = true;
  MaybeExpr expr = apply(part, *builtin);
  if (builtin->is_aggregate) in_aggregate_ = false;
  return expr;
}

MaybeExpr Expressions::over_set(Part part, const brain::Builtin& builtin) {
  const std::size_t given = part.syntax.operands.size();
  if (given < 2 || given > 3)
    return fail(place(part), fmt::format("write {0}(SET, RADIUS) or {0}(SET, RADIUS, CONDITION)", builtin.name));
  if (it_) {
    return fail(place(part), fmt::format("`{}` cannot go through a set inside an expression about `it`; let each actor "
                                         "keep the result in a variable, and read that",
                                         builtin.name));
  }
  if (!needs_actor(part)) return std::nullopt;
  MaybeExpr set = word(part[0], 'e');
  MaybeExpr radius = term(part[1], ValueType::number);
  it_ = ValueType::actor;
  MaybeExpr condition =
      given == 3 ? term(part[2], ValueType::boolean) : Expr{Expr::Form::literal, ValueType::boolean, 1};
  it_.reset();
  if (!set || !radius || !condition) return std::nullopt;
  if (radius->form == Expr::Form::literal && radius->number < 0)
    return fail(place(part[1]), "a radius must be at least 0");
  return builtin_expr(builtin.name, builtin.result, {*std::move(set), *std::move(radius), *std::move(condition)});
}

MaybeExpr Expressions::previous(Part part) {
  if (part.syntax.operands.size() != 1) return fail(place(part), "`previous` takes one value");
  MaybeExpr inner = term(part[0], std::nullopt);
  if (inner && !is_numeric(inner->type)) return fail(place(part[0]), "`previous` takes a number or a condition");
  return inner ? builtin_expr(test_prefix + std::string("previous"), inner->type, {*inner}) : MaybeExpr();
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

MaybeExpr Expressions::word(Part part, char letter) {
  const Syntax& syntax = part.syntax;
  if (syntax.form != Syntax::Form::name && syntax.form != Syntax::Form::text) {
    const char* noun = letter == 'g'   ? "a gate"
                       : letter == 'r' ? "an area"
                       : letter == 'e' ? "a set of actors"
                                       : "a signal";
    return fail(place(part), fmt::format("the name of {} is needed here", noun));
  }
  const ScopedValue value{&report_.document().scalar(syntax.text, place(part)),
                          syntax.form == Syntax::Form::name ? part.scalar.params : nullptr};
  switch (letter) {
    case 'g': return gate(value);
    case 'r': return level_feature(value, SymbolType::area, "area", names_.areas);
    case 'e': return actor_set(value);
    default: return label(value, use_of(SymbolType::signal));
  }
}

}  // namespace skulk::scene
