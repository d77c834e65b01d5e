// Turns the descriptions of messages into TypeScript.
#pragma once

#include "tools/common/enum_values.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

class TypeScript {
 public:
  /// Adds a row to the table of routes, and declares the messages that it uses.
  template <class RequestType, class ReplyType>
  void add_route(std::string_view name) {
    const std::string request = type_of(RequestType());
    add_route_row(name, request, type_of(ReplyType()));
  }

  /// The whole file.
  std::string text() const;

 private:
  void add_route_row(std::string_view name, const std::string& request, const std::string& reply);
  /// Throws if a different message has the same name.
  void declare(std::string_view name, const std::string& fields);

  static std::string type_of(bool /*value*/) { return "boolean"; }
  static std::string type_of(std::uint32_t /*value*/) { return "number"; }
  static std::string type_of(double /*value*/) { return "number"; }
  static std::string type_of(const std::string& /*value*/) { return "string"; }
  static std::string type_of(ActorId /*value*/) { return "number"; }
  static std::string type_of(Point /*value*/) { return "Point"; }
  static std::string type_of(const SceneNotation& /*value*/) { return "unknown"; }
  static std::string type_of(Empty /*value*/) { return "Empty"; }

  template <int Places>
  static std::string type_of(Rounded<Places> /*value*/) {
    return "number";
  }

  template <class Enum, std::string_view (*name_of)(Enum)>
  static std::string type_of(Named<Enum, name_of> /*value*/) {
    std::string names;
    for (const Enum value : tools::enum_values(name_of)) {
      names.append(names.empty() ? "\"" : " | \"").append(name_of(value)).append("\"");
    }
    return names;
  }

  template <class T>
  std::string type_of(const std::vector<T>& /*value*/) {
    return "Array<" + type_of(T()) + ">";
  }

  template <class T>
  std::string type_of(const Dictionary<T>& /*value*/) {
    return "Record<string, " + type_of(T()) + ">";
  }

  template <class Row>
  std::string type_of(const Columns<Row>& /*value*/) {
    return "Columns<" + type_of(Row()) + ">";
  }

  template <Message T>
  std::string type_of(const T& message) {
    std::string fields;
    for_each_field<T>([&](std::string_view name, auto get) { add_field(fields, name, get(message)); });
    declare(T::type_name(), fields);
    return std::string(T::type_name());
  }

  template <class T>
  void add_field(std::string& fields, std::string_view name, const T& value) {
    fields.append("  ").append(name).append(": ").append(type_of(value)).append(";\n");
  }

  template <class T>
  void add_field(std::string& fields, std::string_view name, const std::optional<T>& /*value*/) {
    fields.append("  ").append(name).append("?: ").append(type_of(T())).append(";\n");
  }

  Dictionary<std::string> interfaces_;
  std::string routes_;
};

}  // namespace skulk::server
