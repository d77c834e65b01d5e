#include "author/level/tiled/properties.hpp"

#include <algorithm>

#include "author/files/paths.hpp"

namespace skulk::level::tiled {

Properties PropertyReader::read(Item list) {
  Properties properties;
  read_list(list, "", properties);
  return properties;
}

/// JSON has an object of names and values for the members of a class, and before Tiled 1.2 for all properties.
void PropertyReader::read_list(Item list, const std::string& prefix, Properties& into) {
  const bool listed = list.in_xml() || list.is_list();
  for (const Item property : list.children()) {
    const std::string_view own_name = listed ? property["name"].text() : property.key();
    if (prefix.size() + own_name.size() > max_name_bytes) continue;
    const std::string name = prefix + std::string(own_name);
    const Item value = listed && property["value"] ? property["value"] : property;
    const bool is_class = listed ? property["type"].text() == "class" : value.is_object();
    put(into, name, is_class ? "" : value.as_string());
    if (!is_class) continue;
    const Item members = list.in_xml() ? property["properties"] : listed ? property["value"] : property;
    if (members.is_object()) read_list(members, name + ".", into);
    // A project spells this key with a capital.
    const Item type = property["propertytype"] ? property["propertytype"] : property["propertyType"];
    if (Class* klass = listed ? find_class(type.text()) : nullptr) inherit(into, members_of(*klass), name + ".");
  }
}

/// Classes can multiply each other's members, so each one counts towards the limit of decoded data.
void PropertyReader::put(Properties& into, const std::string& name, const std::string& value) {
  context_.count_decoded_bytes(16 + name.size() + value.size());
  if (name.size() <= max_name_bytes) into.try_emplace(name, value);
  check_limit(context_.path, into.size(), max_properties, "properties of one thing");
}

void PropertyReader::inherit(Properties& properties, const Properties& defaults, const std::string& prefix) {
  for (const auto& [name, value] : defaults) put(properties, prefix + name, value);
}

void PropertyReader::inherit_class(Properties& properties, std::string_view name, std::string_view use) {
  Class* klass = find_class(name);
  if (klass == nullptr) return;
  const std::vector<Item> uses = klass->definition["useAs"].children();
  context_.count_decoded_bytes(uses.size());
  if (uses.empty() || std::any_of(uses.begin(), uses.end(), [&](Item one) { return one.text() == use; })) {
    inherit(properties, members_of(*klass));
  }
}

/// A map does not name its project. It is the nearest that lies beside the map, or above it and lists its folder.
void PropertyReader::find_project() {
  has_searched_ = true;
  for (const std::string& path : context_.files_above(".tiled-project")) {
    const Item root = project_.emplace(context_.markup(path)).root();
    const std::vector<Item> folders = root["folders"].children();
    const auto holds_map = [&](Item folder) {
      return is_within(context_.files, context_.path, join_path(path, folder.text()));
    };
    if (!is_within(context_.files, path, join_path(context_.path, ".")) &&
        std::none_of(folders.begin(), folders.end(), holds_map)) {
      continue;
    }
    for (const Item type : root["propertyTypes"].children()) {
      if (type["type"].text() == "class") classes_.emplace(type["name"].text(), Class{type});
    }
    if (!classes_.empty()) context_.note("classes have the members that " + path + " gives them");
    return;
  }
}

PropertyReader::Class* PropertyReader::find_class(std::string_view name) {
  if (name.empty()) return nullptr;
  if (!has_searched_) find_project();
  const auto found = classes_.find(name);
  return found == classes_.end() ? nullptr : &found->second;
}

const Properties& PropertyReader::members_of(Class& klass) {
  if (klass.members) return *klass.members;
  check_limit(klass.definition.path(), ++depth_, max_nesting, "classes within each other");
  Properties members = read(klass.definition["members"]);
  --depth_;
  return klass.members.emplace(std::move(members));
}

}  // namespace skulk::level::tiled
