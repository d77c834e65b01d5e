// Wording that the text report and the HTML report share.
#pragma once

#include "tools/playtest/playtest.hpp"

namespace skulk::tools {

/// "error", "warning" or "accepted".
std::string_view severity_of(const Finding& finding);
/// Such as "12 times, in 7 of 100 runs; soonest at 3.5 s of run 41".
std::string frequency_text(const PlaytestReport& report, const Finding& finding);
/// Such as "2 errors and 1 warning in 100 runs of 60 s, with seed 1".
std::string summary_line(const PlaytestReport& report);

/// A heading row, and then a row for each figure: its name, and its mean and spread in each report.
std::vector<std::vector<std::string>> balance_table(std::span<const PlaytestReport> reports);

}  // namespace skulk::tools
