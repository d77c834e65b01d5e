#include "runtime/brain/bind_arguments.hpp"

#include <algorithm>

#include "runtime/base/decimal.hpp"

namespace skulk::brain {
namespace {

BoundArgument default_argument(ExpressionBuilder& expressions, const Param& param) {
  const std::string_view text = param.fallback;
  if (text.empty()) return {};
  if (const std::uint32_t keyword = param.find_keyword(text); keyword != none) return {none, keyword};
  if (param.type == ParamType::boolean)
    return {expressions.add({Op::number, ValueType::boolean, text == "true" ? 1.0F : 0})};
  if (text[0] >= '0' && text[0] <= '9') return {expressions.add({Op::number, ValueType::number, plain_decimal(text)})};
  return {expressions.build_fact(text)};
}

std::vector<Field> record_of(BuildContext& build, ExpressionBuilder& expressions, const Param& param,
                             const Expr& record) {
  std::vector<Field> fields;
  build.expect(record.form == Expr::Form::record, "wrong type of", param.name);
  for (const Expr& entry : record.operands) {
    build.expect(entry.operands.size() == 1, "no value for", entry.text);
    if (!build.fault.empty()) break;
    Field& field = fields.emplace_back();
    if (param.type == ParamType::kinds) {
      const ActorSet kind = build.set_named(entry.text);
      build.expect(kind.type == ActorSet::Type::kind, "unknown kind", entry.text);
      field.kind = kind.index;
      field.code = expressions.compile(entry.operands[0], ValueType::number);
      continue;
    }
    field.code = expressions.compile(entry.operands[0], entry.type);
    for (const std::vector<Variable>& variables : build.kind_variables) {
      const Variable* own = find_variable(variables, entry.text);
      field.by_kind.push_back(own != nullptr && own->type == entry.type ? own : nullptr);
    }
  }
  return fields;
}

BoundArgument given_argument(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits,
                             const Param& param, const Expr& value) {
  if (value.form == Expr::Form::literal && value.type == ValueType::text) {
    if (const std::uint32_t keyword = param.find_keyword(value.text); keyword != none) return {none, keyword};
  }
  if (param.it)
    return {
        expressions.build_about_it(value, param.type == ParamType::boolean ? ValueType::boolean : ValueType::number)};
  switch (param.type) {
    case ParamType::number:
    case ParamType::duration: return {expressions.compile(value, ValueType::number)};
    case ParamType::boolean: return {expressions.compile(value, ValueType::boolean)};
    case ParamType::place: return {expressions.compile(value, ValueType::point)};
    case ParamType::places: return {expressions.compile(value, ValueType::points)};
    case ParamType::actor: return {expressions.compile(value, ValueType::actor)};
    case ParamType::label:
    case ParamType::signal: return {expressions.compile(value, ValueType::text)};
    case ParamType::point_variable:
    case ParamType::actor_variable:
      build.expect(value.type == (param.type == ParamType::point_variable ? ValueType::point : ValueType::actor),
                   "wrong type of", value.text);
      return {expressions.build_target(value)};
    case ParamType::set: return {none, expressions.use_set(value.text)};
    case ParamType::direction:
      return {expressions.compile(value, value.type == ValueType::number ? ValueType::number : ValueType::point)};
    case ParamType::strike:
      for (std::uint32_t index = 0; index < traits.strikes.size(); ++index) {
        if (traits.strikes[index].name == value.text) return {none, index};
      }
      break;
    case ParamType::gate:
      if (const auto gate = build.gates.find(value.text); gate != build.gates.end()) return {none, gate->second};
      break;
    case ParamType::squad:
      if (const auto squad = build.squads.find(value.text); squad != build.squads.end()) return {none, squad->second};
      break;
    case ParamType::kinds:
    case ParamType::variables:
    case ParamType::node:
    case ParamType::keyword: break;
  }
  build.expect(false, "unknown name", value.text);
  return {};
}

}  // namespace

std::uint32_t bind_arguments(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits,
                             const NodeDef& node, Leaf& leaf, Brain& brain) {
  std::vector<BoundArgument>& out = brain.arguments;
  const Action& action = *leaf.action;
  leaf.arguments = static_cast<std::uint32_t>(out.size());
  leaf.argument_count = static_cast<std::uint32_t>(action.assigns ? node.arguments.size() : action.params.size());
  if (action.assigns) {
    for (const Binding& argument : node.arguments) {
      const CodeId variable =
          argument.target ? expressions.build_target(*argument.target) : expressions.build_variable(argument.name);
      build.expect(!action.adds || expressions.type_of(variable) == ValueType::number,
                   "no number to add to:", argument.name);
      out.push_back({expressions.compile(argument.value, expressions.type_of(variable)), variable});
    }
    return 0;
  }
  std::uint32_t kept_words = 0;
  for (const Binding& argument : node.arguments)
    build.expect(action.find_param(argument.name) != nullptr, "unknown parameter", argument.name);
  const auto absent = static_cast<std::uint8_t>(action.params.size());
  leaf.roles = {absent, absent, absent, absent};
  for (const Param& param : action.params) {
    const auto index = static_cast<std::uint8_t>(out.size() - leaf.arguments);
    switch (param.role) {
      case ParamRole::goal: leaf.roles.goal = index; break;
      case ParamRole::stop_at: leaf.roles.stop_at = index; break;
      case ParamRole::speed: leaf.roles.speed = index; break;
      case ParamRole::look: leaf.roles.look = index; break;
      case ParamRole::other: break;
    }
    const auto given = std::find_if(node.arguments.begin(), node.arguments.end(),
                                    [&param](const Binding& argument) { return argument.name == param.name; });
    build.expect(given != node.arguments.end() || !param.required, "missing parameter", param.name);
    if (given == node.arguments.end()) {
      out.push_back(default_argument(expressions, param));
    } else if (param.type == ParamType::kinds || param.type == ParamType::variables) {
      out.push_back({none, static_cast<std::uint32_t>(brain.records.size())});
      brain.records.push_back(record_of(build, expressions, param, given->value));
    } else {
      out.push_back(given_argument(build, expressions, traits, param, given->value));
      kept_words += param.kept_words;
    }
  }
  out.emplace_back();
  return kept_words;
}

}  // namespace skulk::brain
