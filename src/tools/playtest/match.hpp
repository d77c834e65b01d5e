// One run of a playtest: a world, and all that stands in for the game round it.
#pragma once

#include "tools/playtest/bot.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::tools {

class Match {
 public:
  static Result<World> create_world(const PlaytestPlan& plan, std::uint64_t seed, std::uint32_t run);
  /// `world` comes from `create_world`.
  Match(const PlaytestPlan& plan, World& world, std::uint32_t run, std::uint64_t seed);

  /// Runs the script, the bots and a tick.
  Status step();

 private:
  void recruit();

  const PlaytestPlan& plan_;
  World& world_;
  Simulation& sim_;
  std::uint32_t turn_;  ///< Picks the next bot's favourite style.
  Random random_;
  nav::Search search_;
  std::vector<Bot> bots_;
};

}  // namespace skulk::tools
