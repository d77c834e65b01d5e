// Tells whether the closed gates and obstacles that stop bodies are giving way.
#pragma once

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

/// A gate or an `ObstacleTag` that has stopped a body, and when.
struct BarrierStop {
  std::uint32_t barrier = none;
  std::uint32_t generation = 0;
  Tick tick = 0;
};

class BarrierWatch {
 public:
  explicit BarrierWatch(const FindingLog& log) : log_(log), open_at_(log.sim.state.gates_open.size()) {}

  /// After each step.
  void observe();
  /// For a body whose movement has just failed as `blocked`.
  BarrierStop stop_of(Slot slot) const;
  /// Whether it has since been opened, taken away or wounded, by anyone: in a crowd, only the first few get to strike.
  bool has_given_way(const BarrierStop& stop);

 private:
  const FindingLog& log_;
  std::vector<Tick> open_at_;  ///< When each gate was last open.
  ByActor<Tick> wounded_at_;
};

}  // namespace skulk::tools
