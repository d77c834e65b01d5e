#include "author/scene/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/utf8.hpp"
#include "author/scene/hints.hpp"
#include "author/scene/limits.hpp"

namespace skulk::scene {
namespace {

void set_excerpt(const SourceFile& file, Place place, Diagnostic& diagnostic) {
  constexpr std::size_t reach = 100;
  const std::string_view text = file.text;
  const std::size_t at = std::min<std::size_t>(place.offset, text.size());
  std::size_t first = std::max<std::size_t>(file.line_starts[diagnostic.line - 1], at - std::min(at, reach));
  std::size_t last = diagnostic.line < file.line_starts.size() ? file.line_starts[diagnostic.line] - 1 : text.size();
  last = std::min(last, first + 2 * reach);
  while (first < at && !starts_character(text[first])) ++first;
  while (last < text.size() && !starts_character(text[last])) ++last;
  for (std::size_t i = first; i < last; ++i) {
    const bool control = static_cast<unsigned char>(text[i]) < ' ' || text[i] == '\x7f';
    diagnostic.excerpt += control ? ' ' : text[i];
    if (i < at && starts_character(text[i])) ++diagnostic.caret;
  }
}

}  // namespace

void Report::add(Severity severity, Place place, std::string message, std::string_view suggestion) {
  const bool is_error = severity == Severity::error;
  if (is_error) ++errors_;
  if (exhausted_ ||
      (is_error ? kept_errors_ > limit::diagnostics : !keep_warnings_ || found_.size() > limit::diagnostics)) {
    return;
  }
  if (!seen_.emplace(place.file, place.offset, message).second) return;
  const SourceFile& file = document_.files()[place.file];
  if (is_error && ++kept_errors_ > limit::diagnostics) {
    found_.push_back(
        {{none, 0}, {severity, file.path, 0, 0, fmt::format("stopping after {} errors", limit::diagnostics)}});
    exhausted_ = true;
    return;
  }
  const brain::Source source = document_.source(place);
  Diagnostic diagnostic{severity, file.path, source.line, source.column, std::move(message), std::string(suggestion)};
  const brain::Source end = document_.source(document_.end_of(place));
  diagnostic.end_line = end.line;
  diagnostic.end_column = end.column;
  set_excerpt(file, place, diagnostic);
  found_.emplace_back(place, std::move(diagnostic));
}

void Report::error(Place place, std::string message, std::string_view suggestion) {
  add(Severity::error, place, std::move(message), suggestion);
}

void Report::warning(Place place, std::string message, std::string_view suggestion) {
  add(Severity::warning, place, std::move(message), suggestion);
}

std::string_view Report::unknown(Place place, std::string message, std::string_view name, const Words& candidates,
                                 Severity severity) {
  constexpr std::size_t few = 16;
  const bool wanted = spend(place, 8 + candidates.size());
  if (const std::string_view advice = advice_on(name, candidates); !advice.empty()) {
    add(severity, place, fmt::format("{}; {}", message, advice), {});
    return {};
  }
  const std::string_view near = wanted ? nearest_name(name, candidates) : std::string_view();
  if (near.empty() && !candidates.empty() && candidates.size() <= few) message += "; choose " + listed(candidates);
  add(severity, place, std::move(message), near);
  return near;
}

bool Report::spend(Place place, std::size_t terms) {
  constexpr std::size_t budget = limit::nodes * (cost_of_node + 2);
  spent_ += terms;
  spent_in_all_ += terms;
  if (!exhausted_ && (spent_ > budget || spent_in_all_ > 2 * budget)) {
    error(place, fmt::format("with every `use`, `extends` and alias expanded, the scene passes the limit of about {} "
                             "nodes in all",
                             limit::nodes));
    exhausted_ = true;
  }
  return !exhausted_;
}

std::vector<Diagnostic> Report::sorted() const {
  auto found = found_;
  std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
    return std::tie(a.first.file, a.first.offset) < std::tie(b.first.file, b.first.offset);
  });
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(found.size());
  for (auto& entry : found) diagnostics.push_back(std::move(entry.second));
  return diagnostics;
}

}  // namespace skulk::scene
