#include "tools/playtest/balance_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/playtest/balance.hpp"

namespace skulk::tools {
namespace {

std::string name_of(Measure measure, const std::string& kind, const std::string& strike, const std::string& victim) {
  switch (measure) {
    case Measure::time_to_kill: return "time to kill " + kind;
    case Measure::deaths: return "deaths of " + kind;
    case Measure::damage_dealt: return fmt::format("damage dealt by {} with {}", kind, strike);
    case Measure::accuracy: return fmt::format("accuracy of {} with {}", kind, strike);
    case Measure::damage_taken: return "damage taken by " + kind;
    case Measure::damage_to: return fmt::format("damage to {} by {} with {}", victim, kind, strike);
    case Measure::healing: return "healing by " + kind;
  }
  return {};
}

Figure combat_figure(const PlaytestPlan& plan, const CombatStats& counted, std::uint32_t runs) {
  const CombatKey& key = counted.key;
  const std::string& kind = plan.data.setup.kinds[key.kind].name;
  const std::string victim = key.victim != none ? plan.data.setup.kinds[key.victim].name : "";
  Histogram values = counted.values;
  if (!is_mean(key.measure) && values.total() < runs) values.add(Histogram{{0}, {runs - values.total()}});
  const std::string_view unit = key.measure == Measure::time_to_kill ? "s"
                                : key.measure == Measure::accuracy   ? "%"
                                                                     : "";
  Figure figure = figure_of(name_of(key.measure, kind, key.strike, victim), unit, values);
  figure.measure = key.measure;
  figure.kind = kind;
  figure.strike = key.strike;
  figure.victim = victim;
  return figure;
}

void add_pressure(const PlaytestPlan& plan, const RunStats& stats, PlaytestReport& report) {
  if (std::ranges::none_of(stats.pressure, [](const PressureStats& sums) { return sums.alive_ticks > 0; })) return;
  const std::uint32_t rate = plan.data.setup.tick_rate;
  const Tick ticks = run_ticks(plan.playtest, report.sweep);
  const double interval = static_cast<double>(pressure_interval(ticks, rate)) / rate;
  double from = 0;
  for (const PressureStats& sums : stats.pressure) {
    const double to = std::min(from + interval, static_cast<double>(ticks) / rate);
    const double alive_seconds = static_cast<double>(sums.alive_ticks) / rate;
    report.pressure.push_back({from, to, ratio_of(alive_seconds, (to - from) * stats.runs).value_or(0),
                               ratio_of(static_cast<double>(sums.damage_hundredths) / 100, alive_seconds),
                               ratio_of(static_cast<double>(sums.near), static_cast<double>(sums.looks))});
    from = to;
  }
}

std::string_view word_of(Weapon::Use use) {
  switch (use) {
    case Weapon::Use::assumed: return "assumed";
    case Weapon::Use::host_call: return "strikes";
    case Weapon::Use::key_signal: return "action";
  }
  return {};
}

void add_weapons(const PlaytestPlan& plan, const RunStats& stats, PlaytestReport& report) {
  for (std::size_t brain = 0; brain < stats.bots.size(); ++brain) {
    if (stats.bots[brain] == 0) continue;
    BotWeapon weapon{plan.maps[brain].owner(), word_of(plan.weapons[brain].use), {}};
    for (const std::uint32_t strike : plan.weapons[brain].strikes)
      weapon.strikes.push_back(plan.data.setup.kinds[plan.data.brains[brain].kind].strikes[strike].name);
    report.weapons.push_back(std::move(weapon));
  }
}

}  // namespace

Figure figure_of(std::string name, std::string_view unit, const Histogram& values) {
  return {std::move(name),     unit, values.total(), values.mean(), values.quantile(0.1), values.quantile(0.5),
          values.quantile(0.9)};
}

void add_balance(const PlaytestPlan& plan, const RunStats& stats, PlaytestReport& report) {
  for (std::size_t i = 0; i < balance_figures.size(); ++i) {
    const Histogram& values = stats.figures[i];
    if (values.total() > 0)
      report.figures.push_back(figure_of(std::string(balance_figures[i].name), balance_figures[i].unit, values));
  }
  for (const CombatStats& counted : stats.combat) report.figures.push_back(combat_figure(plan, counted, stats.runs));
  add_pressure(plan, stats, report);
  add_weapons(plan, stats, report);
}

}  // namespace skulk::tools
