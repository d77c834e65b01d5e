// The text of an expression as a tree, before any name is looked up.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace skulk::scene {

struct Syntax {
  enum class Form : std::uint8_t { number, text, name, operation, call, list };

  Form form = Form::number;
  std::string_view text;  ///< Of an operation: its name in runtime/brain/builtins.hpp.
  double number = 0;
  std::size_t offset = 0;  ///< Where it starts.
  std::size_t end = 0;     ///< Just after it.
  std::size_t height = 1;
  std::vector<Syntax> operands;
};

struct SyntaxError {
  std::size_t offset = 0;
  std::string message;
};

/// The tree points into `text`.
std::variant<Syntax, SyntaxError> parse_expression(std::string_view text);

/// The name that `text` starts with; empty if it starts otherwise.
std::string_view leading_name(std::string_view text);

}  // namespace skulk::scene
