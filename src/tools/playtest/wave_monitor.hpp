// Finds waves that can never end.
#pragma once

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

class WaveMonitor {
 public:
  explicit WaveMonitor(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();

 private:
  struct MemberRow {
    std::uint32_t seconds_out_of_reach = 0;
    bool was_in_reach = false;
  };

  bool is_immortal(Slot slot) const;
  bool stays_out_of_reach(Slot slot);
  void check_member(Slot slot);
  void check_pool(std::uint32_t spawner, const Waves& waves);
  void note(std::uint32_t spawner, std::uint32_t wave, ActorId actor, std::string cause, const std::string& words);

  FindingLog& log_;
  ByActor<MemberRow> rows_;
  Random random_;
  std::optional<OpenLevel> changed_level_;  ///< Only during `observe`.
};

}  // namespace skulk::tools
