#include "author/scene/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "author/files/text.hpp"
#include "author/scene/fields.hpp"
#include "author/scene/limits.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {
namespace {

/// `both` gives the value of a key that both mappings have.
template <class Both>
const Node& merge_maps(Report& report, const Node& base, const Node& over, Both both) {
  if (!base.is_map() || !over.is_map() || !report.spend(over.place, base.entries.size() + over.entries.size()))
    return over;
  Node& merged = report.document().copy(base);
  merged.place = over.place;
  std::map<std::string_view, std::size_t> index;
  for (const Entry& entry : base.entries) index.emplace(entry.key->text, index.size());
  for (const Entry& entry : over.entries) {
    const auto found = index.find(entry.key->text);
    if (found == index.end()) {
      merged.entries.push_back(entry);
    } else {
      Entry& old = merged.entries[found->second];
      report.symbols().add_replaced(*old.key, *entry.key);
      old = {entry.key, &both(entry.key->text, *old.value, *entry.value)};
    }
  }
  return merged;
}

const Node& merge_names(Report& report, const Node& base, const Node& over) {
  return merge_maps(report, base, over,
                    [](std::string_view, const Node&, const Node& newer) -> const Node& { return newer; });
}

const Node& join_lists(Report& report, const Node& base, const Node& over) {
  Node& joined = report.document().make(Node::Form::list, over.place);
  joined.items = items_of(&base);
  for (const Node* item : items_of(&over)) joined.items.push_back(item);
  report.spend(over.place, joined.items.size() / 8);
  return joined;
}

/// `health: 5` as `health: {max: 5}`.
const Node& expand_shorthand(Document& document, const Node& node, const Table& table) {
  if (!node.is_scalar() || table.shorthand.empty()) return node;
  return with_entry(document, document.make(Node::Form::map, node.place), table.shorthand, &node);
}

const Node& merge_by_keys(Report& report, const Node& base, const Node& over, const Table& table);

/// A child's `cones` replace its parent's `range`, and so for all keys that exclude each other.
const Node& merge_tables(Report& report, const Node& base, const Node& over, const Table& table) {
  Document& document = report.document();
  const Node* older = &expand_shorthand(document, base, table);
  const Node& newer = expand_shorthand(document, over, table);
  for (const Key& given : table.keys) {
    if (!newer.entry(given.name)) continue;
    for (const Key& rival : table.keys) {
      if (older->entry(rival.name) && are_rivals(given, rival))
        older = &with_entry(document, *older, rival.name, nullptr);
    }
  }
  return merge_by_keys(report, *older, newer, table);
}

const Node& merge_by_keys(Report& report, const Node& base, const Node& over, const Table& table) {
  return merge_maps(
      report, base, over, [&](std::string_view name, const Node& older, const Node& newer) -> const Node& {
        const Key* key = table.find(name);
        if (!key || key->shape == Shape::node) return newer;
        if (key->shape == Shape::table) return merge_tables(report, older, newer, *key->table);
        if (key->shape != Shape::map) return merge_names(report, older, newer);
        return merge_maps(report, older, newer, [&](std::string_view, const Node& a, const Node& b) -> const Node& {
          return merge_by_keys(report, a, b, *key->table);
        });
      });
}

const Node* override_in(Report& report, const Node* node, const Key* key, std::span<const Node* const> path,
                        std::size_t depth, const Node& value, Place place) {
  if (depth == path.size()) return &value;
  Document& document = report.document();
  const std::string_view part = path[depth]->text;
  if (node && node->is_list()) {
    Words names;
    for (std::size_t i = 0; i < node->items.size(); ++i) {
      const Node* name = node->items[i]->find("name");
      if (name) names.emplace_back(name->text);
      if (part != std::to_string(i) && !(name && name->text == part)) continue;
      if (name && name->text == part) report.symbols().add_reference(*path[depth], *name);
      Node& list = document.copy(*node);
      list.items[i] = override_in(report, node->items[i], nullptr, path, depth + 1, value, place);
      return &list;
    }
    report.error(place,
                 fmt::format("{} is neither an index, counted from 0, nor the name of one of the {} entries of {}",
                             in_quotes(part), node->items.size(), in_quotes(path[depth - 1]->text)),
                 nearest_name(part, names));
    return node;
  }
  if (node && key && key->shape == Shape::table) node = &expand_shorthand(document, *node, *key->table);
  if (!node || !node->is_map()) node = &document.make(Node::Form::map, place);
  // The table of keys is known only for the own keys of the scene, a kind and a strike.
  const Key* inner = depth == 0 ? tables::scene.find(part) : nullptr;
  if (depth == 2 && path[0]->text == "kinds") inner = tables::kind.find(part);
  if (depth == 4 && path[0]->text == "kinds" && path[2]->text == "strikes") inner = tables::strike.find(part);
  const bool must_exist = key && (key->shape == Shape::values || (key->shape == Shape::map && path.size() > 2));
  if (depth == 1 && must_exist && !node->entry(part)) {
    Words names;
    for (const Entry& entry : node->entries) names.emplace_back(entry.key->text);
    report.unknown(place, fmt::format("`{}` has no {}", key->name, in_quotes(part)), part, names);
    return node;
  }
  Node& map = document.copy(*node);
  if (const Entry* existing = map.entry(part)) {
    report.symbols().add_reference(*path[depth], *existing->key);
  } else {
    map.entries.push_back({path[depth], nullptr});
  }
  return &with_entry(document, map, part, override_in(report, node->find(part), inner, path, depth + 1, value, place));
}

/// A link of `over` replaces one of `base` that has its name.
const Node& merge_links(Report& report, const Node& base, const Node& over) {
  std::set<std::string_view> taken;
  for (const Node* link : items_of(&over)) {
    if (const Node* name = link->find("name")) taken.insert(name->text);
  }
  Node& kept = report.document().copy(base);
  std::erase_if(kept.items, [&](const Node* link) {
    const Node* name = link->find("name");
    return name && taken.contains(name->text);
  });
  return join_lists(report, kept, over);
}

/// A level that the game gives keeps its gates, areas and links when a file takes the game's place.
const Node& merge_levels(Report& report, const Node& base, const Node& over) {
  if (!base.find("by") || !over.is_map()) return over;
  Document& document = report.document();
  const Node* merged = &over;
  for (const std::string_view key : {"gates", "areas", "links"}) {
    const Node* older = base.find(key);
    const Node* newer = over.find(key);
    if (!older || older->is_null()) continue;
    if (newer && key == "links") {
      older = &merge_links(report, *older, *newer);
    } else if (newer && !newer->is_null()) {
      older = &merge_maps(report, *older, *newer, [&](std::string_view, const Node& a, const Node& b) -> const Node& {
        return a.find("cost") && b.is_map() ? with_entry(document, b, "cost", a.find("cost")) : b;
      });
    }
    merged = &with_entry(document, *merged, key, older);
  }
  return *merged;
}

/// A kind's `linger` wins over `health.linger`, so remove it from `base` if `over` sets `health.linger`.
const Node& without_overridden_linger(Document& document, const Node& base, const Node& over) {
  const Node* health = over.find("health");
  return health && health->find("linger") && base.find("linger") ? with_entry(document, base, "linger", nullptr) : base;
}

}  // namespace

