// Finds spawning and shooting that run into one of skulk's own limits.
#pragma once

#include <string>

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

class LimitMonitor {
 public:
  explicit LimitMonitor(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();

 private:
  void check_pools(const Event& event, const BrainMap& map);
  void check_shot(const Event& event, const BrainMap& map);
  void note(const Event& event, std::uint32_t part, std::string limit, const std::string& words);

  FindingLog& log_;
};

}  // namespace skulk::tools
