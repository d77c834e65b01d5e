// Measures how a run went for the players.
#pragma once

#include <array>

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

struct FigureName {
  std::string_view name;
  std::string_view unit;
};

inline constexpr std::array<FigureName, 6> figure_names{{{"time to be seen", "s"},
                                                         {"time in an enemy's sight", "%"},
                                                         {"damage taken a minute", ""},
                                                         {"enemies killed a minute", ""},
                                                         {"time to the first death", "s"},
                                                         {"waves cleared", ""}}};

class Balance {
 public:
  explicit Balance(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();
  void finish();

 private:
  FindingLog& log_;
  std::vector<ActorId> players_;  ///< All that there have been.
  Tick seen_at_ = never;
  Tick died_at_ = never;
  std::uint64_t alive_ticks_ = 0;  ///< Of all players.
  std::uint64_t watched_ticks_ = 0;
  double damage_ = 0;
  std::uint32_t kills_ = 0;
  std::uint32_t cleared_ = 0;
};

}  // namespace skulk::tools
