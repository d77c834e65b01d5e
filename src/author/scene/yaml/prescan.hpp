// Quick checks of a text before yaml-cpp parses it.
#pragma once

#include "author/scene/report.hpp"

namespace skulk::scene {

/// Refuses what yaml-cpp would misread (tabs) or spend much time and memory on before its first event: it scans a whole
/// bracketed value ahead.
bool prescan_yaml(Report& report, std::uint32_t file);

std::string too_deep_message();
std::string too_many_values_message();

}  // namespace skulk::scene
