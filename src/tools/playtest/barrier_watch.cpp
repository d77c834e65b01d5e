#include "tools/playtest/barrier_watch.hpp"

#include "runtime/state/obstacles.hpp"

namespace skulk::tools {

void BarrierWatch::observe() {
  const State& state = log_.sim.state;
  for (std::size_t gate = 0; gate < open_at_.size(); ++gate) {
    if (state.gates_open[gate] != 0) open_at_[gate] = log_.now();
  }
  if (state.obstacles.empty()) return;
  for (const Event& event : log_.world.events()) {
    if (event.type == EventType::hit && event.amount > 0 && state.is_alive(event.other) &&
        state.identities[event.other.index].health != infinity)
      wounded_at_[event.other] = log_.now();
  }
}

BarrierStop BarrierWatch::stop_of(Slot slot) const {
  const auto& route = log_.sim.state.routes[slot];
  return {route.barrier, route.barrier_generation, log_.now()};
}

bool BarrierWatch::has_given_way(const BarrierStop& stop) {
  const State& state = log_.sim.state;
  if (stop.barrier == none) return false;
  if (stop.barrier < open_at_.size()) return open_at_[stop.barrier] >= stop.tick;
  if (!is_closed(state, stop.barrier)) return true;
  const ObstacleRow& obstacle = state.obstacles[ObstacleTag::row(stop.barrier)];
  return obstacle.generation != stop.generation || (obstacle.owner && wounded_at_[obstacle.owner] >= stop.tick);
}

}  // namespace skulk::tools
