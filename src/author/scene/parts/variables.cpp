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
    } else if (is_global(names, name)) {
      report.error(place, fmt::format("{} is also under `globals`; rename one of the two", describe(*entry.key)));
    }
    if (declares_per_actor(report, *entry.value)) {
      variables.per_actor.push_back(name);
    } else {
      variables.plain.push_back({name, expressions.constant(*entry.value, std::nullopt).value_or(number_literal(0))});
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

}  // namespace

void read_globals(Report& report, const Fields& scene, Draft& draft) {
  draft.names.globals = read_declarations(report, scene.entries("globals"), draft.names, {});
  draft.def.globals = draft.names.globals.plain;
  draft.def.per_actor_globals = draft.names.globals.per_actor;
}

void read_kind_variables(Report& report, const Fields& fields, Names& names, KindDef& kind) {
  Variables variables = read_declarations(report, fields.entries("vars"), names, {ScopeType::kind, kind.traits.name});
  kind.vars = std::move(variables.plain);
  kind.per_actor = std::move(variables.per_actor);
  const auto add_member = [&](const std::string& name, Want type) {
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

std::vector<brain::Binding> read_global_values(Report& report, const Names& names, std::span<const Entry> entries) {
  const KindDef bare;
  Expressions expressions(report, names, &bare);
  expressions.set_scope({});
  return read_values(
      report, expressions, names.globals.plain, names.globals.per_actor, entries,
      [](const std::string& name) { return fmt::format("there is no {} under `globals`", in_quotes(name)); });
}

}  // namespace skulk::scene
