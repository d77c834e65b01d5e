#include "author/scene/parts/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <type_traits>
#include <utility>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"

namespace skulk::scene {
namespace {

using StatPart = brain::StatDef::Part;

/// Anything else is read as a number, whose messages say more about `5 m` or `1,5`.
bool is_expression(const Key& key, const Node& node) {
  if (key.shape != Shape::amount || !node.is_scalar() || node.number() || has_keyword(key, node.text)) return false;
  return !leading_name(node.text).empty() || node.text.find_first_of("*+(<>=[") != std::string::npos ||
         std::holds_alternative<Syntax>(parse_expression(node.text));
}

float default_above_zero(const Key& key) {
  const double fallback = parse_number(key.fallback).value_or(0);
  return fallback > 0 ? static_cast<float>(fallback) : 1;
}

/// With these, a kind says that it has the thing at all.
bool must_be_above_zero(const WrittenStat& stat) {
  return stat.part != StatPart::strike && is_among({"speed", "range", "notice", "max", "linger"}, stat.key->name);
}

std::optional<float> start_value_in(const std::vector<brain::Binding>& variables, std::string_view name) {
  const auto found = std::ranges::find(variables, name, &brain::Binding::name);
  return found != variables.end() ? std::optional(found->value.number) : std::nullopt;
}

/// What it comes to from start values; `random` gives its middle. None if it depends on anything else.
std::optional<float> value_at_start(const brain::Expr& expr, const KindDef& kind, const Names& names) {
  using Form = brain::Expr::Form;
  if (!is_numeric(expr.type)) return std::nullopt;
  if (expr.form == Form::literal) return expr.number;
  if (expr.form == Form::variable) return start_value_in(kind.vars, expr.text);
  if (expr.form == Form::global) return start_value_in(names.globals.plain, expr.text);
  if (expr.form == Form::squad) return start_value_in(names.squad_variables, expr.text);
  const brain::Builtin* builtin = brain::builtin_of(expr);
  if (builtin == nullptr) return std::nullopt;
  std::array<float, 3> operands{};
  for (std::size_t i = 0; i < expr.operands.size(); ++i) {
    const std::optional<float> operand = value_at_start(expr.operands[i], kind, names);
    if (!operand) return std::nullopt;
    operands.at(i) = *operand;
  }
  if (builtin->op == brain::Op::random) return (operands[0] + operands[1]) / 2;
  if (builtin->op == brain::Op::choose) return operands[operands[0] != 0 ? 1 : 2];
  if (builtin->calculate == nullptr) return std::nullopt;
  return builtin->calculate(operands[0], operands[1], operands[2]);
}

float typical_value(const WrittenStat& stat, std::optional<float> at_start) {
  constexpr float largest = 1e30F;
  const Key& key = *stat.key;
  if (at_start && !std::isnan(*at_start) && (*at_start > 0 || !must_be_above_zero(stat)))
    return std::clamp(*at_start, key.least, std::min(key.most, largest));
  return must_be_above_zero(stat) ? default_above_zero(key)
                                  : static_cast<float>(parse_number(key.fallback).value_or(1));
}

template <class Part>
void store_in(Part& part, std::string_view name, float value) {
  each_key(part, [&]<class T>(const KindKey<Part>& key, T& member) {
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, std::uint32_t>) {
      if (key.name == name) member = static_cast<T>(value);
    }
  });
}

void store_stat(Traits& traits, const WrittenStat& stat, float value) {
  const std::string_view name = stat.key->name;
  switch (stat.part) {
    case StatPart::body: return store_in(traits.body, name, value);
    case StatPart::sight: return store_in(traits.sight, name, value);
    case StatPart::cone: return store_in(traits.sight.cones[stat.index], name, value);
    case StatPart::health: return store_in(traits.health, name, value);
    case StatPart::strike: return store_in(traits.strikes[stat.index], name, value);
    case StatPart::projectile: return store_in(traits.strikes[stat.index].projectile, name, value);
    case StatPart::hearing: traits.hearing = value; break;
  }
}

bool uses_builtin(const brain::Expr& expr, std::string_view name) {
  return (expr.form == brain::Expr::Form::builtin && expr.text == name) ||
         std::ranges::any_of(expr.operands, [name](const brain::Expr& operand) { return uses_builtin(operand, name); });
}

/// Empty if nothing is wrong with it.
std::string fault_in_stat(const WrittenStat& stat, const brain::Expr& expr) {
  if (uses_builtin(expr, "got"))
    return "only a brain can ask `got`; let it keep the answer in a variable, and read that here";
  if (stat.key->name == "max" && (uses_builtin(expr, "health") || uses_builtin(expr, "max_health")))
    return "an actor's full health is worked out as it spawns, and cannot depend on its own health";
  if (stat.key->is_whole && expr.form == brain::Expr::Form::literal && expr.number != std::floor(expr.number))
    return fmt::format("`{}` needs a whole number, not {}", stat.key->name, expr.number);
  return {};
}

}  // namespace

float read_stat(const Fields& fields, std::string_view name, float otherwise, StatSite site) {
  const Node* node = fields.get(name);
  if (!node) return fields.number(name, otherwise);
  // A kind's `linger` replaces that of its `health`.
  if (site.written != nullptr && site.part == StatPart::health)
    std::erase_if(*site.written,
                  [&](const WrittenStat& stat) { return stat.part == site.part && stat.key->name == name; });
  const Key& key = fields.key(name);
  if (site.written == nullptr || !is_expression(key, *node)) return fields.number(name, otherwise);
  site.written->push_back({site.part, site.index, &key, node});
  return default_above_zero(key);
}

void compile_stats(Report& report, const Names& names, std::span<const WrittenStat> written, Expressions& expressions,
                   KindDef& kind) {
  for (const WrittenStat& stat : written) {
    MaybeExpr expr = expressions.argument({stat.node}, *stat.key);
    if (!expr) continue;
    if (std::string fault = fault_in_stat(stat, *expr); !fault.empty()) {
      report.error(stat.node->place, std::move(fault));
    } else if (expr->form == brain::Expr::Form::literal) {
      store_stat(kind.traits, stat, expr->number);
    } else {
      store_stat(kind.traits, stat, typical_value(stat, value_at_start(*expr, kind, names)));
      const std::string key(stat.part == StatPart::hearing ? "" : stat.key->name);
      kind.stats.push_back({stat.part, stat.index, key, *std::move(expr)});
    }
  }
  enclose_cones(kind.traits.sight);
}

void enclose_cones(SightDef& sight) {
  if (sight.cones.empty()) return;
  sight.range = std::ranges::max(sight.cones, {}, &ConeDef::range).range;
  sight.fov = std::ranges::max(sight.cones, {}, &ConeDef::fov).fov;
}

}  // namespace skulk::scene
