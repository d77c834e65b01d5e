#include "tools/playtest/balance.hpp"

#include <algorithm>

namespace skulk::tools {

void Balance::observe() {
  const State& state = log_.sim.state;
  const auto is_player = [&](ActorId actor) {
    return std::find(players_.begin(), players_.end(), actor) != players_.end();
  };
  for (const Event& event : log_.world.events()) {
    switch (event.type) {
      case EventType::spawned:
        if (log_.plan.is_player(index_by_name(log_.sim.setup.kinds, event.name))) players_.push_back(event.actor);
        break;
      case EventType::seen:
        if (is_player(event.other)) seen_at_ = std::min(seen_at_, log_.now());
        break;
      case EventType::hit:
        if (is_player(event.other)) damage_ += event.amount;
        break;
      case EventType::died:
        if (is_player(event.actor)) died_at_ = std::min(died_at_, log_.now());
        if (is_player(event.other)) ++kills_;
        break;
      case EventType::cleared: ++cleared_; break;
      default: break;
    }
  }
  for (const ActorId player : players_) {
    if (!state.is_alive(player)) continue;
    ++alive_ticks_;
    if (state.perceptions[player.index].watchers > 0) ++watched_ticks_;
  }
}

void Balance::finish() {
  const Setup& setup = log_.sim.setup;
  const double minutes = static_cast<double>(alive_ticks_) / setup.tick_rate / 60;
  const auto when = [](bool is_known, double value) { return is_known ? std::optional(value) : std::nullopt; };
  const auto share = [&](double amount, double whole) {
    return whole > 0 ? std::optional(amount / whole) : std::nullopt;
  };
  const std::array<std::optional<double>, figure_names.size()> values{
      when(seen_at_ != never, setup.seconds(seen_at_)),
      share(100 * static_cast<double>(watched_ticks_), static_cast<double>(alive_ticks_)),
      share(damage_, minutes),
      share(kills_, minutes),
      when(died_at_ != never, setup.seconds(died_at_)),
      when(!log_.sim.data.spawners.empty(), cleared_)};
  for (const std::optional<double>& value : values) {
    Histogram& figure = log_.tally.figures.emplace_back();
    if (value) figure.add(*value);
  }
}

}  // namespace skulk::tools
