// Plays a scene many times with bots in the players' place, and reports faults that nobody wrote a test for.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skulk/world.hpp"
#include "tools/playtest/run_stats.hpp"

namespace skulk::tools {

/// Which runs make up a playtest. Each depends on these, the scene and its own number alone.
struct Sweep {
  std::uint32_t runs = 100;
  std::uint64_t seed = 1;
  float seconds = 0;  ///< Of each run; 0 for what the scene says.

  friend bool operator==(const Sweep&, const Sweep&) = default;
};

struct PlaytestOptions {
  Sweep sweep;
  std::uint32_t threads = 1;
  std::uint32_t shard = 0;  ///< Play only the runs whose number leaves this remainder by `shards`.
  std::uint32_t shards = 1;
  std::function<void(double)> progress;  ///< From 0 to 1, on the caller's thread. May be empty, and may throw to stop.
};

struct Finding {
  FindingKind kind = FindingKind::stuck;
  std::string message;  ///< A sentence without a full stop.
  std::string subject;  ///< The kind, actor or spawner that it is about; may be empty.
  std::string file;     ///< As diagnostics name it.
  brain::Source source;
  std::string accepted;  ///< The scene's reason; empty unless it is accepted.
  std::uint64_t count = 0;
  std::uint32_t runs = 0;

  /// The earliest time that it showed.
  struct Moment {
    std::uint32_t run = 0;
    Tick tick = 0;
    ActorId actor;
    std::string actor_name;
    Vec3 at;
    bool has_place = true;  ///< A director has none.
  };
  std::optional<Moment> moment;  ///< None for what never happened.
  std::string picture;           ///< The files that `write_evidence` made.
  std::string recording;

  bool is_error() const { return scene::is_error(kind); }
};

/// A value that each run has, and its spread over the runs.
struct Figure {
  std::string name;
  std::string_view unit;
  std::uint32_t runs = 0;  ///< Those that had the value.
  double mean = 0;
  double low = 0;  ///< A tenth of the runs lie below this, and a tenth above `high`.
  double median = 0;
  double high = 0;

  // Of a figure of the fighting; the last two may be empty.
  std::optional<Measure> measure;
  std::string kind;
  std::string strike;
  std::string victim;
};

/// How hard the players were pressed in one interval, over all the runs.
struct Pressure {
  double from = 0;  ///< In seconds.
  double to = 0;
  double players = 0;            ///< How many were alive, in the mean. If none ever was, the next two have no value.
  std::optional<double> damage;  ///< That a living player took in a second.
  std::optional<double> near;    ///< Hostile actors near one.
};

/// How the bots attacked with one kind of player.
struct BotWeapon {
  std::string player;
  std::string_view use;  ///< "strikes", "action" or "assumed".
  std::vector<std::string> strikes;
};

struct BrainCoverage {
  struct Row {
    std::string label;
    std::uint32_t depth = 0;
    std::string file;
    std::uint32_t line = 0;
    std::uint64_t starts = 0;
    double share = 0;  ///< The percentage of its actors' time.
  };

  std::string owner;
  std::vector<Row> rows;  ///< Each state and node, before those inside it.

  std::size_t reached() const;
};

struct PlaytestReport {
  std::string variant;  ///< Such as `kinds.guard.sight.range=5`, where several are compared.
  Sweep sweep;          ///< With its `seconds` filled in.
  std::uint32_t tick_rate = 60;
  bool is_3d = false;
  std::vector<Finding> findings;  ///< Errors, then warnings, then those that are accepted.
  std::vector<Figure> figures;
  std::vector<Pressure> pressure;  ///< Empty without players.
  std::vector<BotWeapon> weapons;
  std::vector<BrainCoverage> brains;
  std::vector<std::string> notes;

  /// Neither counts what is accepted.
  std::size_t errors() const;
  std::size_t warnings() const;
};

std::string_view finding_name(FindingKind kind);

// `playtest` comes from a scene that was loaded with `LoadOptions::playtest`, and must have a pack.

Tick run_ticks(const scene::Playtest& playtest, const Sweep& sweep);
Result<RunStats> play_runs(const scene::Playtest& playtest, const PlaytestOptions& options);
/// `stats` must hold all the runs of the sweep.
Result<PlaytestReport> make_report(const scene::Playtest& playtest, const Sweep& sweep, const RunStats& stats);
/// Both of the above.
Result<PlaytestReport> run_playtest(const scene::Playtest& playtest, const PlaytestOptions& options);

class PlaytestPlan;
class WatchedRun;

/// As `run_playtest`, for a caller that has no thread to spare. `playtest` must outlive it.
class PlaytestInSteps {
 public:
  PlaytestInSteps(const scene::Playtest& playtest, const Sweep& sweep);
  ~PlaytestInSteps();

  /// Plays one tick. Call it until it gives the result.
  std::optional<Result<PlaytestReport>> step();
  /// From 0 to 1.
  double progress() const { return (runs_done_ + static_cast<double>(tick_) / ticks_) / sweep_.runs; }

 private:
  Status play_tick();

  const scene::Playtest& playtest_;
  Sweep sweep_;
  Tick ticks_;
  std::unique_ptr<const PlaytestPlan> plan_;
  std::unique_ptr<WatchedRun> run_;
  std::uint32_t runs_done_ = 0;
  Tick tick_ = 0;
  RunStats stats_;
};

/// Plays a finding's run again up to its moment. `watch` sees the world before the first step and after each, and so
/// can draw trails or start a recording.
Result<World> replay_finding(const scene::Playtest& playtest, const Sweep& sweep, const Finding::Moment& moment,
                             const std::function<void(World&)>& watch);

/// Writes `STEM.recording`, which ends at the finding's moment, and `STEM.png`, and notes their names in the finding.
/// It does nothing for one without a moment.
Status write_evidence(const scene::Playtest& playtest, const Sweep& sweep, Finding& finding, const std::string& stem);

// Several reports are those of variants, to be shown side by side. docs/playtesting.md has the fields of the JSON.

std::string playtest_text(std::span<const PlaytestReport> reports);
std::string playtest_json(std::span<const PlaytestReport> reports);
/// One page that needs no other file: it holds the findings' pictures.
Result<std::string> playtest_html(std::string_view title, std::span<const PlaytestReport> reports);

}  // namespace skulk::tools
