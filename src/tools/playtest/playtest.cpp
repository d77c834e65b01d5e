// Plays the runs, on any number of threads, and plays one again.
#include "tools/playtest/playtest.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "tools/common/threads.hpp"
#include "tools/picture/picture.hpp"
#include "tools/playtest/watched_run.hpp"
#include "tools/scenario/script.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {
namespace {

/// Hands out the runs of a shard to whichever thread asks next.
class Fixture {
 public:
  Fixture(const PlaytestPlan& plan, const PlaytestOptions& options)
      : plan_(plan),
        options_(options),
        runs_((options.sweep.runs + options.shards - 1 - options.shard) / options.shards),
        ticks_(run_ticks(plan.playtest, options.sweep)) {}

  std::uint32_t runs() const { return runs_; }
  void stop() { stopped_ = true; }

  Result<RunStats> work(bool reports_progress) {
    RunStats stats;
    for (std::uint32_t next = next_++; next < runs_ && !stopped_; next = next_++) {
      const Result<RunStats> played = play(next * options_.shards + options_.shard, reports_progress);
      if (!played) {
        stop();
        return played.error();
      }
      stats.add(*played);
    }
    return stats;
  }

 private:
  Result<RunStats> play(std::uint32_t run, bool reports_progress) {
    constexpr std::uint32_t stride = 64;
    const auto watched = WatchedRun::create(plan_, options_.sweep, run);
    if (!watched) return watched.error();
    for (std::uint32_t tick = 0; tick < ticks_ && !stopped_; ++tick) {
      if (const Status stepped = (*watched)->step(); !stepped) return stepped.error();
      if (tick % stride != 0) continue;
      const auto done = static_cast<double>(ticks_done_ += std::min(stride, ticks_ - tick));
      if (reports_progress) options_.progress(done / ticks_ / runs_);
    }
    return (*watched)->finish();
  }

  const PlaytestPlan& plan_;
  const PlaytestOptions& options_;
  const std::uint32_t runs_;
  const std::uint32_t ticks_;
  std::atomic<std::uint32_t> next_ = 0;
  std::atomic<std::uint64_t> ticks_done_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

Tick run_ticks(const scene::Playtest& playtest, const Sweep& sweep) {
  return std::max(1U, ticks_in(sweep.seconds > 0 ? sweep.seconds : playtest.scenario.seconds, *playtest.scenario.pack));
}

Result<RunStats> play_runs(const scene::Playtest& playtest, const PlaytestOptions& options) {
  const auto plan = PlaytestPlan::make(playtest);
  if (!plan) return plan.error();
  Fixture fixture(**plan, options);
  std::vector<std::future<Result<RunStats>>> helpers;
  try {
    while (helpers.size() + 1 < std::min(usable_threads(options.threads), fixture.runs())) {
      helpers.push_back(std::async(std::launch::async, [&] { return fixture.work(false); }));
    }
    Result<RunStats> stats = fixture.work(static_cast<bool>(options.progress));
    for (auto& helper : helpers) {
      const Result<RunStats> share = helper.get();
      if (stats && share) stats->add(*share);
      if (stats && !share) stats = share;
    }
    return stats;
  } catch (...) {
    fixture.stop();
    throw;
  }
}

Result<PlaytestReport> run_playtest(const scene::Playtest& playtest, const PlaytestOptions& options) {
  const Result<RunStats> stats = play_runs(playtest, options);
  return stats ? make_report(playtest, options.sweep, *stats) : stats.error();
}

PlaytestInSteps::PlaytestInSteps(const scene::Playtest& playtest, const Sweep& sweep)
    : playtest_(playtest), sweep_(sweep), ticks_(run_ticks(playtest, sweep)) {}

PlaytestInSteps::~PlaytestInSteps() = default;

std::optional<Result<PlaytestReport>> PlaytestInSteps::step() {
  if (runs_done_ == sweep_.runs) return make_report(playtest_, sweep_, stats_);
  if (const Status played = play_tick(); !played) return Result<PlaytestReport>(played.error());
  return std::nullopt;
}

Status PlaytestInSteps::play_tick() {
  if (!plan_) {
    auto plan = PlaytestPlan::make(playtest_);
    if (!plan) return plan.error();
    plan_ = *std::move(plan);
  }
  if (!run_) {
    auto run = WatchedRun::create(*plan_, sweep_, runs_done_);
    if (!run) return run.error();
    run_ = *std::move(run);
  }
  if (Status stepped = run_->step(); !stepped || ++tick_ < ticks_) return stepped;
  stats_.add(run_->finish());
  run_.reset();
  tick_ = 0;
  ++runs_done_;
  return {};
}

Result<World> replay_finding(const scene::Playtest& playtest, const Sweep& sweep, const Finding::Moment& moment,
                             const std::function<void(World&)>& watch) {
  const auto plan = PlaytestPlan::make(playtest);
  if (!plan) return plan.error();
  Result<World> world = PlaytestRun::create_world(**plan, sweep.seed, moment.run);
  if (!world) return world;
  PlaytestRun playtest_run(**plan, *world, moment.run, sweep.seed);
  watch(*world);
  while (world->tick() < moment.tick) {
    if (const Status stepped = playtest_run.step(); !stepped) return stepped.error();
    watch(*world);
  }
  return world;
}

Status write_evidence(const scene::Playtest& playtest, const Sweep& sweep, Finding& finding, const std::string& stem) {
  if (!finding.moment) return {};
  const Finding::Moment& moment = *finding.moment;
  Trails trails;
  std::optional<Status> recording;
  Result<World> world = replay_finding(playtest, sweep, moment, [&](World& now) {
    if (!recording) recording = now.record(stem + ".recording");
    trails.observe(now);
  });
  if (!world) return world.error();
  if (Status stopped = *recording ? world->stop_recording() : *recording; !stopped) return stopped;
  finding.recording = stem + ".recording";

  const Setup& setup = Internals::data(world->pack()).setup;
  PictureDef def;
  def.title = fmt::format("{} (run {}, {})", finding_name(finding.kind), moment.run + 1, time_text(moment.tick, setup));
  def.caption = finding.message;
  def.geometry = playtest.scenario.geometry.get();
  def.trails = &trails;
  if (moment.actor && moment.has_place) def.highlighted = {moment.actor};
  if (finding.kind == FindingKind::safe_spot) def.spots = {{moment.at, "safe"}};
  if (Status drawn = write_picture(stem + ".png", *world, def); !drawn) return drawn;
  finding.picture = stem + ".png";
  return {};
}

}  // namespace skulk::tools
