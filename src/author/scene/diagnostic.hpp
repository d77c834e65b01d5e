// An error or a warning about a scene, with its position.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace skulk::scene {

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  std::uint32_t line = 0;    ///< From 1; 0 if it is about the whole file.
  std::uint32_t column = 0;  ///< From 1, in characters.
  std::string message;
  std::string suggestion;   ///< The nearest valid name, if one is near. `message` does not repeat it.
  std::string excerpt;      ///< The line, or the part of a long line around the place.
  std::uint32_t caret = 0;  ///< How many characters of `excerpt` come before the place.
  /// Just after the text that it is about. Equal to the start if that is missing text, or the whole file.
  std::uint32_t end_line = 0;
  std::uint32_t end_column = 0;
};

/// `FILE:LINE:COLUMN: error: what is wrong`, then the line and a caret. Every line ends in a newline.
std::string to_text(const Diagnostic& diagnostic);
std::string to_text(std::span<const Diagnostic> diagnostics);

}  // namespace skulk::scene
