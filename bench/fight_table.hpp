// Times moments of a game, each with its worst tick, against the mean tick of the roaming crowd.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "skulk/skulk.hpp"

namespace skulk::bench {

/// What the game does before each tick. It is made anew for each run.
using Host = std::function<void(World&)>;

struct Fight {
  std::string work;
  Pack pack;
  int seconds = 10;
  std::function<Host()> host;
};

void print_fights(const std::vector<Fight>& fights);

}  // namespace skulk::bench
