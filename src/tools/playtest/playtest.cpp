// Plays the runs, on any number of threads, and plays one again.
#include "tools/playtest/playtest.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "tools/picture/picture.hpp"
#include "tools/playtest/balance.hpp"
#include "tools/playtest/body_watch.hpp"
#include "tools/playtest/brain_watch.hpp"
#include "tools/playtest/match.hpp"
#include "tools/playtest/rule_watch.hpp"
#include "tools/playtest/wave_watch.hpp"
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
        ticks_(std::max(1U, ticks_in(options.sweep.seconds > 0 ? options.sweep.seconds : plan.playtest.scenario.seconds,
                                     *plan.playtest.scenario.pack))) {}

  std::uint32_t runs() const { return runs_; }
  void stop() { stopped_ = true; }

  Result<Tally> work(bool reports_progress) {
    Tally tally;
    for (std::uint32_t next = next_++; next < runs_ && !stopped_; next = next_++) {
      const Result<Tally> played = play(next * options_.shards + options_.shard, reports_progress);
      if (!played) {
        stop();
        return played.error();
      }
      tally.add(*played);
    }
    return tally;
  }

 private:
  Result<Tally> play(std::uint32_t run, bool reports_progress) {
    constexpr std::uint32_t stride = 64;
    Result<World> world = Match::create_world(plan_, options_.sweep.seed, run);
    if (!world) return world.error();
    Match match(plan_, *world, run, options_.sweep.seed);
    FindingLog log(plan_, *world, run);
    BrainWatch brains(log);
    BodyWatch bodies(log);
    WaveWatch waves(log);
    RuleWatch rules(log);
    Balance balance(log);
    for (std::uint32_t tick = 0; tick < ticks_ && !stopped_; ++tick) {
      if (const Status stepped = match.step(); !stepped) return stepped.error();
      brains.observe();
      bodies.observe();
      waves.observe();
      rules.observe();
      balance.observe();
      if (tick % stride != 0) continue;
      const auto done = static_cast<double>(ticks_done_ += std::min(stride, ticks_ - tick));
      if (reports_progress) options_.progress(done / ticks_ / runs_);
    }
    brains.finish();
    balance.finish();
    return std::move(log.tally);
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

Result<Tally> play_runs(const scene::Playtest& playtest, const PlaytestOptions& options) {
  const auto plan = PlaytestPlan::make(playtest);
  if (!plan) return plan.error();
  Fixture fixture(**plan, options);
  std::vector<std::future<Result<Tally>>> helpers;
  try {
    while (helpers.size() + 1 < std::min(options.threads, fixture.runs())) {
      helpers.push_back(std::async(std::launch::async, [&] { return fixture.work(false); }));
    }
    Result<Tally> tally = fixture.work(static_cast<bool>(options.progress));
    for (auto& helper : helpers) {
      const Result<Tally> share = helper.get();
      if (tally && share) tally->add(*share);
      if (tally && !share) tally = share;
    }
    return tally;
  } catch (...) {
    fixture.stop();
    throw;
  }
}

Result<PlaytestReport> run_playtest(const scene::Playtest& playtest, const PlaytestOptions& options) {
  const Result<Tally> tally = play_runs(playtest, options);
  return tally ? conclude(playtest, options.sweep, *tally) : tally.error();
}

Result<World> replay_finding(const scene::Playtest& playtest, const Sweep& sweep, const Finding::Moment& moment,
                             const std::function<void(World&)>& watch) {
  const auto plan = PlaytestPlan::make(playtest);
  if (!plan) return plan.error();
  Result<World> world = Match::create_world(**plan, sweep.seed, moment.run);
  if (!world) return world;
  Match match(**plan, *world, moment.run, sweep.seed);
  watch(*world);
  while (world->tick() < moment.tick) {
    if (const Status stepped = match.step(); !stepped) return stepped.error();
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
  if (moment.actor) def.highlighted = {moment.actor};
  if (finding.kind == FindingKind::safe_spot) def.spots = {{moment.at, "safe"}};
  if (Status drawn = write_picture(stem + ".png", *world, def); !drawn) return drawn;
  finding.picture = stem + ".png";
  return {};
}

}  // namespace skulk::tools
