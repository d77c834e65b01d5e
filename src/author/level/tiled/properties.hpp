// Custom properties, and the classes of a Tiled project that give them defaults.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "author/level/markup/document.hpp"

namespace skulk::level::tiled {

/// Values by name. A member of a property of a class type is `PROPERTY.MEMBER`, and the property itself has no value.
using Properties = std::map<std::string, std::string>;

class PropertyReader {
 public:
  explicit PropertyReader(ReadContext& context) : context_(context) {}

  Properties read(Item list);
  /// Adds those of `defaults` that `properties` lacks.
  void inherit(Properties& properties, const Properties& defaults, const std::string& prefix = "");
  /// Likewise for the members of a class. `use` is the project's word for what has the class, such as `tile`.
  void inherit_class(Properties& properties, std::string_view name, std::string_view use);

 private:
  struct Class {
    Item definition;
    std::optional<Properties> members;  ///< Once they are asked for.
  };

  void read_list(Item list, const std::string& prefix, Properties& into);
  void put(Properties& into, const std::string& name, const std::string& value);
  void find_project();
  Class* find_class(std::string_view name);
  const Properties& members_of(Class& klass);

  ReadContext& context_;
  bool has_searched_ = false;
  std::optional<Document> project_;
  std::map<std::string_view, Class> classes_;
  std::size_t depth_ = 0;
};

}  // namespace skulk::level::tiled
