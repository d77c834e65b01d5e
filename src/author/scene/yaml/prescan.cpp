#include "author/scene/yaml/prescan.hpp"

#include <fmt/format.h>

#include "author/files/text.hpp"
#include "author/scene/limits.hpp"

namespace skulk::scene {
namespace {

struct ScanCounts {
  std::size_t depth = 0;
  std::size_t values = 0;
};

/// Returns where in the line a limit is passed.
std::optional<std::size_t> count_line(std::string_view line, ScanCounts& counts) {
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    const char before = i == 0 ? ' ' : line[i - 1];
    const bool spaced = i + 1 == line.size() || is_space(line[i + 1]);
    // Separators count inside what looks like quotes too, so that a stray quote hides nothing.
    if (std::string_view(",:[{]}&*!").find(byte) != std::string_view::npos ||
        (spaced && (byte == '-' || byte == '?'))) {
      if (++counts.values > limit::values) return i;
    }
    if (quote != 0) {
      if (byte == quote && before != '\\') quote = 0;
    } else if (byte == '"' || (byte == '\'' && std::string_view(" [{,(").find(before) != std::string_view::npos)) {
      quote = byte;
      if (++counts.values > limit::values) return i;
    } else if (byte == '#' && is_space(before)) {
      quote = '\n';
    } else if (byte == '[' || byte == '{') {
      if (++counts.depth > limit::nesting) return i;
    } else if ((byte == ']' || byte == '}') && counts.depth > 0) {
      --counts.depth;
    }
  }
  return std::nullopt;
}

/// Finds a no-break space where YAML needs a plain one, before any quote or comment.
std::optional<std::size_t> no_break_space_in(std::string_view line) {
  const std::string_view plain = line.substr(0, line.find_first_of("#\"'"));
  const std::size_t at = plain.find("\xc2\xa0");
  if (at == std::string_view::npos) return std::nullopt;
  return at == 0 || std::string_view(" :-,").find(plain[at - 1]) != std::string_view::npos ? std::optional(at)
                                                                                           : std::nullopt;
}

}  // namespace

std::string too_deep_message() {
  return fmt::format("this is nested deeper than the limit of {} levels", limit::nesting);
}

std::string too_many_values_message() {
  return fmt::format("with its aliases expanded, the file passes the limit of {} values", limit::values);
}

bool prescan_yaml(Report& report, std::uint32_t file) {
  const std::string_view text = report.document().files()[file].text;
  const std::size_t errors = report.errors();
  ScanCounts counts;
  for (std::string_view rest = text; !rest.empty() && !report.exhausted();) {
    const std::size_t start = text.size() - rest.size();
    const auto place = [&](std::size_t column) { return Place{file, static_cast<std::uint32_t>(start + column)}; };
    const std::string_view line = take_line(rest);
    const std::size_t content = line.find_first_not_of(" \t");
    if (content == std::string_view::npos) continue;
    const std::size_t tab = line.substr(0, content).find('\t');
    if (tab != std::string_view::npos && counts.depth == 0 && line[content] != '#') {
      report.error(place(tab), "this line is indented with a tab; YAML needs spaces");
    }
    if (line.starts_with("```")) report.error(place(0), "this line is a Markdown fence; remove it");
    if (const auto column = no_break_space_in(line)) {
      report.error(place(*column), "this is a no-break space, as web pages have; YAML needs a plain one");
    }
    if (const auto column = count_line(line, counts)) {
      report.error(place(*column), counts.depth > limit::nesting ? too_deep_message() : too_many_values_message());
      break;
    }
  }
  return report.errors() == errors;
}

}  // namespace skulk::scene
