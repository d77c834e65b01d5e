#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "author/files/text.hpp"
#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/scenario/results.hpp"
#include "tools/why/failed_test.hpp"

namespace skulk::cli {
namespace {

/// Letters and digits, with hyphens for all else: safe as a file's name anywhere.
std::string slug_of(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::string slug;
  for (const char byte : lower_case(text)) {
    const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
    if (slug.size() < longest && (plain || (!slug.empty() && slug.back() != '-'))) slug += plain ? byte : '-';
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug.empty() ? "test" : slug;
}

class TestCommand : public Command {
  Help help() const override {
    return {"test",
            "Run the scenario tests of scenes",
            "Each test under `tests` runs on simulated time, with the stand-ins of the game's actions. A failure says "
            "what was expected, what happened instead and when, with the seed, a picture, a recording and why. A scene "
            "without tests fails.",
            {"skulk test scene.yaml", "skulk test samples/*/scene.yaml --junit report.xml",
             "skulk test scene.yaml --only flees --seed 7"}};
  }

  void declare(Options& options) override {
    options.arguments("SCENE", "The scenes", paths_);
    options.text("--only", "TEXT", "Run only the tests that have this in their names", only_);
    options.seed(run_.seed, "Run with this seed, in place of each test's own");
    options.whole("--seeds", "N", "Run each test with this many seeds", run_.seeds, 1, 1000000);
    options.text("-o,--output", "FOLDER", "Where the pictures and recordings of failures go (skulk-failures)", folder_);
    options.text("--junit", "FILE", "Write a JUnit XML report", junit_);
    declare_overrides(options, overrides_);
    options.json(json_);
  }

  Exit run() override {
    check_outputs({junit_}, paths_);
    std::vector<tools::SceneResult> scenes;
    for (const std::string& path : paths_) scenes.push_back(run_scene(path));
    if (!junit_.empty()) must(write_file(junit_, tools::junit_xml(scenes)));
    const auto broken = static_cast<std::size_t>(
        std::count_if(scenes.begin(), scenes.end(), [](const auto& scene) { return !scene.mistakes.empty(); }));
    if (passed_ + failed_ + broken == 0) fail(fmt::format("no test has '{}' in its name", only_));
    std::string summary = fmt::format("{} of {} passed", passed_, tools::counted(passed_ + failed_, "test"));
    if (broken > 0) summary += fmt::format("; {} could not be tested", tools::counted(broken, "scene"));
    print(json_ ? as_json(scenes) : summary + "\n");
    return failed_ + broken == 0 ? Exit::done : Exit::fault;
  }

  tools::SceneResult run_scene(const std::string& path) {
    scene::Loaded loaded = load_with_tests(path, overrides_);
    inputs_ = with_images(loaded.files, loaded.geometry.get());
    check_outputs({junit_}, inputs_);
    if (loaded.pack && loaded.tests.empty()) {
      loaded.diagnostics.push_back(
          {scene::Severity::error, path, 0, 0, "this scene has no `tests`; 'skulk new' writes one that has"});
    }
    const std::string messages = scene::to_text(loaded.diagnostics);
    print_message(messages);
    if (!loaded.pack || loaded.tests.empty()) return {path, messages};
    tools::SceneResult result{path};
    for (const scene::Scenario& scenario : loaded.tests) {
      if (lower_case(scenario.name).find(lower_case(only_)) == std::string::npos) continue;
      if (!json_ && result.tests.empty()) print(tools::printable(path) + "\n");
      result.tests.push_back(run_test(path, scenario));
    }
    return result;
  }

  tools::TestResult run_test(const std::string& path, const scene::Scenario& scenario) {
    tools::TestResult result{scenario.name, scenario.files[scenario.source.file], scenario.source.line};
    const auto began = std::chrono::steady_clock::now();
    {
      Progress progress("Testing");
      tools::ScenarioOptions options = run_;
      options.progress = [&](double done) { progress.update(done); };
      result.verdict = tools::run_scenario(scenario, options);
    }
    result.wall_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    const tools::Verdict& verdict = result.verdict;
    ++(verdict.passed() ? passed_ : failed_);
    const std::string share = verdict.passed() ? "" : fmt::format("{} of ", verdict.failed_seeds.size());
    const std::string seeds = verdict.seeds == 1 ? "" : fmt::format(" ({}{} seeds)", share, verdict.seeds);
    if (!json_)
      print(
          fmt::format("  {}  {}{}\n", verdict.passed() ? "ok    " : "FAILED", tools::printable(scenario.name), seeds));
    if (verdict.passed()) return result;
    result.details = tools::failure_text(scenario, verdict);
    attach_evidence(path, scenario, result);
    print_message(result.details);
    return result;
  }

  /// A file that cannot be written must not hide the failure.
  void attach_evidence(const std::string& path, const scene::Scenario& scenario, tools::TestResult& result) {
    const std::string scene_name = short_name(path);
    const std::string stem = slug_of(scene_name.substr(0, scene_name.rfind('.')) + " " + scenario.name);
    std::string name = stem;
    for (int number = 2; !taken_.insert(name).second; ++number) name = fmt::format("{}-{}", stem, number);
    const std::string file = fmt::format("{}/{}.png", folder_, name);
    Status status = make_folder(folder_);
    if (status) status = may_replace(file, inputs_);
    if (status) status = tools::write_failure_picture(file, scenario, result.verdict);
    if (status) result.attachments.push_back(file);
    result.details += fmt::format("  picture:  {}\n", status ? file : "none: " + status.error().message);
    const std::string recording = fmt::format("{}/{}.recording", folder_, name);
    const Status allowed = may_replace(recording, inputs_);
    const Result<std::string> why =
        allowed ? tools::record_and_explain(recording, scenario, result.verdict) : allowed.error();
    if (why) result.attachments.push_back(recording);
    result.details +=
        fmt::format("  recording: {}\n{}", why ? recording : "none: " + why.error().message, why ? *why : "");
  }

  std::string as_json(const std::vector<tools::SceneResult>& scenes) const {
    tools::Json json;
    json.begin_object().key("passed").whole(passed_).key("failed").whole(failed_).key("scenes").begin_array();
    for (const tools::SceneResult& scene : scenes) {
      json.begin_object()
          .key("scene")
          .text(scene.path)
          .key("loaded")
          .boolean(scene.mistakes.empty())
          .key("tests")
          .begin_array();
      for (const tools::TestResult& test : scene.tests) {
        json.begin_object().key("name").text(test.name).key("passed").boolean(test.verdict.passed());
        json.key("seeds").whole(test.verdict.seeds).key("failed_seeds").begin_array();
        for (const std::uint64_t seed : test.verdict.failed_seeds) json.whole(seed);
        json.end_array().key("failures").begin_array();
        for (const tools::Unmet& unmet : test.verdict.unmet) {
          json.begin_object().key("line").whole(unmet.source.line).key("tick").whole(unmet.tick);
          json.key("expected").text(unmet.expected).key("instead").text(unmet.instead).end_object();
        }
        json.end_array().key("attachments").begin_array();
        for (const std::string& file : test.attachments) json.text(file);
        json.end_array().end_object();
      }
      json.end_array().end_object();
    }
    return json.end_array().end_object().end_line().str();
  }

  std::vector<std::string> paths_;
  std::vector<std::string> inputs_;  ///< Of the scene that is being tested.
  std::vector<scene::Override> overrides_;
  tools::ScenarioOptions run_;
  std::string only_;
  std::string folder_ = "skulk-failures";
  std::string junit_;
  bool json_ = false;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::set<std::string> taken_;
};

}  // namespace

std::unique_ptr<Command> test_command() { return std::make_unique<TestCommand>(); }

}  // namespace skulk::cli
