#include "serve/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/path.hpp"
#include "inspect/playtest/playtest.hpp"
#include "inspect/scenario/run.hpp"
#include "inspect/wording.hpp"

namespace skulk::serve {
namespace {

struct Stopped {};

Trial trial_of(const scene::Scenario& scenario, const inspect::Verdict& verdict) {
  Trial trial{scenario.name, verdict.passed() ? "passed" : "failed"};
  trial.geometry = scenario.geometry;
  const std::uint64_t seed = verdict.passed() ? scenario.first_seed : verdict.failed_seeds[0];
  if (!verdict.passed() && verdict.seeds > 1) {
    trial.lines.push_back(
        fmt::format("{} of {} seeds fail, first {}", verdict.failed_seeds.size(), verdict.seeds, seed));
  }
  for (const inspect::Unmet& unmet : verdict.unmet) {
    trial.lines.push_back(fmt::format("Line {}: expected {}", unmet.source.line, unmet.expected));
    trial.lines.push_back("Instead: " + unmet.instead);
  }
  if (!verdict.unmet.empty()) {
    trial.tick = verdict.unmet[0].tick;
    if (!verdict.unmet[0].actors.empty()) trial.actor = verdict.unmet[0].actors[0];
  }
  const auto ticks = static_cast<std::uint32_t>(scenario.seconds * static_cast<float>(scenario.pack->tick_rate())) + 1;
  trial.run = [=](const Trial::Watch& watch) { return inspect::replay_scenario(scenario, seed, ticks, watch); };
  return trial;
}

Trial trial_of(const scene::Loaded& loaded, const inspect::Sweep& sweep, const inspect::Finding& finding) {
  Trial trial{finding.message, !finding.accepted.empty() ? "accepted" : finding.is_error() ? "failed" : "warning"};
  if (!finding.accepted.empty()) trial.lines.push_back("Accepted: " + finding.accepted);
  if (!finding.moment) return trial;
  trial.lines.push_back(fmt::format("In {} of {}", finding.runs, inspect::counted(sweep.runs, "run")));
  trial.geometry = loaded.geometry;
  trial.tick = finding.moment->tick;
  trial.actor = finding.moment->actor;
  trial.run = [playtest = loaded.playtest, sweep, moment = *finding.moment](const Trial::Watch& watch) {
    return inspect::replay_finding(playtest, sweep, moment, watch);
  };
  return trial;
}

Status record(const Trial& trial, const std::string& path) {
  std::optional<Status> began;
  Result<World> world = trial.run([&](World& running) {
    if (!began) began = running.record(path);
  });
  if (!world) return world.error();
  return began && !*began ? *began : world->stop_recording();
}

}  // namespace

Result<Replay> replay_of(const Trial& trial) {
  std::error_code ignored;
  std::random_device random;
  const std::filesystem::path file =
      std::filesystem::temp_directory_path(ignored) / fmt::format("skulk-{:08x}{:08x}.rec", random(), random());
  const std::string path = utf8_path(file);
  const Status recorded = record(trial, path);
  Result<Replay> replay = recorded ? Replay::load_file(path) : recorded.error();
  std::filesystem::remove(file, ignored);
  return replay;
}

void Trials::start(const std::string& path, bool plays) {
  stop();
  const std::lock_guard lock(mutex_);
  plays_ = plays;
  running_ = true;
  stops_ = false;
  done_ = 0;
  summary_.clear();
  trials_.clear();
  thread_ = std::thread([this, path] { work(path); });
}

void Trials::stop() {
  stops_ = true;
  if (thread_.joinable()) thread_.join();
}

void Trials::work(const std::string& path) {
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

void Trials::run_tests(const scene::Loaded& loaded) {
  std::size_t passed = 0;
  for (std::size_t i = 0; i < loaded.tests.size(); ++i) {
    const auto progress = [&](double done) {
      note_progress((static_cast<double>(i) + done) / static_cast<double>(loaded.tests.size()));
    };
    const inspect::Verdict verdict = inspect::run_scenario(loaded.tests[i], {.progress = progress});
    passed += verdict.passed() ? 1 : 0;
    add(trial_of(loaded.tests[i], verdict));
  }
  conclude(loaded.tests.empty()
               ? "This scene has no tests."
               : fmt::format("{} of {} passed", passed, inspect::counted(loaded.tests.size(), "test")));
}

void Trials::run_playtest(const scene::Loaded& loaded) {
  const auto progress = [&](double done) { note_progress(done); };
  const std::uint32_t threads = std::max(std::thread::hardware_concurrency(), 2U) - 1;
  const auto report = inspect::run_playtest(loaded.playtest, {.threads = threads, .progress = progress});
  if (!report) return conclude(report.error().message);
  for (const inspect::Finding& finding : report->findings) add(trial_of(loaded, report->sweep, finding));
  conclude(fmt::format("{} and {} in {}", inspect::counted(report->errors(), "error"),
                       inspect::counted(report->warnings(), "warning"), inspect::counted(report->sweep.runs, "run")));
}

void Trials::note_progress(double done) {
  done_ = done;
  if (stops_) throw Stopped{};
}

void Trials::add(Trial trial) {
  const std::lock_guard lock(mutex_);
  trials_.push_back(std::move(trial));
}

void Trials::conclude(std::string summary) {
  const std::lock_guard lock(mutex_);
  summary_ = std::move(summary);
  running_ = false;
}

void Trials::write(inspect::Json& json) const {
  const std::lock_guard lock(mutex_);
  json.begin_object().key("running").boolean(running_).key("done").number(done_).key("summary").text(summary_);
  json.key("trials").begin_array();
  for (const Trial& trial : trials_) {
    json.begin_object().key("title").text(trial.title).key("grade").text(trial.grade);
    json.key("can_open").boolean(static_cast<bool>(trial.run)).key("lines").begin_array();
    for (const std::string& line : trial.lines) json.text(line);
    json.end_array().end_object();
  }
  json.end_array().end_object();
}

std::optional<Trial> Trials::find(std::size_t index) const {
  const std::lock_guard lock(mutex_);
  return index < trials_.size() && trials_[index].run ? std::optional(trials_[index]) : std::nullopt;
}

}  // namespace skulk::serve
