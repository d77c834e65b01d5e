#include "fight_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <numeric>

#include "runtime/base/vec.hpp"
#include "scenes.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

/// Each tick's least time in three runs, which do the same work. That leaves out the hitches of a shared machine.
std::vector<double> time_ticks(const Fight& each) {
  std::vector<double> ticks(static_cast<std::size_t>(each.seconds) * 60, infinity);
  for (int round = 0; round < 3; ++round) {
    World world = start(each.pack);
    const Host host = each.host ? each.host() : Host();
    for (double& tick : ticks) {
      const double began = cpu_seconds();
      if (host) host(world);
      must(world.step());
      tick = std::min(tick, cpu_seconds() - began);
    }
  }
  return ticks;
}

double later_mean(std::span<const double> ticks) {
  const std::span<const double> half = ticks.last(ticks.size() / 2);
  return std::accumulate(half.begin(), half.end(), 0.0) / static_cast<double>(half.size());
}

}  // namespace

void print_fights(const std::vector<Fight>& fights) {
  const double unit = later_mean(time_ticks({"", horde(10000).pack}));
  fmt::print(
      "\n| Fight | Mean tick | Worst tick | Both, in ticks of the roaming crowd ({:.2f} ms) |\n|---|--:|--:|--:|\n",
      unit * 1e3);
  for (const Fight& each : fights) {
    const std::vector<double> ticks = time_ticks(each);
    // The first tick reports every spawn.
    const double worst = *std::max_element(ticks.begin() + 1, ticks.end());
    const double mean = later_mean(ticks);
    fmt::print("| {} | {:.2f} ms | {:.2f} ms | {:.2f}, {:.2f} |\n", each.work, mean * 1e3, worst * 1e3, mean / unit,
               worst / unit);
    std::fflush(stdout);
  }
}

}  // namespace skulk::bench
