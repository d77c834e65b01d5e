// One run of a playtest with all its monitors, a tick at a time.
#pragma once

#include <memory>

#include "tools/playtest/balance.hpp"
#include "tools/playtest/brain_monitor.hpp"
#include "tools/playtest/limit_monitor.hpp"
#include "tools/playtest/movement_monitor.hpp"
#include "tools/playtest/playtest.hpp"
#include "tools/playtest/playtest_run.hpp"
#include "tools/playtest/rule_monitor.hpp"
#include "tools/playtest/wave_monitor.hpp"

namespace skulk::tools {

class WatchedRun {
 public:
  /// `plan` must outlive it.
  static Result<std::unique_ptr<WatchedRun>> create(const PlaytestPlan& plan, const Sweep& sweep, std::uint32_t run);
  WatchedRun(const PlaytestPlan& plan, const Sweep& sweep, std::uint32_t run, World world);
  WatchedRun(const WatchedRun&) = delete;
  WatchedRun& operator=(const WatchedRun&) = delete;

  Status step();
  /// Call once, after `run_ticks` steps.
  RunStats finish();

 private:
  World world_;
  PlaytestRun run_;
  FindingLog log_;
  BrainMonitor brains_;
  MovementMonitor bodies_;
  WaveMonitor waves_;
  RuleMonitor rules_;
  LimitMonitor limits_;
  Balance balance_;
};

}  // namespace skulk::tools
