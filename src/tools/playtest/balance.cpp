#include "tools/playtest/balance.hpp"

#include <algorithm>

namespace skulk::tools {

void Balance::observe() {
  const State& state = log_.sim.state;
  const float now = log_.sim.setup.seconds(log_.now());
  const auto is_player = [&](ActorId actor) {
    return std::find(players_.begin(), players_.end(), actor) != players_.end();
  };
  for (const Event& event : log_.world.events()) {
    switch (event.type) {
      case EventType::spawned:
        if (log_.plan.is_player(index_by_name(log_.sim.setup.kinds, event.name))) players_.push_back(event.actor);
        break;
      case EventType::seen:
        if (is_player(event.other) && !totals_.first_seen) totals_.first_seen = now;
        break;
      case EventType::hit:
        if (is_player(event.other)) totals_.damage += event.amount;
        break;
      case EventType::died:
        if (is_player(event.actor) && !totals_.first_death) totals_.first_death = now;
        if (is_player(event.other)) ++totals_.kills;
        break;
      case EventType::cleared: ++cleared_; break;
      case EventType::despawned:
      case EventType::state:
      case EventType::lost:
      case EventType::heard:
      case EventType::noticed:
      case EventType::start:
      case EventType::done:
      case EventType::emit:
      case EventType::cue:
      case EventType::strike:
      case EventType::call:
      case EventType::cancel:
      case EventType::recovered:
      case EventType::wave:
      case EventType::shot:
      case EventType::impact:
      case EventType::healed:
      case EventType::refused:
      case EventType::recording_ended: break;
    }
  }
  for (const ActorId player : players_) {
    if (!state.is_alive(player)) continue;
    ++totals_.alive_ticks;
    if (state.perceptions[player.index].watchers > 0) ++totals_.watched_ticks;
  }
}

void Balance::finish() {
  totals_.alive_minutes = static_cast<double>(totals_.alive_ticks) / log_.sim.setup.tick_rate / 60;
  if (!log_.sim.data.spawners.empty()) totals_.waves_cleared = cleared_;
  for (const BalanceFigure& figure : balance_figures) {
    Histogram& values = log_.stats.figures.emplace_back();
    if (const std::optional<double> value = figure.value(totals_)) values.add(*value);
  }
}

}  // namespace skulk::tools
