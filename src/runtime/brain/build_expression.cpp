#include <algorithm>
#include <cmath>

#include <bit>
#include <utility>
#include "runtime/brain/builder.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::brain {
namespace {

bool is_place(ValueType type) { return type == ValueType::point || type == ValueType::actor; }
bool is_state_fact(const Expr& expr) { return is_builtin(expr, Op::state); }
bool is_literal_text(const Expr& expr) { return expr.form == Expr::Form::literal && expr.type == ValueType::text; }

Code code_of(const Builtin& builtin, std::uint32_t a = none) {
  return {.op = builtin.op, .type = builtin.result, .a = a, .builtin = &builtin};
}

RangeTest as_range_test(const Code& code, std::span<const Code> codes) {
  if (code.op == Op::sees) return {RangeTest::visibility, 0, std::nextafter(0.0F, infinity), infinity};
  const bool is_order =
      code.op == Op::less || code.op == Op::at_most || code.op == Op::greater || code.op == Op::at_least;
  if (!is_order || codes[code.b].op != Op::number) return {};
  const Code& left = codes[code.a];
  const float bound = codes[code.b].number;
  if (!std::isfinite(bound)) return {};
  RangeTest test{RangeTest::other, 0, -infinity, infinity};
  if (left.op == Op::variable) test = {RangeTest::variable, left.a, -infinity, infinity};
  if (left.op == Op::health) test.subject = RangeTest::health;
  if (left.op == Op::visibility) test.subject = RangeTest::visibility;
  if (code.op == Op::less) test.high = std::nextafter(bound, -infinity);
  if (code.op == Op::at_most) test.high = bound;
  if (code.op == Op::greater) test.low = std::nextafter(bound, infinity);
  if (code.op == Op::at_least) test.low = bound;
  return test;
}

}  // namespace

void BuildContext::expect(bool holds, std::string_view what, std::string_view name) {
  if (holds || !fault.empty()) return;
  fault = what;
  if (!name.empty()) fault += " '" + std::string(name) + "'";
}

ActorSet BuildContext::set_named(std::string_view name) {
  const auto found = sets.find(name);
  expect(found != sets.end(), "unknown set of actors", name);
  return found != sets.end() ? found->second : ActorSet{};
}

CodeId ExpressionBuilder::add(const Code& code, const Expr* origin) {
  out_.tests.push_back(as_range_test(code, out_.codes));
  out_.codes.push_back(code);
  out_.origins.push_back(origin);
  out_.reads_sets.push_back(false);
  return static_cast<CodeId>(out_.codes.size() - 1);
}

CodeId ExpressionBuilder::compile(const Expr& expr, ValueType type) {
  // Deeper than a scene may write: a parameter of `use` puts one expression inside another.
  build_.expect(depth_ < 3 * limits::node_depth, "an expression is nested too deeply");
  if (!build_.fault.empty()) return add({});
  const std::size_t sets = out_.sets.size();
  ++depth_;
  const Code code = translate(expr);
  --depth_;
  build_.expect(code.type == type || (type == ValueType::point && is_place(code.type)), "wrong type of", expr.text);
  const CodeId id = add(code, &expr);
  out_.reads_sets[id] = out_.sets.size() > sets;
  return id;
}

CodeId ExpressionBuilder::build_for_spawner(const Expr& expr) {
  has_actor_ = false;
  const CodeId code = compile(expr, ValueType::boolean);
  has_actor_ = true;
  return code;
}

CodeId ExpressionBuilder::build_without_actor(const Expr& expr, ValueType type) {
  const bool had_actor = std::exchange(has_actor_, false);
  const CodeId code = compile(expr, type);
  has_actor_ = had_actor;
  return code;
}

CodeId ExpressionBuilder::build_variable(std::string_view name) { return add(variable(name)); }

CodeId ExpressionBuilder::build_target(const Expr& expr) {
  using Form = Expr::Form;
  build_.expect(expr.form == Form::variable || expr.form == Form::global || expr.form == Form::entry ||
                    expr.form == Form::global_entry || expr.form == Form::squad,
                "no variable", expr.text);
  return compile(expr, expr.type);
}

CodeId ExpressionBuilder::build_about_it(const Expr& expr, ValueType type) {
  const bool had_it = std::exchange(has_it_, true);
  const CodeId code = compile(expr, type);
  has_it_ = had_it;
  return code;
}

std::uint32_t ExpressionBuilder::use_set(std::string_view name) {
  build_.expect(!has_it_, "a set is gone through inside another:", name);
  return std::bit_cast<std::uint32_t>(out_.sets.emplace_back(build_.set_named(name)));
}

