#include "tools/cli/scene_input.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"

namespace skulk::cli {

void declare_overrides(Options& options, std::vector<scene::Override>& into, const std::string& value,
                       const std::string& help) {
  const auto take = [&into](const std::string& given) {
    const std::size_t equals = given.find('=');
    if (equals == std::string::npos) wrong_usage("--set takes KEY=VALUE, as in --set kinds.guard.sight.range=5");
    into.push_back({given.substr(0, equals), given.substr(equals + 1)});
  };
  options.add("--set", value, help, take, true);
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

OpenScene open_scene(const std::string& path, const std::vector<scene::Override>& overrides) {
  switch (type_of_file(path)) {
    case FileType::pack:
      if (!overrides.empty()) wrong_usage("--set changes a scene, but " + path + " is a pack");
      return {must(Pack::load_file(path)), nullptr, {path}};
    case FileType::save: fail(path + " is a save, not a scene; give it to 'skulk run SCENE --load'");
    case FileType::recording: fail(path + " is a recording, not a scene; give it to 'skulk replay'");
    case FileType::other: break;
  }
  scene::Loaded loaded = load_scene_file(path, {.overrides = overrides});
  print_message(scene::to_text(loaded.diagnostics));
  if (!loaded.pack) fail("");
  return {*std::move(loaded.pack), std::move(loaded.geometry), std::move(loaded.files)};
}

}  // namespace skulk::cli
