#include "tools/playtest/report_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {

std::string_view severity_of(const Finding& finding) {
  return !finding.accepted.empty() ? "accepted" : finding.is_error() ? "error" : "warning";
}

std::string frequency_text(const PlaytestReport& report, const Finding& finding) {
  if (!finding.moment) return "not once in " + counted(report.sweep.runs, "run");
  return fmt::format("{}, in {} of {}; soonest at {} s of run {}", counted(finding.count, "time"),
                     with_commas(finding.runs), counted(report.sweep.runs, "run"),
                     short_number(static_cast<double>(finding.moment->tick) / report.tick_rate),
                     finding.moment->run + 1);
}

std::string summary_line(const PlaytestReport& report) {
  const std::size_t accepted = report.findings.size() - report.errors() - report.warnings();
  return fmt::format("{}{} and {}{} in {} of {} s, with seed {}", report.variant.empty() ? "" : report.variant + ": ",
                     counted(report.errors(), "error"), counted(report.warnings(), "warning"),
                     accepted > 0 ? fmt::format(", and {} accepted,", accepted) : "", counted(report.sweep.runs, "run"),
                     short_number(report.sweep.seconds), report.sweep.seed);
}

std::vector<std::vector<std::string>> balance_table(std::span<const PlaytestReport> reports) {
  std::vector<std::vector<std::string>> rows{{"Balance"}};
  for (std::size_t i = 0; i < reports.size(); ++i) {
    const PlaytestReport& report = reports[i];
    rows[0].push_back(report.variant.empty() ? "mean (10th to 90th percentile)" : report.variant);
    for (const Figure& figure : report.figures) {
      auto row = std::find_if(rows.begin(), rows.end(),
                              [&](const auto& known) { return known[0] == figure.name && known[i + 1] == "-"; });
      if (row == rows.end()) row = rows.emplace(rows.end(), reports.size() + 1, "-");
      (*row)[0] = figure.name;
      (*row)[i + 1] = fmt::format("{}{}{} ({} to {}){}", short_number(figure.mean, 1), figure.unit == "s" ? " " : "",
                                  figure.unit, short_number(figure.low, 1), short_number(figure.high, 1),
                                  figure.runs < report.sweep.runs ? " in " + counted(figure.runs, "run") : "");
    }
  }
  return rows;
}

}  // namespace skulk::tools
