// The part of Expressions that tells how to read something before compiling it: whether `a + b` adds numbers or points,
// and whether bare words are text.
#include <fmt/format.h>

#include "author/scene/brain/expressions.hpp"

namespace skulk::scene {

bool is_newer_fact(std::string_view name) {
  return is_among({"position", "velocity", "facing", "time", "nobody", "awareness", "leader", "danger", "threatened"},
                  name);
}

Want Expressions::foresee(ScopedValue value) {
  const Node* node = (value = resolve(value)).node;
  if (!node || !report_.spend(node->place, node->text.size() / 8)) return std::nullopt;
  if (node->is_list()) return ValueType::point;
  if (node->number()) return ValueType::number;
  if (const Node* type = node->find("type")) return type->text == "number" ? Want(ValueType::number) : std::nullopt;
  const auto parsed = parse_expression(node->text);
  if (const auto* syntax = std::get_if<Syntax>(&parsed)) return foresee(Part{*syntax, value});
  return foresee_name(node->text, nullptr);
}

Want Expressions::foresee(Part part) {
  if (!enter(part.scalar.node->place, 1)) return std::nullopt;
  const Syntax& syntax = part.syntax;
  Want type;
  ++depth_;
  switch (syntax.form) {
    case Syntax::Form::number: type = ValueType::number; break;
    case Syntax::Form::text: type = ValueType::text; break;
    case Syntax::Form::list: type = ValueType::point; break;
    case Syntax::Form::member: type = foresee_members(syntax.text); break;
    case Syntax::Form::operation: type = foresee_operation(part); break;
    case Syntax::Form::call:
      if (const brain::Builtin* builtin = brain::find_builtin(syntax.text)) type = builtin->result;
      break;
    case Syntax::Form::name: {
      const ScopedValue* given = find_param(part.scalar.params, syntax.text);
      type = given ? foresee(*given) : foresee_name(syntax.text, part.scalar.params);
      const std::string_view owner = type || given ? "" : known_owner(syntax.text, part.scalar.params);
      if (!owner.empty()) type = foresee_members(syntax.text.substr(owner.size() + 1));
      break;
    }
  }
  --depth_;
  return type;
}

Want Expressions::foresee_operation(Part part) {
  const Syntax& syntax = part.syntax;
  if (syntax.is_operation("[]")) return foresee(part[1]) == ValueType::actor ? ValueType::number : ValueType::point;
  if (syntax.is_operation("if")) {
    const Want then = foresee(part[1]);
    const Want otherwise = foresee(part[2]);
    if (then == otherwise || !then || !otherwise) return then ? then : otherwise;
    return is_place(then) ? ValueType::point : then;
  }
  const ValueType result = brain::find_builtin(syntax.text)->result;
  if (result != ValueType::number) return result;
  Want type = ValueType::number;
  for (std::size_t i = 0; i < syntax.operands.size(); ++i) {
    const Want operand = foresee(part[i]);
    const Syntax& written = syntax.operands[i];
    const bool names_place = written.form == Syntax::Form::text &&
                             (names_.marks.contains(written.text) || names_.actors.contains(written.text));
    if (is_place(operand) || names_place) return ValueType::point;
    if (!operand) type.reset();
  }
  return type;
}

/// For a name as a whole. A parameter is not followed.
Want Expressions::foresee_name(std::string_view name, const Params* params) const {
  if (find_param(params, name)) return std::nullopt;
  if (name == "true" || name == "false") return ValueType::boolean;
  if (name == "it" && it_) return it_;
  if (const MaybeExpr variable = find_variable(name)) return variable->type;
  if (const TestFact* output = mode_ == Mode::test ? find_test_fact(name) : nullptr) return output->type;
  const brain::Builtin* builtin = brain::find_builtin(name);
  const Want of_fact = builtin && builtin->is_fact() ? Want(builtin->result) : std::nullopt;
  if (of_fact && !is_place(of_fact)) return of_fact;
  if (names_.actors.contains(name)) return ValueType::actor;
  return names_.marks.contains(name) ? ValueType::point : of_fact;
}

/// None if one of them is unknown.
Want Expressions::foresee_members(std::string_view names) const {
  Want type = ValueType::actor;
  for (std::size_t at = 0; at <= names.size();) {
    if (!is_place(type)) return std::nullopt;
    const std::string_view name = first_member(names.substr(at));
    const std::vector<Holder>* holders = type == ValueType::actor ? find_named(names_.members, name) : nullptr;
    const brain::Builtin* builtin = find_member(name);
    type = holders ? holders->front().type : builtin ? Want(builtin->result) : std::nullopt;
    at += name.size() + 1;
  }
  return type;
}

bool Expressions::computes_text(ScopedValue value) const {
  const std::string& text = value.node->text;
  if (const Want type = foresee_name(text, nullptr)) return type == ValueType::text;
  const auto parsed = parse_expression(text);
  const auto* syntax = std::get_if<Syntax>(&parsed);
  if (!syntax) return false;
  if (syntax->form == Syntax::Form::member) return foresee_members(syntax->text) == ValueType::text;
  if (syntax->form != Syntax::Form::name) return syntax->is_operation("if");
  const std::string_view owner = known_owner(syntax->text, value.params);
  return !owner.empty() && foresee_members(syntax->text.substr(owner.size() + 1)) == ValueType::text;
}

bool Expressions::is_plain_text(ScopedValue value, Want want) {
  const std::string& text = value.node->text;
  if ((want && want != ValueType::text) || text.starts_with('\'')) return false;
  if (want) return !computes_text(value);
  if (text.empty()) return true;
  const std::string_view first = leading_name(text);
  if (!kind_ || first.empty() || text.find_first_of("+*/<>=([") != std::string::npos) return false;
  if (first == "not" || (first == "it" && it_) || find_variable(first) || find_per_actor(first) ||
      find_param(value.params, first) || names_.marks.contains(text) || names_.actors.contains(text))
    return false;
  const brain::Builtin* builtin = brain::find_builtin(first);
  const bool is_fact = builtin && builtin->is_fact();
  if (is_fact && !is_newer_fact(first)) return false;
  if (is_fact && first == text) {
    report_.warning(
        value.node->place,
        fmt::format(
            "this is the text '{0}', as no type is given here; write ({0}) for the fact, or \"'{0}'\" for the text",
            text));
    return true;
  }
  const auto parsed = parse_expression(text);
  const auto* syntax = std::get_if<Syntax>(&parsed);
  if (!syntax) return true;
  if (is_fact || syntax->is_operation("if")) return false;
  const std::string_view owner = known_owner(first, value.params);
  return owner.empty() || !foresee_members(first.substr(owner.size() + 1));
}

}  // namespace skulk::scene
