#include <fmt/format.h>

#include <algorithm>

#include "runtime/pack/internals.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class CheckCommand : public Command {
  Help help() const override {
    return {"check",
            "Report every mistake in a scene",
            "Reads the scene, its includes, its level and its tests, and reports each mistake with its line and the "
            "nearest valid name. Warnings are about what is allowed but unlikely to be meant, such as a state that "
            "nothing leads to.",
            {"skulk check scene.yaml", "skulk check samples/*/scene.yaml --strict"}};
  }

  void declare(Options& options) override {
    options.arguments("SCENE", "The scenes", paths_);
    options.flag("--strict", "Fail on warnings too", strict_);
    declare_overrides(options, overrides_);
    options.json(json_);
  }

  Exit run() override {
    bool good = true;
    for (const std::string& path : paths_) {
      const scene::Loaded loaded = load_with_tests(path, overrides_);
      const bool ok = loaded.pack && (!strict_ || loaded.diagnostics.empty());
      good = good && ok;
      print_message(scene::to_text(loaded.diagnostics));
      if (json_) {
        print(as_json(path, loaded, ok));
      } else if (loaded.pack) {
        print(summary(path, loaded));
      } else {
        print_message(fmt::format("{}: {}\n", tools::printable(path), stats(loaded)));
      }
    }
    return good ? Exit::done : Exit::fault;
  }

  static std::string stats(const scene::Loaded& loaded) {
    const auto is_error = [](const scene::Diagnostic& found) { return found.severity == scene::Severity::error; };
    const auto errors =
        static_cast<std::size_t>(std::count_if(loaded.diagnostics.begin(), loaded.diagnostics.end(), is_error));
    const std::size_t warnings = loaded.diagnostics.size() - errors;
    return (errors == 0 ? "no mistakes" : tools::counted(errors, "mistake")) +
           (warnings == 0 ? "" : ", " + tools::counted(warnings, "warning"));
  }

  static std::string summary(const std::string& path, const scene::Loaded& loaded) {
    const SceneDef& def = Internals::scene(*loaded.pack);
    std::uint64_t actors = 0;
    for (const ActorDef& actor : def.actors) actors += actor.count;
    std::string text = fmt::format("{}: {} ({}, {}, {}{})\n", tools::printable(path), stats(loaded),
                                   tools::counted(def.kinds.size(), "kind"), tools::counted(actors, "actor"),
                                   tools::counted(loaded.tests.size(), "test"), loaded.geometry ? "" : ", no level");
    if (!loaded.geometry) return text;
    for (const std::string& note : loaded.geometry->notes) text += fmt::format("  level: {}\n", tools::printable(note));
    return text;
  }

  static std::string as_json(const std::string& path, const scene::Loaded& loaded, bool ok) {
    tools::Json json;
    json.begin_object().key("scene").text(path).key("ok").boolean(ok).key("diagnostics").begin_array();
    for (const scene::Diagnostic& found : loaded.diagnostics) {
      json.begin_object().key("severity").text(found.severity == scene::Severity::error ? "error" : "warning");
      json.key("file").text(found.file).key("line").whole(found.line).key("column").whole(found.column);
      json.key("message").text(found.message);
      if (!found.suggestion.empty()) json.key("suggestion").text(found.suggestion);
      json.end_object();
    }
    return json.end_array().end_object().end_line().str();
  }

  std::vector<std::string> paths_;
  std::vector<scene::Override> overrides_;
  bool strict_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace skulk::cli
