#include "tools/server/test_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "runtime/base/path.hpp"
#include "tools/common/wording.hpp"
#include "tools/playtest/playtest.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::server {
namespace {

struct Stopped {};

TestRun test_run_of(const scene::Scenario& scenario, const tools::Verdict& verdict) {
  TestRun test_run{scenario.name, verdict.passed() ? "passed" : "failed"};
  test_run.geometry = scenario.geometry;
  const std::uint64_t seed = verdict.passed() ? scenario.first_seed : verdict.failed_seeds[0];
  if (!verdict.passed() && verdict.seeds > 1) {
    test_run.lines.push_back(
        fmt::format("{} of {} seeds fail, first {}", verdict.failed_seeds.size(), verdict.seeds, seed));
  }
  for (const tools::Unmet& unmet : verdict.unmet) {
    test_run.lines.push_back(fmt::format("Line {}: expected {}", unmet.source.line, unmet.expected));
    test_run.lines.push_back("Instead: " + unmet.instead);
  }
  if (!verdict.unmet.empty()) {
    test_run.tick = verdict.unmet[0].tick;
    if (!verdict.unmet[0].actors.empty()) test_run.actor = verdict.unmet[0].actors[0];
  }
  const auto ticks = static_cast<std::uint32_t>(scenario.seconds * static_cast<float>(scenario.pack->tick_rate())) + 1;
  test_run.run = [=](const TestRun::Watch& watch) { return tools::replay_scenario(scenario, seed, ticks, watch); };
  return test_run;
}

TestRun test_run_of(const scene::Loaded& loaded, const tools::Sweep& sweep, const tools::Finding& finding) {
  TestRun test_run{finding.message, !finding.accepted.empty() ? "accepted" : finding.is_error() ? "failed" : "warning"};
  if (!finding.accepted.empty()) test_run.lines.push_back("Accepted: " + finding.accepted);
  if (!finding.moment) return test_run;
  test_run.lines.push_back(fmt::format("In {} of {}", finding.runs, tools::counted(sweep.runs, "run")));
  test_run.geometry = loaded.geometry;
  test_run.tick = finding.moment->tick;
  test_run.actor = finding.moment->actor;
  test_run.run = [playtest = loaded.playtest, sweep, moment = *finding.moment](const TestRun::Watch& watch) {
    return tools::replay_finding(playtest, sweep, moment, watch);
  };
  return test_run;
}

Status record(const TestRun& test_run, const std::string& path) {
  std::optional<Status> began;
  Result<World> world = test_run.run([&](World& running) {
    if (!began) began = running.record(path);
  });
  if (!world) return world.error();
  return began && !*began ? *began : world->stop_recording();
}

}  // namespace

Result<Replay> replay_of(const TestRun& test_run) {
  std::error_code ignored;
  std::random_device random;
  const std::filesystem::path file =
      std::filesystem::temp_directory_path(ignored) / fmt::format("skulk-{:08x}{:08x}.rec", random(), random());
  const std::string path = utf8_path(file);
  const Status recorded = record(test_run, path);
  Result<Replay> replay = recorded ? Replay::load_file(path) : recorded.error();
  std::filesystem::remove(file, ignored);
  return replay;
}

void TestRuns::start(const std::string& path, bool plays) {
  stop();
  const std::lock_guard lock(mutex_);
  plays_ = plays;
  running_ = true;
  stops_ = false;
  done_ = 0;
  summary_.clear();
  test_runs_.clear();
  thread_ = std::thread([this, path] { work(path); });
}

void TestRuns::stop() {
  stops_ = true;
  if (thread_.joinable()) thread_.join();
}

void TestRuns::work(const std::string& path) {
  try {
    const scene::Loaded loaded = scene::load_file(path, {.tests = !plays_, .playtest = plays_});
    if (!loaded.pack) return conclude("The scene has mistakes. Edit shows them.");
    if (!loaded.pack->has_level() && plays_) return conclude("The playtester needs a scene with a level.");
    plays_ ? run_playtest(loaded) : run_tests(loaded);
  } catch (const Stopped&) {
    conclude("Stopped.");
  } catch (const std::exception& fault) {
    conclude(fault.what());
  }
}

void TestRuns::run_tests(const scene::Loaded& loaded) {
  std::size_t passed = 0;
  for (std::size_t i = 0; i < loaded.tests.size(); ++i) {
    const auto progress = [&](double done) {
      note_progress((static_cast<double>(i) + done) / static_cast<double>(loaded.tests.size()));
    };
    const tools::Verdict verdict = tools::run_scenario(loaded.tests[i], {.progress = progress});
    passed += verdict.passed() ? 1 : 0;
    add(test_run_of(loaded.tests[i], verdict));
  }
  conclude(loaded.tests.empty() ? "This scene has no tests."
                                : fmt::format("{} of {} passed", passed, tools::counted(loaded.tests.size(), "test")));
}

void TestRuns::run_playtest(const scene::Loaded& loaded) {
  const auto progress = [&](double done) { note_progress(done); };
  const std::uint32_t threads = std::max(std::thread::hardware_concurrency(), 2U) - 1;
  const auto report = tools::run_playtest(loaded.playtest, {.threads = threads, .progress = progress});
  if (!report) return conclude(report.error().message);
  for (const tools::Finding& finding : report->findings) add(test_run_of(loaded, report->sweep, finding));
  conclude(fmt::format("{} and {} in {}", tools::counted(report->errors(), "error"),
                       tools::counted(report->warnings(), "warning"), tools::counted(report->sweep.runs, "run")));
}

void TestRuns::note_progress(double done) {
  done_ = done;
  if (stops_) throw Stopped{};
}

void TestRuns::add(TestRun test_run) {
  const std::lock_guard lock(mutex_);
  test_runs_.push_back(std::move(test_run));
}

void TestRuns::conclude(std::string summary) {
  const std::lock_guard lock(mutex_);
  summary_ = std::move(summary);
  running_ = false;
}

void TestRuns::write(tools::Json& json) const {
  const std::lock_guard lock(mutex_);
  json.begin_object().key("running").boolean(running_).key("done").number(done_).key("summary").text(summary_);
  json.key("trials").begin_array();
  for (const TestRun& test_run : test_runs_) {
    json.begin_object().key("title").text(test_run.title).key("grade").text(test_run.grade);
    json.key("can_open").boolean(static_cast<bool>(test_run.run)).key("lines").begin_array();
    for (const std::string& line : test_run.lines) json.text(line);
    json.end_array().end_object();
  }
  json.end_array().end_object();
}

std::optional<TestRun> TestRuns::find(std::size_t index) const {
  const std::lock_guard lock(mutex_);
  return index < test_runs_.size() && test_runs_[index].run ? std::optional(test_runs_[index]) : std::nullopt;
}

}  // namespace skulk::server
