// Turns the statistics of all runs into the figures of balance.
#pragma once

#include <string>
#include <string_view>

#include "tools/playtest/playtest.hpp"
#include "tools/playtest/playtest_plan.hpp"

namespace skulk::tools {

Figure figure_of(std::string name, std::string_view unit, const Histogram& values);

/// Fills in `figures`, `pressure` and `weapons` of a report that has its `sweep`.
void add_balance(const PlaytestPlan& plan, const RunStats& stats, PlaytestReport& report);

}  // namespace skulk::tools
