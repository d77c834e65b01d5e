// What kinds do to the level, and how they get about on it: `obstacle`, `passes`, and the `for` of links.
#include <fmt/format.h>
#include <algorithm>

#include "author/scene/limits.hpp"
#include "author/scene/parts/draft.hpp"
#include "runtime/nav/outline.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/pack/pack_data.hpp"

namespace skulk::scene {
namespace {

/// The indices of a kind and of all that extend it.
std::vector<std::uint32_t> with_heirs(const Fields& scene, const Draft& draft, std::string_view name) {
  const Node* kinds = scene.get("kinds");
  std::vector<std::uint32_t> found;
  for (const auto& [own, index] : draft.kinds) {
    std::string_view ancestor = own;
    for (std::size_t depth = 0; depth <= limit::extends_depth && ancestor != name && !ancestor.empty(); ++depth) {
      const Node* node = kinds->find(ancestor);
      const Node* parent = node != nullptr ? node->find("extends") : nullptr;
      ancestor = parent != nullptr ? std::string_view(parent->text) : "";
    }
    if (ancestor == name) found.push_back(static_cast<std::uint32_t>(index));
  }
  return found;
}

std::vector<Vec2> read_footprint(Report& report, const Names& names, const Fields& fields, const Key& key) {
  const Node& node = *fields.get(key.name);
  std::vector<Vec2> outline;
  if (key.name == "size") {
    if (node.items.size() != 2) {
      report.error(node.place, "`size` is [length, width]");
      return {};
    }
    const std::optional<double> length = read_number(report, key, *node.items[0]);
    const std::optional<double> width = read_number(report, key, *node.items[1]);
    if (!length || !width) return {};
    const Vec2 half = Vec2{static_cast<float>(*length), static_cast<float>(*width)} * 0.5F;
    return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
  }
  const std::optional<std::vector<Point>> points = read_points(report, names, node);
  if (!points) return {};
  for (const Point point : *points) outline.push_back(point.ground());
  if (const char* fault = nav::obstacle_fault(outline)) {
    report.error(node.place, fmt::format("this outline {}", fault));
    return {};
  }
  if (nav::signed_area(outline) < 0) std::ranges::reverse(outline);
  return outline;
}

void read_obstacle(Report& report, const Names& names, const Fields& kind, Traits& traits) {
  const Node* node = kind.get("obstacle");
  if (node == nullptr || node->is_null()) return;
  if (traits.is_bodiless)
    return report.error(kind.key_place("obstacle"),
                        fmt::format("`obstacle` needs a body, but the kind '{}' has `body: none`", traits.name));
  const Fields fields = kind.child("obstacle");
  if (const Key* key = fields.main())
    traits.obstacle = {read_footprint(report, names, fields, *key), fields.boolean("stops_eyes")};
  traits.body.ghost = true;
}

void read_passes(Report& report, const Fields& scene, const Fields& kind, Draft& draft, Traits& traits) {
  const std::vector<nav::Gate>& gates = draft.def.features.gates;
  const auto set = [](std::vector<float>& tolls, std::size_t size, std::size_t index, float toll) {
    tolls.resize(size, infinity);
    tolls[index] = toll;
  };
  // An heir that is named itself keeps its own.
  NameSet named;
  for (const Entry& entry : kind.entries("passes")) named.insert(entry.key->text);
  for (const Entry& entry : kind.entries("passes")) {
    const std::string& name = entry.key->text;
    if (!report.spend(entry.key->place, (gates.size() + 8 * draft.kinds.size()) / 8)) return;
    const auto toll = static_cast<float>(read_number(report, kind.key("passes"), *entry.value).value_or(1));
    if (const std::uint32_t gate = index_by_name(gates, name); gate != none) {
      report.symbols().add(use_of(SymbolType::gate), entry.key);
      set(traits.passes.gates, gates.size(), gate, toll);
    } else if (draft.kinds.contains(name)) {
      report.symbols().add(use_of(SymbolType::kind), entry.key);
      for (const std::uint32_t heir : with_heirs(scene, draft, name)) {
        const std::string& own = draft.def.kinds[heir].traits.name;
        if (own == name || !named.contains(own)) set(traits.passes.obstacles, draft.kinds.size(), heir, toll);
      }
    } else if (!draft.original) {
      Words known = names_of(gates);
      for (const auto& each : draft.kinds) known.emplace_back(each.first);
      report.unknown(entry.key->place, describe(*entry.key) + " is neither a gate nor a kind", name, known);
    }
  }
}

void read_link_users(Report& report, const Fields& scene, Draft& draft) {
  const std::vector<const Node*> items =
      scene.get("level") ? items_of(scene.get("level")->find("links")) : std::vector<const Node*>();
  for (std::size_t i = 0; i < std::min(items.size(), draft.def.features.links.size()); ++i) {
    const Node* users = items[i]->find("for");
    if (users != nullptr && !users->is_null() && items_of(users).empty())
      report.error(users->place, "`for` needs at least one kind; leave it out for all");
    NameSet names;
    for (const Node* name : items_of(users)) {
      if (!report.spend(name->place, draft.kinds.size()) || !check_kind(report, draft.names, name->text, name->place))
        continue;
      for (const std::uint32_t heir : with_heirs(scene, draft, name->text))
        names.insert(draft.def.kinds[heir].traits.name);
    }
    draft.def.features.links[i].kinds.assign(names.begin(), names.end());
  }
}

nav::Way way_of(const Traits& traits, const nav::Features& features) {
  const BodyDef& body = traits.body;
  if (body.ghost) return {};
  nav::Way way{body.flies, body.flies ? 0 : body.drop, body.flies ? 0 : body.jump};
  for (std::uint32_t link = 0; link < features.links.size(); ++link) {
    if (std::ranges::binary_search(features.links[link].kinds, traits.name)) way.links.push_back(link);
  }
  for (std::uint32_t gate = 0; gate < traits.passes.gates.size(); ++gate) {
    if (traits.passes.gates[gate] < infinity) way.gates.push_back(gate);
  }
  for (std::uint32_t kind = 0; kind < traits.passes.obstacles.size(); ++kind) {
    if (traits.passes.obstacles[kind] < infinity) way.obstacles.push_back(kind);
  }
  return way;
}

}  // namespace

void read_ways(Report& report, const Fields& scene, std::span<const Fields> kinds, Draft& draft) {
  read_link_users(report, scene, draft);
  std::vector<nav::Way>& ways = draft.def.features.ways;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    Traits& traits = draft.def.kinds[i].traits;
    read_obstacle(report, draft.names, kinds[i], traits);
    read_passes(report, scene, kinds[i], draft, traits);
    const nav::Way way = way_of(traits, draft.def.features);
    if (way == nav::Way{}) continue;
    const auto known = static_cast<std::uint32_t>(std::ranges::find(ways, way) - ways.begin());
    if (known + 1 == nav::max_ways) {
      return report.error(kinds[i].place(), fmt::format("this passes the limit of {} ways to move: kinds that differ "
                                                        "in `flies`, `drop`, `jump`, their links or what they pass",
                                                        nav::max_ways));
    }
    if (known == ways.size()) ways.push_back(way);
    traits.way = known + 1;
  }
}

}  // namespace skulk::scene
