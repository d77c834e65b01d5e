#include "author/scene/settings.hpp"

#include "author/scene/tables/keys.hpp"
#include "author/scene/tree.hpp"

namespace skulk::scene {
namespace {

using Keys = std::vector<std::string>;

Keys extended(Keys keys, std::string_view key) {
  keys.emplace_back(key);
  return keys;
}

void add_settings(std::vector<Setting>& settings, const Keys& keys, const Node& node, const Table& table) {
  if (!node.is_map() && !node.is_null())
    settings.push_back({table.shorthand.empty() ? keys : extended(keys, table.shorthand), to_text(node)});
  for (const Key& key : table.keys) {
    const Node* value = node.find(key.name);
    if (!value || value->is_null() || key.shape == Shape::node) continue;
    const Keys inner = extended(keys, key.name);
    if (key.shape == Shape::table) {
      add_settings(settings, inner, *value, *key.table);
    } else if (key.shape == Shape::map) {
      for (const Entry& entry : value->entries)
        add_settings(settings, extended(inner, entry.key->text), *entry.value, *key.table);
    } else if (key.shape == Shape::values || key.shape == Shape::costs) {
      for (const Entry& entry : value->entries)
        settings.push_back({extended(inner, entry.key->text), to_text(*entry.value)});
    } else {
      settings.push_back({inner, to_text(*value)});
    }
  }
}

}  // namespace

std::vector<Setting> settings_of_kind(const Node& kind) {
  std::vector<Setting> settings;
  if (kind.is_map()) add_settings(settings, {}, kind, tables::kind);
  return settings;
}

}  // namespace skulk::scene
