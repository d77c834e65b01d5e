#include "author/scene/diagnostic.hpp"

#include <fmt/format.h>

namespace skulk::scene {

std::string to_text(const Diagnostic& diagnostic) {
  std::string text = diagnostic.file;
  if (diagnostic.line > 0) text += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  text += fmt::format(": {}: {}", diagnostic.severity == Severity::error ? "error" : "warning", diagnostic.message);
  if (!diagnostic.suggestion.empty()) text += fmt::format("; did you mean '{}'?", diagnostic.suggestion);
  text += '\n';
  if (diagnostic.excerpt.empty()) return text;
  return text + fmt::format("{:>5} | {}\n      | {}^\n", diagnostic.line, diagnostic.excerpt,
                            std::string(diagnostic.caret, ' '));
}

std::string to_text(std::span<const Diagnostic> diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += to_text(diagnostic);
  return text;
}

}  // namespace skulk::scene
