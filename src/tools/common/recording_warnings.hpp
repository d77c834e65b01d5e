// What a person should know of a recording before trusting it.
#pragma once

#include <string>
#include <vector>

#include "skulk/replay.hpp"

namespace skulk::tools {

/// That it was cut off, or may not replay as it was played. Each begins with `name`.
std::vector<std::string> recording_warnings(const Replay& replay, const std::string& name);

}  // namespace skulk::tools
