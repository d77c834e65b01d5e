// The text of an expression as a tree, before any name is looked up.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace skulk::scene {

struct Syntax {
  enum class Form : std::uint8_t { number, text, name, operation, call, list, member };

  Form form = Form::number;
  /// Of an operation: its name in runtime/brain/builtins.hpp. Of a member: all that follows the first dot. A name keeps
  /// its dots, as only looking it up tells where its members begin.
  std::string_view text;
  double number = 0;
  std::size_t offset = 0;  ///< Where it starts.
  std::size_t end = 0;     ///< Just after it.
  std::size_t height = 1;
  std::vector<Syntax> operands;

  bool is_operation(std::string_view name) const { return form == Form::operation && text == name; }
};

inline Syntax name_syntax(std::string_view name, std::size_t offset) {
  return {Syntax::Form::name, name, 0, offset, offset + name.size()};
}

struct SyntaxError {
  std::size_t offset = 0;
  std::string message;
};

/// The tree points into `text`.
std::variant<Syntax, SyntaxError> parse_expression(std::string_view text);

/// The name that `text` starts with; empty if it starts otherwise.
std::string_view leading_name(std::string_view text);

}  // namespace skulk::scene