CodeId ExpressionBuilder::build_fact(std::string_view name) {
  const Builtin* fact = find_builtin(name);
  build_.expect(fact != nullptr && fact->is_fact(), "unknown fact", name);
  return add(fact != nullptr ? code_of(*fact) : Code{});
}

Code ExpressionBuilder::variable(std::string_view name) {
  const Variable* found = find_variable(name);
  build_.expect(found != nullptr && has_actor_, "unknown variable", name);
  return found != nullptr ? Code{Op::variable, found->type, 0, found->offset, found->capacity} : Code{};
}

Code ExpressionBuilder::translate(const Expr& expr) {
  switch (expr.form) {
    case Expr::Form::literal: return translate_literal(expr);
    case Expr::Form::variable: return variable(expr.text);
    case Expr::Form::builtin: return translate_builtin(expr);
    case Expr::Form::global:
    case Expr::Form::squad: return translate_shared(expr);
    case Expr::Form::record:
    case Expr::Form::field: break;
    case Expr::Form::member: return translate_member(expr);
    case Expr::Form::entry:
    case Expr::Form::global_entry: return translate_entry(expr);
    case Expr::Form::it:
      build_.expect(has_it_ && is_place(expr.type), "no meaning here for", "it");
      return {Op::it, expr.type};
    case Expr::Form::actor: {
      const auto found = build_.actors.find(expr.text);
      // A scenario test may leave out an actor that a brain names.
      if (found == build_.actors.end()) return {Op::nobody, ValueType::actor};
      return {Op::named_actor, ValueType::actor, 0, found->second};
    }
    case Expr::Form::list: {
      if (expr.type == ValueType::point) return translate_coordinates(expr);
      std::vector<CodeId> items;
      items.reserve(expr.operands.size());
      for (const Expr& item : expr.operands) items.push_back(compile(item, ValueType::point));
      const auto first = static_cast<std::uint32_t>(out_.items.size());
      out_.items.insert(out_.items.end(), items.begin(), items.end());
      return {Op::list, ValueType::points, 0, first, static_cast<std::uint32_t>(items.size())};
    }
  }
  build_.expect(false, "unknown form of expression");
  return {};
}

Code ExpressionBuilder::translate_shared(const Expr& expr) {
  const bool is_global = expr.form == Expr::Form::global;
  const Variable* found = brain::find_variable(is_global ? build_.globals : build_.squad_variables, expr.text);
  build_.expect(found != nullptr && (is_global || has_actor_), "unknown shared variable", expr.text);
  return found != nullptr ? Code{is_global ? Op::global : Op::squad, found->type, 0, found->offset, found->capacity}
                          : Code{};
}

Code ExpressionBuilder::translate_member(const Expr& expr) {
  build_.expect(expr.operands.size() == 1, "no actor for the variable", expr.text);
  if (!build_.fault.empty()) return {};
  const CodeId actor = compile(expr.operands[0], ValueType::actor);
  SharedFacts& shared = *build_.shared;
  shared.is_used = true;
  auto known = std::find_if(shared.variables.begin(), shared.variables.end(),
                            [&expr](const SharedVariable& each) { return each.name == expr.text; });
  if (known == shared.variables.end()) {
    known = shared.variables.insert(known, {expr.text, shared.words});
    for (const std::vector<Variable>& variables : build_.kind_variables) {
      const Variable* own = known->by_kind.emplace_back(brain::find_variable(variables, expr.text));
      if (own != nullptr) shared.words = std::max(shared.words, known->offset + own->words());
    }
  }
  for (const Variable* own : known->by_kind)
    build_.expect(own == nullptr || own->type == expr.type, "wrong type of", expr.text);
  build_.expect(Variable::words_for(expr.type, 0) > 0, "unknown type of", expr.text);
  return {Op::member, expr.type, 0, actor, static_cast<std::uint32_t>(known - shared.variables.begin())};
}

Code ExpressionBuilder::translate_entry(const Expr& expr) {
  const bool is_own = expr.form == Expr::Form::entry;
  build_.expect(expr.operands.size() == 1 && (has_actor_ || !is_own), "no actor for the variable", expr.text);
  if (!build_.fault.empty()) return {};
  build_.has_entries = true;
  const TextId key = build_.texts.add(expr.text);
  return {is_own ? Op::entry : Op::global_entry, ValueType::number, 0, key,
          compile(expr.operands[0], ValueType::actor)};
}

Code ExpressionBuilder::translate_choice(const Expr& expr) {
  Code code{Op::choose, expr.type};
  code.a = compile(expr.operands[0], ValueType::boolean);
  code.b = compile(expr.operands[1], expr.type);
  code.c = compile(expr.operands[2], expr.type);
  return code;
}

