#include "author/scene/parts/variables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

bool is_global(const Names& names, std::string_view name) {
  const Variables& globals = names.globals;
  return std::ranges::find(globals.plain, name, &brain::Binding::name) != globals.plain.end() ||
         std::ranges::find(globals.per_actor, name) != globals.per_actor.end();
}

bool declares_per_actor(Report& report, const Node& value) {
  const Node* type = value.find("type");
  if (!type || type->text != "per_actor") return false;
  const Fields fields(report, &value, tables::variable);
  if (fields.get("value"))
    report.error(fields.key_place("value"), "a `per_actor` variable starts as zero for every actor; leave out `value`");
  return true;
}

Variables read_declarations(Report& report, std::span<const Entry> entries, const Names& names, Scope scope) {
  const KindDef bare;
  Expressions expressions(report, names, &bare);
  Variables variables;
  for (const Entry& entry : entries) {
    const Place place = entry.key->place;
    if (variables.plain.size() + variables.per_actor.size() == limits::variables) {
      report.error(place, fmt::format("this passes the limit of {} variables", limits::variables));
      break;
    }
    const std::string name = read_name(report, *entry.key, definition_of(SymbolType::variable, scope));
    if (leading_name(name) != name || name == "and" || name == "or" || name == "not" || entry.key->boolean()) {
      report.error(place, fmt::format("expressions could not name a variable {}; use letters, digits and _",
                                      describe(*entry.key)));
    } else if (scope.type != ScopeType::squads && is_global(names, name)) {
      report.error(place, fmt::format("{} is also under `globals`; rename one of the two", describe(*entry.key)));
    }
    if (declares_per_actor(report, *entry.value)) {
      if (scope.type == ScopeType::squads)
        report.error(place,
                     "a squad's variable cannot be `per_actor`; put it under a kind's `vars`, or under `globals`");
      variables.per_actor.push_back(name);
    } else {
      variables.plain.push_back({name, expressions.constant(*entry.value, std::nullopt).value_or(number_literal(0))});
      report.symbols().add_type(scope, name, variables.plain.back().value.type);
    }
  }
  return variables;
}

/// `missing` says what is wrong with a name that is not declared.
template <class Missing>
std::vector<brain::Binding> read_values(Report& report, Expressions& expressions,
                                        const std::vector<brain::Binding>& plain,
                                        const std::vector<std::string>& per_actor, std::span<const Entry> entries,
                                        const Missing& missing) {
  std::vector<brain::Binding> values;
  for (const Entry& entry : entries) {
    const std::string name = expressions.name({entry.key}, expressions.use_in_scope(SymbolType::variable));
    const auto declared = std::ranges::find(plain, name, &brain::Binding::name);
    if (declared != plain.end()) {
      if (MaybeExpr value = expressions.constant(*entry.value, declared->value.type))
        values.push_back({name, *std::move(value)});
    } else if (std::ranges::find(per_actor, name.substr(0, name.find('['))) != per_actor.end()) {
      report.error(entry.key->place, in_quotes(name) + " is `per_actor`, and only a brain can set that");
    } else if (!name.empty()) {
      report.unknown(entry.key->place, missing(name), name, names_of(plain));
    }
  }
  return values;
}

/// `owners` has the first squad that declares each name.
void add_squad_variables(Report& report, const Fields& fields, const SquadDef& squad, Names& names,
                         ByName<std::string>& owners) {
  std::vector<brain::Binding>& all = names.squad_variables;
  for (const brain::Binding& var : squad.vars) {
    const Entry* entry = fields.get("vars")->entry(var.name);
    if (!entry || !report.spend(entry->key->place, all.size() / 64)) continue;
    const auto known = std::ranges::find(all, var.name, &brain::Binding::name);
    if (known == all.end() && all.size() == limits::variables) {
      return report.error(entry->key->place,
                          fmt::format("this passes the limit of {} variables in all squads", limits::variables));
    }
    if (known == all.end()) {
      all.push_back(var);
      owners.emplace(var.name, squad.name);
    } else if (known->value.type != var.value.type) {
      report.error(entry->key->place,
                   fmt::format("'{}' holds {} here, but {} in the squad '{}'; give it one type, or rename one",
                               var.name, type_name(var.value.type), type_name(known->value.type), owners[var.name]));
    }
  }
}

}  // namespace

void read_globals(Report& report, const Fields& scene, Draft& draft) {
  draft.names.globals = read_declarations(report, scene.entries("globals"), draft.names, {});
  draft.def.globals = draft.names.globals.plain;
  draft.def.per_actor_globals = draft.names.globals.per_actor;
}

void read_squads(Report& report, const Fields& scene, Draft& draft) {
  ByName<std::string> owners;
  for (const Entry& entry : scene.entries("squads")) {
    if (draft.def.squads.size() == limits::squads)
      return report.error(entry.key->place, fmt::format("this passes the limit of {} squads", limits::squads));
    const Fields fields(report, entry.value, tables::squad);
    SquadDef& squad = draft.def.squads.emplace_back();
    squad.name = read_name(report, *entry.key, definition_of(SymbolType::squad));
    squad.vars = read_declarations(report, fields.entries("vars"), draft.names, {ScopeType::squads}).plain;
    draft.names.squads.insert(squad.name);
    add_squad_variables(report, fields, squad, draft.names, owners);
  }
}

void read_kind_variables(Report& report, const Fields& fields, Names& names, KindDef& kind) {
  Variables variables = read_declarations(report, fields.entries("vars"), names, {ScopeType::kind, kind.traits.name});
  kind.vars = std::move(variables.plain);
  kind.per_actor = std::move(variables.per_actor);
  auto& types = names.kind_variables[kind.traits.name];
  const auto add_member = [&](const std::string& name, Want type) {
    types.emplace(name, type);
    std::vector<Holder>& holders = names.members[name];
    if (std::ranges::find(holders, type, &Holder::type) == holders.end()) holders.push_back({kind.traits.name, type});
  };
  for (const brain::Binding& var : kind.vars) add_member(var.name, var.value.type);
  for (const std::string& name : kind.per_actor) add_member(name, std::nullopt);
}

std::vector<brain::Binding> read_start_values(Report& report, const Names& names, const KindDef& kind,
                                              std::span<const Entry> entries) {
  Expressions expressions(report, names, &kind);
  return read_values(report, expressions, kind.vars, kind.per_actor, entries, [&](const std::string& name) {
    return fmt::format("the kind '{}' has no {} under `vars`{}", kind.traits.name, in_quotes(name),
                       is_global(names, name) ? ", as that is a global" : "");
  });
}

std::vector<brain::Binding> read_start_values(Report& report, const Names& names, const Words& kinds,
                                              std::span<const Entry> entries) {
  const KindDef bare;
  Expressions expressions(report, names, &bare);
  std::vector<brain::Binding> values;
  for (const Entry& entry : entries) {
    const Want type = start_value_type(report, names, kinds, *entry.key);
    if (MaybeExpr value = type ? expressions.constant(*entry.value, type) : std::nullopt)
      values.push_back({entry.key->text, *std::move(value)});
  }
  return values;
}

std::vector<brain::Binding> read_global_values(Report& report, const Names& names, std::span<const Entry> entries) {
  const KindDef bare;
  Expressions expressions(report, names, &bare);
  expressions.set_scope({});
  return read_values(
      report, expressions, names.globals.plain, names.globals.per_actor, entries,
      [](const std::string& name) { return fmt::format("there is no {} under `globals`", in_quotes(name)); });
}

}  // namespace skulk::scene
