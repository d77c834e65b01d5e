#include "runtime/brain/bind_arguments.hpp"

#include <algorithm>

namespace skulk::brain {
namespace {

std::uint32_t keyword_index(std::string_view keywords, std::string_view word) {
  for (std::uint32_t index = 0; !keywords.empty(); ++index) {
    const std::size_t end = std::min(keywords.find(' '), keywords.size());
    if (keywords.substr(0, end) == word) return index;
    keywords.remove_prefix(std::min(end + 1, keywords.size()));
  }
  return none;
}

float plain_decimal(std::string_view text) {
  double digits = 0;
  double divisor = 1;
  bool in_fraction = false;
  for (const char letter : text) {
    if (letter == '.') {
      in_fraction = true;
      continue;
    }
    digits = digits * 10 + (letter - '0');
    if (in_fraction) divisor *= 10;
  }
  return static_cast<float>(digits / divisor);
}

BoundArgument default_argument(ExpressionBuilder& expressions, const Param& param) {
  const std::string_view text = param.fallback;
  if (text.empty()) return {};
  if (const std::uint32_t keyword = keyword_index(param.keywords, text); keyword != none) return {none, keyword};
  if (param.type == ParamType::boolean)
    return {expressions.add({Op::number, ValueType::boolean, text == "true" ? 1.0F : 0})};
  if (text[0] >= '0' && text[0] <= '9') return {expressions.add({Op::number, ValueType::number, plain_decimal(text)})};
  return {expressions.build_fact(text)};
}

BoundArgument given_argument(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits,
                             const Param& param, const Expr& value) {
  if (value.form == Expr::Form::literal && value.type == ValueType::text) {
    if (const std::uint32_t keyword = keyword_index(param.keywords, value.text); keyword != none)
      return {none, keyword};
  }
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
      build.expect(value.form == Expr::Form::variable && value.type == ValueType::point, "no point variable",
                   value.text);
      return {expressions.compile(value, ValueType::point)};
    case ParamType::strike:
      for (std::uint32_t index = 0; index < traits.strikes.size(); ++index) {
        if (traits.strikes[index].name == value.text) return {none, index};
      }
      break;
    case ParamType::gate:
      if (const auto gate = build.gates.find(value.text); gate != build.gates.end()) return {none, gate->second};
      break;
    case ParamType::keyword: break;
  }
  build.expect(false, "unknown name", value.text);
  return {};
}

}  // namespace

void bind_arguments(BuildContext& build, ExpressionBuilder& expressions, const Traits& traits, const Action& action,
                    const NodeDef& node, std::vector<BoundArgument>& out) {
  if (action.assigns) {
    for (const Binding& argument : node.arguments) {
      const CodeId variable = expressions.build_variable(argument.name);
      out.push_back({expressions.compile(argument.value, expressions.type_of(variable)), variable});
    }
    return;
  }
  for (const Binding& argument : node.arguments) {
    const auto takes = [&argument](const Param& param) { return param.name == argument.name; };
    build.expect(std::any_of(action.params.begin(), action.params.end(), takes), "unknown parameter", argument.name);
  }
  for (const Param& param : action.params) {
    const auto given = std::find_if(node.arguments.begin(), node.arguments.end(),
                                    [&param](const Binding& argument) { return argument.name == param.name; });
    build.expect(given != node.arguments.end() || !param.required, "missing parameter", param.name);
    out.push_back(given != node.arguments.end() ? given_argument(build, expressions, traits, param, given->value)
                                                : default_argument(expressions, param));
  }
}

}  // namespace skulk::brain
