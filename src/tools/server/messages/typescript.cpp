#include "tools/server/messages/typescript.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace skulk::server {

void TypeScript::add_route_row(std::string_view name, const std::string& request, const std::string& reply) {
  routes_ += fmt::format("  {}: {{ request: {}; reply: {} }};\n", name, request, reply);
}

void TypeScript::declare(std::string_view name, const std::string& fields) {
  if (interfaces_.emplace(name, fields).first->second != fields) {
    throw std::logic_error(fmt::format("two messages are called {}", name));
  }
}

std::string TypeScript::text() const {
  std::string text =
      R"(// Generated from the structs of the same names in src/tools/server, which explain the fields. Do not edit.
// To renew it, run `scripts/build test_server`, and then `SKULK_RENEW=1 ctest --preset release -R PageTypes`.

export type Point = [x: number, y: number, height: number];
export type Empty = Record<string, never>;
/** A list of rows, as one array for each field. */
export type Columns<Row> = { [Field in keyof Row]: Array<Row[Field]> };
)";
  text += "\nexport interface Routes {\n" + routes_ + "}\n";
  for (const auto& [name, fields] : interfaces_) text += fmt::format("\nexport interface {} {{\n{}}}\n", name, fields);
  return text;
}

}  // namespace skulk::server
