// Runs a scene's tests or the playtester beside the page, and keeps the way back to each thing that they find.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "author/scene/load.hpp"
#include "skulk/replay.hpp"
#include "tools/common/json.hpp"

namespace skulk::server {

/// A test's result, or one of the playtester's findings.
struct TestRun {
  using Watch = std::function<void(World&)>;

  std::string title;
  const char* grade = "";  ///< `failed`, `warning`, `accepted` or `passed`.
  std::vector<std::string> lines;
  std::uint32_t tick = 0;  ///< Of the failure.
  ActorId actor;
  /// Plays it again, and shows the world before the first tick and after each. Empty for what never happened.
  std::function<Result<World>(const Watch&)> run;
  std::shared_ptr<const level::Geometry> geometry;
};

/// Runs it again, to be watched.
Result<Replay> replay_of(const TestRun& test_run);

class TestRuns {
 public:
  TestRuns() = default;
  TestRuns(const TestRuns&) = delete;
  TestRuns& operator=(const TestRuns&) = delete;
  ~TestRuns() { stop(); }

  /// Each ends the run before it, and reads the scene as it is on disk.
  void start_tests(const std::string& path) { start(path, false); }
  void start_playtest(const std::string& path) { start(path, true); }
  void stop();

  void write(tools::Json& json) const;
  std::optional<TestRun> find(std::size_t index) const;

 private:
  void start(const std::string& path, bool plays);
  void work(const std::string& path);
  void run_tests(const scene::Loaded& loaded);
  void run_playtest(const scene::Loaded& loaded);
  /// Throws once the run is to stop.
  void note_progress(double done);
  void add(TestRun test_run);
  void conclude(std::string summary);

  std::thread thread_;
  std::atomic<bool> stops_ = false;
  std::atomic<double> done_ = 0;

  mutable std::mutex mutex_;
  bool plays_ = false;
  bool running_ = false;
  std::string summary_;
  std::vector<TestRun> test_runs_;
};

}  // namespace skulk::server
