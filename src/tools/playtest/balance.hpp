// Measures how a run went for the players.
#pragma once

#include <array>
#include <optional>

#include "tools/playtest/combat_log.hpp"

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
  std::optional<double> deaths;  ///< None, like the next, if no player can die.
  std::optional<double> survival;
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
    {"deaths of players", "", [](const BalanceTotals& run) { return run.deaths; }},
    {"survival time", "s", [](const BalanceTotals& run) { return run.survival; }},
    {"time to the first death", "s", [](const BalanceTotals& run) { return run.first_death; }},
    {"waves cleared", "", [](const BalanceTotals& run) { return run.waves_cleared; }},
});

/// An unknown name does not compile.
consteval std::size_t balance_figure_index(std::string_view name) {
  std::size_t index = 0;
  while (balance_figures.at(index).name != name) ++index;
  return index;
}

/// Hostile actors within so many metres of a player press it.
inline constexpr float pressure_metres = 10;
/// The length of the intervals of `RunStats::pressure`: whole seconds, so that a run has at most 12.
constexpr Tick pressure_interval(Tick run_ticks, std::uint32_t tick_rate) {
  return ((run_ticks - 1) / (12 * tick_rate) + 1) * tick_rate;
}

class Balance {
 public:
  Balance(FindingLog& log, Tick run_ticks);

  /// After each step.
  void observe(std::span<const AssumedBlow> assumed_blows);
  void finish();

 private:
  bool is_player(ActorId actor) const;
  std::uint32_t hostiles_near(Slot player) const;

  FindingLog& log_;
  CombatLog combat_;
  Tick interval_;
  std::vector<ActorId> players_;    ///< Those that live.
  std::uint32_t player_count_ = 0;  ///< All that there have been.
  BalanceTotals totals_;
  std::uint32_t cleared_ = 0;
};

}  // namespace skulk::tools
