#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "author/files/text.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/merge.hpp"
#include "author/scene/parts/draft.hpp"
#include "author/scene/parts/variables.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

/// The kind with all its ancestors merged in.
const Node& with_ancestors(Report& report, const ByName<const Node*>& kinds, const Node& kind) {
  std::vector<const Node*> line{&kind};
  while (const Node* name = line.back()->find("extends")) {
    report.symbols().add(use_of(SymbolType::kind), name);
    const Node* const* parent = find_named(kinds, name->text);
    if (!parent) {
      if (!name->is_null()) report.unknown(name->place, "unknown kind " + describe(*name), name->text, keys_of(kinds));
      break;
    }
    if (std::find(line.begin(), line.end(), *parent) != line.end()) {
      report.error(name->place, fmt::format("`extends` forms a cycle: {} leads back to this kind", describe(*name)));
      break;
    }
    if (line.size() > limit::extends_depth) {
      report.error(name->place,
                   fmt::format("kinds extend each other deeper than the limit of {}", limit::extends_depth));
      break;
    }
    line.push_back(*parent);
  }
  const Node* merged = line.back();
  for (std::size_t i = line.size() - 1; i-- > 0;) merged = &merge_kind(report, *merged, *line[i]);
  return *merged;
}

std::vector<float> read_costs(Report& report, const Fields& fields, const Draft& draft) {
  const std::vector<nav::Area>& areas = draft.def.features.areas;
  std::vector<float> costs;
  if (fields.entries("costs").empty() || !report.spend(fields.place(), areas.size() / 8)) return costs;
  for (const nav::Area& area : areas) costs.push_back(area.cost);
  const Words names = names_of(areas);
  for (const Entry& entry : fields.entries("costs")) {
    report.symbols().add(use_of(SymbolType::area), entry.key);
    const std::optional<double> cost = read_number(report, fields.key("costs"), *entry.value);
    if (const std::size_t area = index_among(names, entry.key->text); area < names.size()) {
      costs[area] = static_cast<float>(cost.value_or(1));
    } else if (!draft.original) {
      report.unknown(entry.key->place, "the level has no area " + describe(*entry.key), entry.key->text, names);
    }
  }
  return costs;
}

/// A key that is left out or wrong, and has no default, leaves its member as it is.
template <class Part>
void read_part(const Fields& fields, Part& part, StatSite site = {}) {
  each_key(part, [&]<class T>(const KindKey<Part>& key, T& member) {
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, std::uint32_t>) {
      member = static_cast<T>(read_stat(fields, key.name, static_cast<float>(member), site));
    } else if constexpr (std::is_same_v<T, bool>) {
      member = key.keywords.empty() ? fields.boolean(key.name) : fields.keyword(key.name) == key.true_word();
    } else {
      member = fields.name(key.name);
    }
  });
}

LodDef read_lod(Report& report, const Fields& fields) {
  LodDef lod;
  read_part(fields, lod);
  if (const Node* team = fields.get("players"); team || lod.near < infinity)
    report.symbols().add(use_of(SymbolType::team), lod.players, team ? team->place : Place{});
  if (lod.sleep < lod.near && lod.near < infinity)
    report.error(fields.key_place("sleep"), fmt::format("`sleep` must be at least `near`, which is {} m", lod.near));
  return lod;
}

void read_sight(Report& report, const Fields& fields, SightDef& sight, std::vector<WrittenStat>& stats) {
  fields.needs_either("range", "cones");
  read_part(fields, sight, {&stats, brain::StatDef::Part::sight});
  sight.notices = fields.names("notices");
  const std::vector<const Node*> cones = fields.items("cones");
  if (!fields.get("cones")) return;
  if (cones.empty() || cones.size() > limits::cones) {
    return report.error(fields.key_place("cones"),
                        fmt::format("`cones` needs from 1 to {} cones, as in [{{range: 5, fov: 160}}]", limits::cones));
  }
  for (const Node* item : cones) {
    const auto index = static_cast<std::uint32_t>(sight.cones.size());
    ConeDef& cone = sight.cones.emplace_back();
    cone.range = sight.range;
    read_part(Fields(report, item, *fields.key("cones").table), cone, {&stats, brain::StatDef::Part::cone, index});
  }
  enclose_cones(sight);
}

bool is_given(const Fields& fields, std::string_view key) { return fields.get(key) && !fields.get(key)->is_null(); }

void read_strike(Report& report, const Fields& fields, StrikeDef& strike, StatSite site) {
  read_part(fields, strike, site);
  report.symbols().add(definition_of(SymbolType::signal), fields.get("signal"));
  site.part = brain::StatDef::Part::projectile;
  read_part(fields.child("projectile"), strike.projectile, site);
  for (const std::string_view key : {"arc", "hits"}) {
    if (!strike.flies() || !fields.get(key)) continue;
    report.warning(
        fields.key_place(key),
        fmt::format("`{}` does nothing in a strike with a `projectile`, which hits what it meets; see its `{}`", key,
                    key == "arc" ? "spread" : "blast"));
  }
}

void make_bodiless(Report& report, const Fields& fields, Traits& traits, std::string_view name) {
  traits.is_bodiless = true;
  traits.body.ghost = true;
  for (const std::string_view key : {"sight", "hearing", "strikes", "lod"}) {
    if (!is_given(fields, key)) continue;
    report.error(fields.key_place(key),
                 fmt::format("`{}` needs a body, but the kind '{}' has `body: none`", key, name));
  }
}

