#include "tools/server/messages/reader.hpp"

#include <algorithm>

#include "author/files/text.hpp"

namespace skulk::server {

void MessageReader::expect(const Item& item, bool is_right, const char* type) {
  if (!is_right) item.refuse((item.key().empty() ? "this" : in_quotes(item.key())) + " must be " + type);
}

void MessageReader::refuse_unknown_fields(const Item& object, std::string_view known_names) {
  for (const Item& field : object.children()) {
    bool is_known = false;
    for (std::string_view names = known_names; !names.empty() && !is_known;) {
      is_known = take_field_name(names) == field.key();
    }
    if (!is_known) field.refuse("unknown field " + in_quotes(field.key()));
  }
}

void MessageReader::read(const Item& item, bool& into) {
  expect(item, !item.is_text() && (item.as_string() == "true" || item.as_string() == "false"), "true or false");
  into = item.flag();
}

void MessageReader::read(const Item& item, double& into) {
  expect(item, !item.is_text(), "a number");
  into = item.number();
}

void MessageReader::read(const Item& item, std::uint32_t& into) {
  double number = 0;
  read(item, number);
  into = static_cast<std::uint32_t>(std::clamp(number, 0.0, 4e9));
}

void MessageReader::read(const Item& item, ActorId& into) {
  double number = 0;
  read(item, number);
  into = actor_of(static_cast<std::uint64_t>(std::clamp(number, 0.0, 4e15)));
}

void MessageReader::read(const Item& item, std::string& into) {
  expect(item, item.is_text(), "a text");
  into = item.text();
}

}  // namespace skulk::server
