// Measures how a run went for the players.
#pragma once

#include <array>
#include <optional>

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

/// What one run adds up about the players. Times are in seconds.
struct BalanceTotals {
  std::optional<double> first_seen;
  std::optional<double> first_death;
  std::uint64_t alive_ticks = 0;  ///< Of all players together.
  std::uint64_t watched_ticks = 0;
  double alive_minutes = 0;
  double damage = 0;
  std::uint32_t kills = 0;
  std::optional<double> waves_cleared;  ///< None for a scene without spawners.
};

struct BalanceFigure {
  std::string_view name;
  std::string_view unit;
  std::optional<double> (*value)(const BalanceTotals&);  ///< None if the run has no such value.
};

constexpr std::optional<double> ratio_of(double amount, double whole) {
  return whole > 0 ? std::optional(amount / whole) : std::nullopt;
}

inline constexpr std::string_view time_in_sight = "time in an enemy's sight";

/// Shard files hold the figures in this order.
inline constexpr auto balance_figures = std::to_array<BalanceFigure>({
    {"time to be seen", "s", [](const BalanceTotals& run) { return run.first_seen; }},
    {time_in_sight, "%",
     [](const BalanceTotals& run) {
       return ratio_of(100 * static_cast<double>(run.watched_ticks), static_cast<double>(run.alive_ticks));
     }},
    {"damage taken a minute", "", [](const BalanceTotals& run) { return ratio_of(run.damage, run.alive_minutes); }},
    {"enemies killed a minute", "", [](const BalanceTotals& run) { return ratio_of(run.kills, run.alive_minutes); }},
    {"time to the first death", "s", [](const BalanceTotals& run) { return run.first_death; }},
    {"waves cleared", "", [](const BalanceTotals& run) { return run.waves_cleared; }},
});

/// An unknown name does not compile.
consteval std::size_t balance_figure_index(std::string_view name) {
  std::size_t index = 0;
  while (balance_figures.at(index).name != name) ++index;
  return index;
}

class Balance {
 public:
  explicit Balance(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();
  void finish();

 private:
  FindingLog& log_;
  std::vector<ActorId> players_;  ///< All that there have been.
  BalanceTotals totals_;
  std::uint32_t cleared_ = 0;
};

}  // namespace skulk::tools
