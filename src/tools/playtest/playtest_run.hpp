// One run of a playtest: a world, with the script and the bots that replace the game.
#pragma once

#include <span>
#include <vector>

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
  /// Of the last step.
  std::span<const AssumedBlow> assumed_blows() const { return assumed_blows_; }
  /// How many bots have played each brain.
  const std::vector<std::uint64_t>& bots_by_brain() const { return bots_by_brain_; }

 private:
  void add_bots();
  void change_hosted_health(ActorId actor, float change);
  void keep_hosted_health();

  const PlaytestPlan& plan_;
  World& world_;
  const Simulation& sim_;
  std::uint32_t next_style_;  ///< Picks the next bot's favourite style.
  Random random_;
  nav::Search search_;
  std::vector<Bot> bots_;
  std::vector<std::uint64_t> bots_by_brain_;
  std::vector<AssumedBlow> assumed_blows_;
};

}  // namespace skulk::tools