Code ExpressionBuilder::translate_coordinates(const Expr& expr) {
  const std::size_t count = expr.operands.size();
  build_.expect(count == 2 || count == 3, "a point has two or three coordinates");
  if (!build_.fault.empty()) return {};
  Code code{Op::coordinates, ValueType::point};
  code.a = compile(expr.operands.front(), ValueType::number);
  code.b = compile(expr.operands.back(), ValueType::number);
  code.c = count == 3 ? compile(expr.operands[1], ValueType::number) : none;
  return code;
}

Code ExpressionBuilder::translate_literal(const Expr& expr) {
  switch (expr.type) {
    case ValueType::number:
    case ValueType::boolean: return {Op::number, expr.type, expr.number};
    case ValueType::text: return {Op::text, expr.type, 0, build_.texts.add(expr.text)};
    case ValueType::actor: return {Op::nobody, expr.type};
    case ValueType::point:
    case ValueType::points: {
      const auto first = static_cast<std::uint32_t>(out_.points.size());
      for (const Point point : expr.points) build_.expect(in_bounds(point), "a point lies too far from the origin");
      out_.points.insert(out_.points.end(), expr.points.begin(), expr.points.end());
      const Op op = expr.type == ValueType::point ? Op::point : Op::points;
      return {op, expr.type, 0, first, static_cast<std::uint32_t>(expr.points.size())};
    }
  }
  build_.expect(false, "unknown type of value");
  return {};
}

Code ExpressionBuilder::translate_builtin(const Expr& expr) {
  const Builtin* builtin = builtin_of(expr);
  build_.expect(builtin != nullptr, "unknown function or fact", expr.text);
  if (builtin == nullptr) return {};
  if (builtin->op == Op::choose) return translate_choice(expr);
  build_.shared->is_used = build_.shared->is_used || builtin->reads_frozen;
  if (builtin->op == Op::equal || builtin->op == Op::unequal) return translate_comparison(expr, *builtin);

  build_.expect(has_actor_ ? !builtin->is_aggregate : !builtin->needs_actor, "no meaning here for", expr.text);
  Code code = code_of(*builtin, machine);
  const bool had_actor = has_actor_;
  has_actor_ = has_actor_ || builtin->is_aggregate;
  std::uint32_t* const operands[] = {&code.a, &code.b, &code.c};
  for (std::size_t i = 0; i < expr.operands.size(); ++i) {
    const bool had_it = has_it_;
    has_it_ = had_it || (builtin->ranges_over_set() && i + 1 == expr.operands.size());
    *operands[i] = operand(expr.operands[i], builtin->operands[i]);
    has_it_ = had_it;
  }
  has_actor_ = had_actor;
  return code;
}

Code ExpressionBuilder::translate_comparison(const Expr& expr, const Builtin& builtin) {
  const Expr& left = expr.operands[0];
  const Expr& right = expr.operands[1];
  Code code = code_of(builtin);
  if (has_actor_ &&
      ((is_state_fact(left) && is_literal_text(right)) || (is_state_fact(right) && is_literal_text(left)))) {
    code = {Op::in_state, ValueType::boolean, 0, build_.texts.add(is_state_fact(left) ? right.text : left.text)};
  } else {
    const ValueType type = left.type == ValueType::actor && right.type == ValueType::point ? right.type : left.type;
    build_.expect(type != ValueType::points, "lists cannot be compared");
    if (type == ValueType::text) code = {Op::same_text, ValueType::boolean};
    if (type == ValueType::actor) code = {Op::same_actor, ValueType::boolean};
    if (type == ValueType::point) code = {Op::same_place, ValueType::boolean};
    code.a = compile(left, type);
    code.b = compile(right, type);
  }
  // The row itself compares numbers. The other steps only test for equality.
  return code.builtin != nullptr || builtin.op == Op::equal ? code : code_of(*find_builtin("not"), add(code));
}

std::uint32_t ExpressionBuilder::operand(const Expr& expr, char letter) {
  switch (letter) {
    case 'n': return compile(expr, ValueType::number);
    case 'b': return compile(expr, ValueType::boolean);
    case 'p': return compile(expr, ValueType::point);
    case 'a': return compile(expr, ValueType::actor);
    case 'l': return compile(expr, ValueType::points);
    case 's': return build_.texts.add(expr.text);
    case 'e': return use_set(expr.text);
    default: {
      const auto& names = letter == 'g' ? build_.gates : build_.areas;
      const auto found = names.find(expr.text);
      build_.expect(found != names.end(), letter == 'g' ? "unknown gate" : "unknown area", expr.text);
      return found != names.end() ? found->second : 0;
    }
  }
}

}  // namespace skulk::brain
