// Reads a message from JSON.
#pragma once

#include "author/level/markup/document.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

/// Refuses unknown fields, missing fields and wrong types. An integer that is out of range is clamped.
class MessageReader {
 public:
  template <Message T>
  static Result<T> from_json(const std::string& json) try {
    const level::Document document(level::TextFile{"the request", json});
    T message;
    read(document.root(), message);
    return message;
  } catch (const level::Refusal& refusal) {
    return refusal.error;
  }

 private:
  using Item = level::Item;

  static void expect(const Item& item, bool is_right, const char* type);
  static void refuse_unknown_fields(const Item& object, std::string_view known_names);

  static void read(const Item& item, bool& into);
  static void read(const Item& item, std::uint32_t& into);
  static void read(const Item& item, double& into);
  static void read(const Item& item, std::string& into);
  static void read(const Item& item, ActorId& into);

  template <class T>
  static void read(const Item& item, std::optional<T>& into) {
    if (item) read(item, into.emplace());
  }

  template <class T>
  static void read(const Item& item, std::vector<T>& into) {
    expect(item, item.is_list(), "a list");
    for (const Item& child : item.children()) read(child, into.emplace_back());
  }

  template <class T>
  static void read(const Item& item, Dictionary<T>& into) {
    expect(item, item.is_object(), "an object");
    for (const Item& child : item.children()) read(child, into[std::string(child.key())]);
  }

  template <Message T>
  static void read(const Item& item, T& into) {
    expect(item, item.is_object(), "an object");
    refuse_unknown_fields(item, T::field_names());
    for_each_field<T>([&](std::string_view name, auto get) { read(item[name], get(into)); });
  }
};

}  // namespace skulk::server