const Node& merge_kind(Report& report, const Node& base, const Node& over) {
  if (over.is_null()) return base;
  return merge_by_keys(report, without_overridden_linger(report.document(), base, over), over, tables::kind);
}

const Node& merge_scene(Report& report, const Node& base, const Node& over) {
  return merge_maps(
      report, base, over, [&](std::string_view name, const Node& older, const Node& newer) -> const Node& {
        if (name == "level") return merge_levels(report, older, newer);
        const Key* key = tables::scene.find(name);
        if (!key || (key->shape != Shape::list && key->shape != Shape::map && key->shape != Shape::values))
          return newer;
        if (newer.is_null()) return older;
        if (key->shape == Shape::list) return join_lists(report, older, newer);
        if (name != "kinds" && name != "squads") return merge_names(report, older, newer);
        return merge_maps(report, older, newer, [&](std::string_view, const Node& a, const Node& b) -> const Node& {
          if (name == "kinds") return merge_kind(report, a, b);
          return b.is_null() ? a : merge_by_keys(report, a, b, tables::squad);
        });
      });
}

const Node& with_entry(Document& document, const Node& map, std::string_view key, const Node* value) {
  SKULK_ASSERT(map.is_map());
  Node& copy = document.copy(map);
  const auto found = std::find_if(copy.entries.begin(), copy.entries.end(),
                                  [&](const Entry& entry) { return entry.key->text == key; });
  if (found == copy.entries.end()) {
    if (value) copy.entries.push_back({&document.scalar(key, value->place), value});
  } else if (value) {
    found->value = value;
  } else {
    copy.entries.erase(found);
  }
  return copy;
}

const Node& with_override(Report& report, const Node& root, const Node& dotted_key, const Node& value) {
  const std::string_view dotted = dotted_key.text;
  const Place place = dotted_key.place;
  Words path;
  for (std::size_t start = 0; start <= dotted.size() && path.size() <= limit::nesting;) {
    const std::size_t dot = std::min(dotted.find('.', start), dotted.size());
    path.push_back(dotted.substr(start, dot - start));
    start = dot + 1;
  }
  if (path.size() > limit::nesting || is_among(path, "")) {
    report.error(place, in_quotes(dotted) + " is no key such as kinds.guard.sight.range");
    return root;
  }
  const Node* section = root.find(path[0]);
  if (!report.spend(place, 4 * path.size() + (section ? section->items.size() + section->entries.size() : 0)))
    return root;
  Document& document = report.document();
  std::vector<const Node*> parts;
  for (const std::string_view part : path) {
    const auto index = static_cast<std::size_t>(part.data() - dotted.data());
    // A key from the command line is in no file.
    const bool is_written = place.size > 0 && dotted.size() <= limit::expression_bytes;
    parts.push_back(&document.scalar(part, is_written ? document.inside(dotted_key, index, part.size()) : place));
  }
  return *override_in(report, &root, nullptr, parts, 0, value, place);
}

}  // namespace skulk::scene
