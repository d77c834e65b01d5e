// Pressure over time, as small charts for the HTML report.
#pragma once

#include <span>
#include <string>

#include "tools/playtest/playtest.hpp"

namespace skulk::tools {

/// An inline SVG for each series, with a line for each variant, and a legend. Empty without players.
std::string pressure_charts(std::span<const PlaytestReport> reports);

}  // namespace skulk::tools
