// Measuring, and the table of results.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "author/level/geometry.hpp"

namespace skulk::bench {

/// The CPU time of the whole process, in seconds.
double cpu_seconds();

struct Times {
  double skulk = 0;  ///< In seconds.
  double peer = 0;
};

/// Runs both in turn, `rounds` times, and gives the least CPU time of each divided by `items`.
Times race(int rounds, double items, const std::function<void()>& skulk, const std::function<void()>& peer);

/// The ratio printed is the peer's time over skulk's. `target` says what it should be, such as "at least 4".
void print_row(const std::string& work, const std::string& peer, Times times, const std::string& target);
/// The same, but the ratio printed is skulk's time over the peer's, for a target such as "at most 10".
void print_cost_row(const std::string& work, const std::string& peer, Times times, const std::string& target);
void print_skipped(const std::string& work, const std::string& why);

/// Reads a level from the folder that SKULK_CORPUS names, else from ../shared/corpus. If it cannot, it prints a row
/// that says so.
std::optional<level::Geometry> corpus_level(const std::string& work, const std::string& file);

}  // namespace skulk::bench
