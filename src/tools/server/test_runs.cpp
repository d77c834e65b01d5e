#include "tools/server/test_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "runtime/base/path.hpp"
#include "tools/common/wording.hpp"

namespace skulk::server {
namespace {

struct Stopped {};

TestRun test_run_of(const scene::Scenario& scenario, const tools::Verdict& verdict) {
  TestRun test_run{scenario.name, verdict.passed() ? Grade::passed : Grade::failed};
  test_run.geometry = scenario.geometry;
  const std::uint64_t seed = verdict.passed() ? scenario.first_seed : verdict.failed_seeds[0];
  if (!verdict.passed() && verdict.seeds > 1) {
    test_run.lines.push_back(
        {fmt::format("{} of {} seeds fail, first {}", verdict.failed_seeds.size(), verdict.seeds, seed)});
  }
  for (const tools::Unmet& unmet : verdict.unmet) {
    test_run.lines.push_back({"Expected " + unmet.expected, scenario.files.at(unmet.source.file), unmet.source.line});
    test_run.lines.push_back({"Instead: " + unmet.instead});
  }
  if (!verdict.unmet.empty()) {
    test_run.tick = verdict.unmet[0].tick;
    if (!verdict.unmet[0].actors.empty()) test_run.actor = verdict.unmet[0].actors[0];
  }
  const auto ticks = static_cast<std::uint32_t>(scenario.seconds * static_cast<float>(scenario.pack->tick_rate())) + 1;
  test_run.run = [=](const TestRun::OnTick& on_tick) { return tools::replay_scenario(scenario, seed, ticks, on_tick); };
  return test_run;
}

TestRun test_run_of(const scene::Loaded& loaded, const tools::Sweep& sweep, const tools::Finding& finding) {
  TestRun test_run{finding.message, !finding.accepted.empty() ? Grade::accepted
                                    : finding.is_error()      ? Grade::failed
                                                              : Grade::warning};
  if (!finding.accepted.empty()) test_run.lines.push_back({"Accepted: " + finding.accepted});
  const std::string how_often =
      finding.moment ? fmt::format("In {} of {}", finding.runs, tools::counted(sweep.runs, "run")) : "";
  test_run.lines.push_back({how_often, finding.file, finding.source.line});
  if (!finding.moment) return test_run;
  test_run.geometry = loaded.geometry;
  test_run.tick = finding.moment->tick;
  test_run.actor = finding.moment->actor;
  test_run.run = [playtest = loaded.playtest, sweep, moment = *finding.moment](const TestRun::OnTick& on_tick) {
    return tools::replay_finding(playtest, sweep, moment, on_tick);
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

std::string_view name_of_grade(Grade grade) {
  switch (grade) {
    case Grade::failed: return "failed";
    case Grade::warning: return "warning";
    case Grade::accepted: return "accepted";
    case Grade::passed: return "passed";
  }
  return {};
}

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

void TestRuns::start(TestJob job) {
  stop();
  const std::lock_guard lock(mutex_);
  job_ = std::move(job);
  running_ = true;
  must_stop_ = false;
  progress_ = 0;
  summary_.clear();
  test_runs_.clear();
  if (!has_threads_) return;
  thread_ = std::thread([this] {
    while (running_) step();
  });
}

void TestRuns::stop() {
  must_stop_ = true;
  if (thread_.joinable()) thread_.join();
  if (running_) finish("Stopped.");
}

bool TestRuns::advance(std::chrono::milliseconds time) {
  if (has_threads_) return false;
  const auto end = std::chrono::steady_clock::now() + time;
  while (running_ && std::chrono::steady_clock::now() < end) step();
  return running_;
}

void TestRuns::step() {
  try {
    if (!work_) return load();
    job_.playtest_runs > 0 ? step_playtest() : step_tests();
  } catch (const Stopped&) {
    finish("Stopped.");
  } catch (const std::exception& fault) {
    finish(fault.what());
  }
}

void TestRuns::load() {
  const bool is_playtest = job_.playtest_runs > 0;
  work_ = std::make_unique<Work>();
  work_->loaded =
      scene::load_file(job_.path, {.tests = !is_playtest, .playtest = is_playtest, .provider = &job_.files});
  const scene::Loaded& loaded = work_->loaded;
  if (!loaded.pack) return finish("Nothing was run, because the scene has mistakes.");
  if (is_playtest && !loaded.pack->has_level()) return finish("The playtester needs a scene with a level.");
  if (!is_playtest && loaded.tests.empty()) finish("This scene has no tests.");
}

void TestRuns::step_tests() {
  Work& work = *work_;
  const std::vector<scene::Scenario>& tests = work.loaded.tests;
  if (!work.test) work.test.emplace(tests[work.tests_done]);
  if (work.test->step()) {
    const double done = static_cast<double>(work.tests_done) + work.test->progress();
    return note_progress(done / static_cast<double>(tests.size()));
  }
  work.passed += work.test->verdict().passed() ? 1 : 0;
  add(test_run_of(tests[work.tests_done], work.test->verdict()));
  work.test.reset();
  if (++work.tests_done == tests.size())
    finish(fmt::format("{} of {} passed", work.passed, tools::counted(tests.size(), "test")));
}

void TestRuns::step_playtest() {
  const scene::Playtest& playtest = work_->loaded.playtest;
  const tools::Sweep sweep{.runs = job_.playtest_runs};
  if (has_threads_) {
    const auto progress = [&](double done) { note_progress(done); };
    const std::uint32_t threads = std::max(std::thread::hardware_concurrency(), 2U) - 1;
    return end_playtest(tools::run_playtest(playtest, {.sweep = sweep, .threads = threads, .progress = progress}));
  }
  if (!work_->playtest) work_->playtest.emplace(playtest, sweep);
  if (const auto report = work_->playtest->step()) return end_playtest(*report);
  note_progress(work_->playtest->progress());
}

void TestRuns::end_playtest(const Result<tools::PlaytestReport>& report) {
  if (!report) return finish(report.error().message);
  for (const tools::Finding& finding : report->findings) add(test_run_of(work_->loaded, report->sweep, finding));
  finish(fmt::format("{} and {} in {}", tools::counted(report->errors(), "error"),
                     tools::counted(report->warnings(), "warning"), tools::counted(report->sweep.runs, "run")));
}

void TestRuns::note_progress(double done) {
  progress_ = done;
  if (must_stop_) throw Stopped{};
}

void TestRuns::add(TestRun test_run) {
  const std::lock_guard lock(mutex_);
  test_runs_.push_back(std::move(test_run));
}

void TestRuns::finish(std::string summary) {
  work_.reset();
  const std::lock_guard lock(mutex_);
  summary_ = std::move(summary);
  running_ = false;
}

TestReport TestRuns::report(std::uint64_t fingerprint) const {
  const std::lock_guard lock(mutex_);
  TestReport all{running_, progress_, summary_};
  all.is_outdated = !job_.path.empty() && fingerprint != job_.fingerprint;
  for (const TestRun& run : test_runs_) all.results.push_back({run.title, run.grade, run.run != nullptr, run.lines});
  return all;
}

std::optional<TestRun> TestRuns::find(std::size_t index) const {
  const std::lock_guard lock(mutex_);
  return index < test_runs_.size() && test_runs_[index].run ? std::optional(test_runs_[index]) : std::nullopt;
}

}  // namespace skulk::server
