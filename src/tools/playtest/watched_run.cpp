#include "tools/playtest/watched_run.hpp"

namespace skulk::tools {

Result<std::unique_ptr<WatchedRun>> WatchedRun::create(const PlaytestPlan& plan, const Sweep& sweep,
                                                       std::uint32_t run) {
  Result<World> world = PlaytestRun::create_world(plan, sweep.seed, run);
  if (!world) return world.error();
  return std::make_unique<WatchedRun>(plan, sweep, run, *std::move(world));
}

WatchedRun::WatchedRun(const PlaytestPlan& plan, const Sweep& sweep, std::uint32_t run, World world)
    : world_(std::move(world)),
      run_(plan, world_, run, sweep.seed),
      log_(plan, world_, run),
      brains_(log_),
      bodies_(log_),
      waves_(log_),
      rules_(log_),
      limits_(log_),
      balance_(log_, run_ticks(plan.playtest, sweep)) {}

Status WatchedRun::step() {
  if (Status stepped = run_.step(); !stepped) return stepped;
  log_.observe();
  brains_.observe();
  bodies_.observe();
  waves_.observe();
  rules_.observe();
  limits_.observe();
  balance_.observe(run_.assumed_blows());
  return {};
}

RunStats WatchedRun::finish() {
  brains_.finish();
  balance_.finish();
  log_.stats.bots = run_.bots_by_brain();
  return std::move(log_.stats);
}

}  // namespace skulk::tools