Traits read_traits(Report& report, const Fields& fields, const Draft& draft, Scope scope,
                   std::vector<WrittenStat>& stats) {
  using Part = brain::StatDef::Part;
  Traits traits;
  traits.team = fields.name("team", definition_of(SymbolType::team));
  if (const Node* body = fields.get("body"); body && has_keyword(fields.key("body"), body->text)) {
    make_bodiless(report, fields, traits, scope.name);
  } else {
    read_part(fields.child("body"), traits.body, {&stats, Part::body});
  }
  // A range that is wrong has been reported, and should not also count as none.
  const auto unknown_range = [&](std::string_view sense) { return is_given(fields, sense) ? 1.0F : 0.0F; };
  traits.sight.range = unknown_range("sight");
  read_sight(report, fields.child("sight"), traits.sight, stats);
  traits.hearing = read_stat(fields.child("hearing"), "range", unknown_range("hearing"), {&stats, Part::hearing});
  read_part(fields.child("health"), traits.health, {&stats, Part::health});
  traits.health.linger = read_stat(fields, "linger", traits.health.linger, {&stats, Part::health});
  for (const Entry& entry : fields.entries("strikes")) {
    const auto index = static_cast<std::uint32_t>(traits.strikes.size());
    StrikeDef& strike = traits.strikes.emplace_back();
    strike.name = read_name(report, *entry.key, definition_of(SymbolType::strike, scope));
    read_strike(report, Fields(report, entry.value, tables::strike), strike, {&stats, Part::strike, index});
  }
  traits.pool = fields.count("pool", none);
  traits.rate = fields.number("rate");
  traits.lod = read_lod(report, fields.child("lod"));
  traits.area_costs = read_costs(report, fields, draft);
  return traits;
}

}  // namespace

std::vector<Fields> read_kinds(Report& report, const Fields& scene, Draft& draft) {
  ByName<const Node*> nodes;
  for (const Entry& entry : scene.entries("kinds")) nodes.emplace(entry.key->text, entry.value);
  std::vector<Fields> kinds;
  for (const Entry& entry : scene.entries("kinds")) {
    if (draft.def.kinds.size() == limits::kinds) {
      report.error(entry.key->place, fmt::format("this passes the limit of {} kinds", limits::kinds));
      break;
    }
    draft.kind_entries.push_back({entry.key, &with_ancestors(report, nodes, *entry.value)});
    const Fields& fields = kinds.emplace_back(report, draft.kind_entries.back().value, tables::kind);
    draft.kinds.emplace(entry.key->text, draft.def.kinds.size());
    draft.names.kinds.insert(entry.key->text);
    KindDef& kind = draft.def.kinds.emplace_back();
    kind.traits = read_traits(report, fields, draft, {ScopeType::kind, entry.key->text}, draft.stats.emplace_back());
    kind.traits.name = read_name(report, *entry.key, definition_of(SymbolType::kind));
    read_kind_variables(report, fields, draft.names, kind);
  }
  return kinds;
}

void read_teams(Report& report, const Fields& scene, Draft& draft) {
  std::vector<TeamDef>& teams = draft.def.teams;
  const auto find = [&](std::string_view name) {
    return std::find_if(teams.begin(), teams.end(), [&](const TeamDef& team) { return team.name == name; });
  };
  const auto add = [&](const std::string& name) {
    draft.names.teams.insert(name);
    if (find(name) == teams.end() && teams.size() <= limits::teams) teams.push_back({name});
  };
  for (const KindDef& kind : draft.def.kinds) add(kind.traits.team);
  for (const Entry& entry : scene.entries("teams")) {
    report.symbols().add(definition_of(SymbolType::team), entry.key);
    if (find(entry.key->text) != teams.end()) continue;
    report.warning(entry.key->place, "no kind is in the team " + describe(*entry.key),
                   nearest_name(entry.key->text, names_of(teams)));
    add(read_name(report, *entry.key));
  }
  if (teams.size() > limits::teams) {
    return report.error(scene.key_place("kinds"), fmt::format("the scene passes the limit of {} teams", limits::teams));
  }
  for (const Entry& entry : scene.entries("kinds")) {
    const Node* lod = entry.value->find("lod");
    const Node* name = lod != nullptr ? lod->find("players") : nullptr;
    if (name != nullptr && !name->is_null() && find(name->text) == teams.end())
      report.unknown(name->place, "unknown team " + describe(*name), name->text, names_of(teams));
  }
  NameSet explicit_teams;
  NameSet hostile_to_nobody;
  for (const Entry& entry : scene.entries("teams")) {
    const Fields fields(report, entry.value, tables::team);
    if (!fields.get("hostile") || find(entry.key->text) == teams.end()) continue;
    NameSet hostile;
    for (const Node* name : fields.items("hostile")) {
      if (find(name->text) == teams.end())
        report.unknown(name->place, "unknown team " + describe(*name), name->text, names_of(teams));
      report.symbols().add(use_of(SymbolType::team), name);
      hostile.insert(name->text);
    }
    find(entry.key->text)->hostile.assign(hostile.begin(), hostile.end());
    explicit_teams.insert(entry.key->text);
    if (hostile.empty()) hostile_to_nobody.insert(entry.key->text);
  }
  for (TeamDef& team : teams) {
    if (explicit_teams.contains(team.name)) continue;
    for (const TeamDef& other : teams) {
      if (other.name != team.name && !hostile_to_nobody.contains(other.name)) team.hostile.push_back(other.name);
    }
  }
}

}  // namespace skulk::scene
