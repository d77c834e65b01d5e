// Writes a message as JSON.
#pragma once

#include "tools/common/json.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

class MessageWriter {
 public:
  template <class T>
  static std::string to_json(const T& value) {
    MessageWriter writer;
    writer.write(value);
    return std::move(writer.json_).take();
  }

 private:
  /// A type that has no overload of its own is not converted to one that has.
  template <class T>
  void write(const T&) = delete;

  void write(bool value) { json_.boolean(value); }
  void write(std::uint32_t value) { json_.whole(value); }
  void write(double value) { json_.number(value); }
  void write(const std::string& value) { json_.text(value); }
  void write(ActorId actor) { json_.whole(number_of(actor)); }
  void write(Point at) { json_.begin_array().number(at.x, 2).number(at.y, 2).number(at.h, 2).end_array(); }
  void write(const SceneNotation& value) { json_.raw(value.json); }

  template <int Places>
  void write(const Rounded<Places>& number) {
    json_.number(number.value, Places);
  }

  template <class Enum, std::string_view (*name_of)(Enum)>
  void write(const Named<Enum, name_of>& named) {
    json_.text(name_of(named.value));
  }

  template <class T>
  void write(const std::vector<T>& list) {
    json_.begin_array();
    for (const T& item : list) write(item);
    json_.end_array();
  }

  template <class T>
  void write(const Dictionary<T>& entries) {
    json_.begin_object();
    for (const auto& [key, value] : entries) write_field(key, value);
    json_.end_object();
  }

  template <class Row>
  void write(const Columns<Row>& table) {
    json_.begin_object();
    for_each_field<Row>([&](std::string_view name, auto get) {
      json_.key(name).begin_array();
      for (const Row& row : table.rows) write(get(row));
      json_.end_array();
    });
    json_.end_object();
  }

  template <Message T>
  void write(const T& message) {
    json_.begin_object();
    for_each_field<T>([&](std::string_view name, auto get) { write_field(name, get(message)); });
    json_.end_object();
  }

  template <class T>
  void write_field(std::string_view name, const T& value) {
    json_.key(name);
    write(value);
  }

  template <class T>
  void write_field(std::string_view name, const std::optional<T>& value) {
    if (value) write_field(name, *value);
  }

  tools::Json json_;
};

}  // namespace skulk::server
