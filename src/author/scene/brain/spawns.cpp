// The part of BrainCompiler for what `spawn` makes: kinds, their start values and their squad.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "author/scene/brain/nodes.hpp"

namespace skulk::scene {
namespace {

void add_field(brain::Expr& record, std::string name, ValueType type, brain::Expr value) {
  record.operands.push_back({brain::Expr::Form::field, type, 0, std::move(name)});
  record.operands.back().operands.push_back(std::move(value));
}

bool has_no_weight(const brain::Expr& field) {
  return field.operands[0].form == brain::Expr::Form::literal && field.operands[0].number == 0;
}

}  // namespace

MaybeExpr BrainCompiler::spawned_kinds(const Key& param, ScopedValue value) {
  const Node* given = resolve(value).node;
  if (!given) {
    expressions_.follow(value);
    return std::nullopt;
  }
  brain::Expr record{brain::Expr::Form::record};
  const auto add = [&](ScopedValue name, MaybeExpr weight) {
    std::string kind = expressions_.name(name, use_of(SymbolType::kind));
    // A kind may come with the scene that uses this brain.
    if (kind.empty() || (!kind_ && !names_.kinds.contains(kind))) return;
    if (check_kind(report_, names_, kind, resolve(name).node->place) && weight)
      add_field(record, std::move(kind), ValueType::number, *std::move(weight));
  };
  if (given->is_list() || (given->is_map() && given->entries.empty())) {
    report_.error(given->place,
                  fmt::format("`{}` needs a kind, or kinds with weights, as in {{zombie: 8, runner: 2}}", param.name));
    return std::nullopt;
  }
  if (given->is_map()) {
    value = expressions_.follow(value);
  } else {
    add(value, number_literal(1));
  }
  for (const Entry& entry : given->entries)
    add(value[entry.key], expressions_.argument(value[entry.value], Key{entry.key->text, Shape::amount}));
  if (record.operands.size() != std::max<std::size_t>(given->entries.size(), 1)) return std::nullopt;
  if (std::ranges::all_of(record.operands, has_no_weight))
    report_.error(given->place, "every weight is 0, so this would spawn nothing");
  return record;
}

MaybeExpr BrainCompiler::spawned_variables(const brain::Expr* kinds, ScopedValue value) {
  value = expressions_.follow(value);
  if (!value.node || value.node->is_null()) return std::nullopt;
  if (!value.node->is_map()) {
    report_.error(value.node->place, "`vars` needs a mapping, as in {NAME: ...}, not " + describe(*value.node));
    return std::nullopt;
  }
  Words names;
  for (std::size_t i = 0; kinds != nullptr && i < kinds->operands.size(); ++i)
    names.emplace_back(kinds->operands[i].text);
  brain::Expr record{brain::Expr::Form::record};
  for (const Entry& entry : value.node->entries) {
    const Want type = kinds != nullptr ? start_value_type(report_, names_, names, *entry.key) : std::nullopt;
    if (!type) {
      expressions_.note_names(value[entry.value]);
    } else if (MaybeExpr expr = expressions_.compile(value[entry.value], type)) {
      add_field(record, entry.key->text, *type, *std::move(expr));
    }
  }
  return record;
}

MaybeExpr BrainCompiler::joined_squad(ScopedValue value) {
  MaybeExpr name = expressions_.label(value, use_of(SymbolType::squad));
  if (name && kind_ && !check_squad(report_, names_, name->text, resolve(value).node->place)) return std::nullopt;
  return name;
}

}  // namespace skulk::scene
