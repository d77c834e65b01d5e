#include "cli/scene_input.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"

namespace skulk::cli {

Option& declare_overrides(Options& options, std::vector<scene::Override>& into) {
  const auto take = [&into](const std::string& given) {
    const std::size_t equals = given.find('=');
    if (equals == std::string::npos) wrong_usage("--set takes KEY=VALUE, as in --set kinds.guard.sight.range=5");
    into.push_back({given.substr(0, equals), given.substr(equals + 1)});
  };
  return options.add({.name = "--set",
                      .value = "KEY=VALUE",
                      .help = "Replace a value of the scene, as in kinds.guard.sight.range=5",
                      .take = take,
                      .repeats = true});
}

scene::Loaded load_scene_file(const std::string& path, scene::LoadOptions options) {
  if (type_of_file(path) != FileType::other) {
    return {{{scene::Severity::error, path, 0, 0,
              "this is a pack, save or recording; give the scene that it was made from"}}};
  }
  Progress progress("Baking");
  options.progress = [&](float done) { progress.update(done); };
  return scene::load_file(scene_file(path), options);
}

}  // namespace skulk::cli
