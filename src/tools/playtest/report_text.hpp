// Wording that the text report and the HTML report share.
#pragma once

#include <array>
#include <optional>

#include "tools/playtest/playtest.hpp"

namespace skulk::tools {

/// "error", "warning" or "accepted".
std::string_view severity_of(const Finding& finding);
/// Such as "12 times, in 7 of 100 runs; soonest at 3.5 s of run 41".
std::string frequency_text(const PlaytestReport& report, const Finding& finding);
/// Such as "2 errors and 1 warning in 100 runs of 60 s, with seed 1".
std::string summary_line(const PlaytestReport& report);

/// How the bots attacked: a sentence for each kind of player, without repeats.
std::vector<std::string> weapon_lines(std::span<const PlaytestReport> reports);

/// A heading row, and then a row for each figure: its name, and its mean and spread in each report. Who dealt how much
/// damage to whom makes many rows, which only a `detailed` table has.
std::vector<std::vector<std::string>> balance_table(std::span<const PlaytestReport> reports, bool detailed);

/// One of the lines that show pressure over time.
struct PressureSeries {
  std::string_view name;
  std::optional<double> (*value)(const Pressure&);
};

inline constexpr auto pressure_series = std::to_array<PressureSeries>({
    {"damage taken a second", [](const Pressure& interval) { return interval.damage; }},
    {"hostile actors within 10 m", [](const Pressure& interval) { return interval.near; }},
    {"players alive", [](const Pressure& interval) { return std::optional(interval.players); }},
});

}  // namespace skulk::tools
