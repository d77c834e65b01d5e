// One run of a playtest: a world, with the script and the bots that replace the game.
#pragma once

#include "tools/playtest/bot.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::tools {

class PlaytestRun {
 public:
  static Result<World> create_world(const PlaytestPlan& plan, std::uint64_t seed, std::uint32_t run);
  /// `world` comes from `create_world`.
  PlaytestRun(const PlaytestPlan& plan, World& world, std::uint32_t run, std::uint64_t seed);

  /// Runs the script, the bots and a tick.
  Status step();

 private:
  void add_bots();

  const PlaytestPlan& plan_;
  World& world_;
  const Simulation& sim_;
  std::uint32_t next_style_;  ///< Picks the next bot's favourite style.
  Random random_;
  nav::Search search_;
  std::vector<Bot> bots_;
};

}  // namespace skulk::tools
