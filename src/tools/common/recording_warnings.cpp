#include "tools/common/recording_warnings.hpp"

#include <fmt/format.h>

namespace skulk::tools {

std::vector<std::string> recording_warnings(const Replay& replay, const std::string& name) {
  std::vector<std::string> warnings;
  if (!replay.is_whole())
    warnings.push_back(fmt::format("{} was cut off; it holds up to tick {}", name, replay.last_tick()));
  if (!replay.is_exact())
    warnings.push_back(name +
                       " was made by a skulk that simulates differently; between its snapshots it may not match");
  return warnings;
}

}  // namespace skulk::tools
