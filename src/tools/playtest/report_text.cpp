#include "tools/playtest/report_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {
namespace {

std::string weapon_line(const BotWeapon& weapon) {
  const std::string strikes = fmt::format("{}", fmt::join(weapon.strikes, ", "));
  if (weapon.use == "strikes")
    return fmt::format("bots attacked as {} with its own strikes: {}", weapon.player, strikes);
  if (weapon.use == "action")
    return fmt::format("bots attacked as {} by the signal `action`{}{}", weapon.player, strikes.empty() ? "" : ": ",
                       strikes);
  return fmt::format("{} has no strikes, so bots attacked with an assumed weapon, which takes a fifth of any health",
                     weapon.player);
}

}  // namespace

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

std::vector<std::string> weapon_lines(std::span<const PlaytestReport> reports) {
  std::vector<std::string> lines;
  for (const PlaytestReport& report : reports) {
    for (const BotWeapon& weapon : report.weapons) {
      std::string line = weapon_line(weapon);
      if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }
  }
  return lines;
}

std::vector<std::vector<std::string>> balance_table(std::span<const PlaytestReport> reports, bool detailed) {
  std::vector<std::vector<std::string>> rows{{"Balance"}};
  for (std::size_t i = 0; i < reports.size(); ++i) {
    const PlaytestReport& report = reports[i];
    rows[0].push_back(report.variant.empty() ? "mean (10th to 90th percentile)" : report.variant);
    std::ptrdiff_t last = 0;
    for (const Figure& figure : report.figures) {
      if (!detailed && figure.measure == Measure::damage_to) continue;
      auto row = std::find_if(rows.begin() + 1, rows.end(),
                              [&](const auto& known) { return known[0] == figure.name && known[i + 1] == "-"; });
      if (row == rows.end()) row = rows.emplace(rows.begin() + last + 1, reports.size() + 1, "-");
      last = row - rows.begin();
      (*row)[0] = figure.name;
      (*row)[i + 1] = fmt::format("{}{}{} ({} to {}){}", short_number(figure.mean, 1), figure.unit == "s" ? " " : "",
                                  figure.unit, short_number(figure.low, 1), short_number(figure.high, 1),
                                  figure.runs < report.sweep.runs ? " in " + counted(figure.runs, "run") : "");
    }
  }
  return rows;
}

}  // namespace skulk::tools
