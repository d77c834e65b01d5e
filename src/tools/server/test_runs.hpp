// Runs a scene's tests or the playtester on a background thread, and can replay each result.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "author/scene/load.hpp"
#include "skulk/replay.hpp"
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
  TestRuns() = default;
  TestRuns(const TestRuns&) = delete;
  TestRuns& operator=(const TestRuns&) = delete;
  ~TestRuns() { stop(); }

  /// Stops the previous run first.
  void start(TestJob job);
  void stop();

  /// `fingerprint` is that of the scene as it is now.
  TestReport report(std::uint64_t fingerprint) const;
  std::optional<TestRun> find(std::size_t index) const;

 private:
  void work();
  void run_tests(const scene::Loaded& loaded);
  void run_playtest(const scene::Loaded& loaded);
  /// Throws once the run is to stop.
  void note_progress(double done);
  void add(TestRun test_run);
  void finish(std::string summary);

  std::thread thread_;
  std::atomic<bool> must_stop_ = false;
  std::atomic<double> progress_ = 0;

  mutable std::mutex mutex_;
  TestJob job_;  ///< Does not change while the thread runs.
  bool running_ = false;
  std::string summary_;
  std::vector<TestRun> test_runs_;
};

}  // namespace skulk::server
