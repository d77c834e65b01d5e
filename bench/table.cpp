#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "author/level/read.hpp"

namespace skulk::bench {
namespace {

std::string time_text(double seconds) {
  if (seconds >= 1) return fmt::format("{:.3g} s", seconds);
  if (seconds >= 1e-3) return fmt::format("{:.3g} ms", seconds * 1e3);
  return seconds >= 1e-6 ? fmt::format("{:.3g} us", seconds * 1e6) : fmt::format("{:.3g} ns", seconds * 1e9);
}

void print_times(const std::string& work, const std::string& peer, Times times, const std::string& ratio,
                 const std::string& target) {
  fmt::print("| {} | {} | {} | {} | {} | {} |\n", work, peer, time_text(times.skulk), time_text(times.peer), ratio,
             target);
  std::fflush(stdout);
}

}  // namespace

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Times race(int rounds, double items, const std::function<void()>& skulk, const std::function<void()>& peer) {
  const auto timed = [&](const std::function<void()>& work) {
    const double start = cpu_seconds();
    work();
    return (cpu_seconds() - start) / items;
  };
  Times least{infinity, infinity};
  for (int round = 0; round < rounds; ++round) {
    least.skulk = std::min(least.skulk, timed(skulk));
    least.peer = std::min(least.peer, timed(peer));
  }
  return least;
}

void print_row(const std::string& work, const std::string& peer, Times times, const std::string& target) {
  print_times(work, peer, times, fmt::format("{:.1f}x as fast", times.peer / times.skulk), target);
}

void print_cost_row(const std::string& work, const std::string& peer, Times times, const std::string& target) {
  print_times(work, peer, times, fmt::format("{:.2f}x the time", times.skulk / times.peer), target);
}

void print_skipped(const std::string& work, const std::string& why) {
  fmt::print("| {} | skipped: {} | | | | |\n", work, why);
}

std::optional<level::Geometry> corpus_level(const std::string& work, const std::string& file) {
  const char* folder = std::getenv("SKULK_CORPUS");
  auto geometry = level::read_level(std::string(folder != nullptr ? folder : "../shared/corpus") + "/" + file, {});
  if (geometry) return *std::move(geometry);
  print_skipped(work, "needs " + file + " in the folder that SKULK_CORPUS names");
  return std::nullopt;
}

}  // namespace skulk::bench
