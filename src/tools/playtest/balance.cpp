#include "tools/playtest/balance.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/perception/memory.hpp"

namespace skulk::tools {

Balance::Balance(FindingLog& log, Tick run_ticks)
    : log_(log), combat_(log), interval_(pressure_interval(run_ticks, log.sim.setup.tick_rate)) {
  log_.stats.pressure.resize((run_ticks - 1) / interval_ + 1);
}

bool Balance::is_player(ActorId actor) const {
  const std::uint32_t kind = log_.kind_of(actor);
  return kind != none && log_.plan.is_player(kind);
}

std::uint32_t Balance::hostiles_near(Slot player) const {
  const State& state = log_.sim.state;
  const Point here = state.body(player).position;
  return static_cast<std::uint32_t>(std::ranges::count_if(state.living, [&](Slot slot) {
    return distance_squared(state.body(slot).position, here) <= square(pressure_metres) &&
           state.identities[slot].life == Life::alive &&
           is_character(log_.sim.setup.kinds[state.identities[slot].kind]) &&
           perception::is_hostile(state, log_.sim.setup, slot, player);
  }));
}

void Balance::observe(std::span<const AssumedBlow> assumed_blows) {
  combat_.observe(assumed_blows);
  const State& state = log_.sim.state;
  const float now = log_.sim.setup.seconds(log_.now());
  PressureStats& pressure = log_.stats.pressure[(log_.now() - 1) / interval_];
  for (const Event& event : log_.world.events()) {
    if (event.type == EventType::spawned && is_player(event.actor)) {
      players_.push_back(event.actor);
      ++player_count_;
      if (log_.sim.setup.kinds[log_.kind_of(event.actor)].health.max < infinity)
        totals_.deaths = totals_.deaths.value_or(0);
    } else if (event.type == EventType::seen && !totals_.first_seen && is_player(event.other)) {
      totals_.first_seen = now;
    } else if (event.type == EventType::hit && is_player(event.other)) {
      totals_.damage += event.amount;
      pressure.damage_hundredths += static_cast<std::uint64_t>(std::llround(100 * clamp(event.amount, 0, 1e7F)));
    } else if (event.type == EventType::died && is_player(event.actor)) {
      totals_.first_death = totals_.first_death.value_or(now);
      totals_.deaths = totals_.deaths.value_or(0) + 1;
    } else if (event.type == EventType::cleared) {
      ++cleared_;
    }
  }
  std::erase_if(players_, [&](ActorId player) { return !state.is_alive(player); });
  const bool looks = (log_.now() - 1) % std::max(log_.sim.setup.tick_rate / 4, 1U) == 0;
  for (const ActorId player : players_) {
    ++totals_.alive_ticks;
    ++pressure.alive_ticks;
    if (state.perceptions[player.index].watchers > 0) ++totals_.watched_ticks;
    if (!looks) continue;
    ++pressure.looks;
    pressure.near += hostiles_near(player.index);
  }
}

void Balance::finish() {
  combat_.finish();
  totals_.kills = combat_.kills();
  totals_.alive_minutes = static_cast<double>(totals_.alive_ticks) / log_.sim.setup.tick_rate / 60;
  if (totals_.deaths) totals_.survival = ratio_of(60 * totals_.alive_minutes, player_count_);
  if (!log_.sim.data.spawners.empty()) totals_.waves_cleared = cleared_;
  for (const BalanceFigure& figure : balance_figures) {
    Histogram& values = log_.stats.figures.emplace_back();
    if (const std::optional<double> value = figure.value(totals_)) values.add(*value);
  }
}

}  // namespace skulk::tools
