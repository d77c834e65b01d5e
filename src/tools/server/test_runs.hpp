// Runs a scene's tests or the playtester in the background, and can replay each result.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "author/scene/load.hpp"
#include "skulk/replay.hpp"
#include "tools/playtest/playtest.hpp"
#include "tools/scenario/run.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

enum class Grade : std::uint8_t { failed, warning, accepted, passed };
std::string_view name_of_grade(Grade grade);

struct ResultLine {
  std::string text;
  std::string file;  ///< Of the text that it is about; may be empty. A path, until it is sent to the page by its name.
  std::uint32_t line = 0;
  SKULK_MESSAGE(ResultLine, text, file, line)
};

/// A test's result, or one of the playtester's findings.
struct TestRun {
  using OnTick = std::function<void(World&)>;

  std::string title;
  Grade grade = Grade::passed;
  std::vector<ResultLine> lines;
  std::uint32_t tick = 0;  ///< Of the failure.
  ActorId actor;
  /// Plays it again, and shows the world before the first tick and after each. Empty for what never happened.
  std::function<Result<World>(const OnTick&)> run;
  std::shared_ptr<const level::Geometry> geometry;
};

struct TestRunSummary {
  std::string title;
  Named<Grade, name_of_grade> grade;
  bool can_open = false;
  std::vector<ResultLine> lines;
  SKULK_MESSAGE(TestRunSummary, title, grade, can_open, lines)
};

struct TestReport {
  bool running = false;
  double progress = 0;  ///< From 0 to 1.
  std::string summary;
  std::vector<TestRunSummary> results;
  bool is_outdated = false;  ///< The scene has changed since the run began.
  SKULK_MESSAGE(TestReport, running, progress, summary, results, is_outdated)
};

struct TestJob {
  std::string path;  ///< Of the scene.
  EditedFiles files;
  std::uint64_t fingerprint = 0;    ///< Of those, by `SceneFiles::fingerprint`.
  std::uint32_t playtest_runs = 0;  ///< 0 to run the scene's tests.
};

/// Runs it again, and records it.
Result<Replay> replay_of(const TestRun& test_run);

class TestRuns {
 public:
  /// Without threads, a run goes on only in `advance`.
  explicit TestRuns(bool has_threads) : has_threads_(has_threads) {}
  TestRuns(const TestRuns&) = delete;
  TestRuns& operator=(const TestRuns&) = delete;
  ~TestRuns() { stop(); }

  /// Stops the previous run first.
  void start(TestJob job);
  void stop();
  /// Works for about so long on a run that has no thread. True if there is more to do.
  bool advance(std::chrono::milliseconds time);

  /// `fingerprint` is that of the scene as it is now.
  TestReport report(std::uint64_t fingerprint) const;
  std::optional<TestRun> find(std::size_t index) const;

 private:
  /// What the run in progress needs.
  struct Work {
    scene::Loaded loaded;
    std::size_t tests_done = 0;
    std::size_t passed = 0;
    std::optional<tools::ScenarioRun> test;
    std::optional<tools::PlaytestInSteps> playtest;
  };

  /// The next small piece of the run. The last calls `finish`.
  void step();
  void load();
  void step_tests();
  void step_playtest();
  void end_playtest(const Result<tools::PlaytestReport>& report);
  /// Throws once the run is to stop.
  void note_progress(double done);
  void add(TestRun test_run);
  void finish(std::string summary);

  const bool has_threads_;
  std::unique_ptr<Work> work_;
  std::thread thread_;
  std::atomic<bool> must_stop_ = false;
  std::atomic<double> progress_ = 0;

  mutable std::mutex mutex_;
  TestJob job_;           ///< Does not change while the thread runs.
  bool running_ = false;  ///< Whoever calls `step` may read it without the lock.
  std::string summary_;
  std::vector<TestRun> test_runs_;
};

}  // namespace skulk::server
