// One run of a playtest: a world, and all that stands in for the game round it.
#pragma once

#include "inspect/playtest/bot.hpp"
#include "inspect/scenario/run.hpp"

namespace skulk::inspect {

class Match {
 public:
  static Result<World> create_world(const Survey& survey, std::uint64_t seed, std::uint32_t run);
  /// `world` comes from `create_world`.
  Match(const Survey& survey, World& world, std::uint32_t run, std::uint64_t seed);

  /// Runs the script, the bots and a tick.
  Status step();

 private:
  void recruit();

  const Survey& survey_;
  World& world_;
  Simulation& sim_;
  std::uint32_t turn_;  ///< Picks the next bot's favourite style.
  Random random_;
  nav::Search search_;
  std::vector<Bot> bots_;
};

}  // namespace skulk::inspect
