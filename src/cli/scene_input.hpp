// For the commands that need a scene's text, and cannot do with a pack.
#pragma once

#include "cli/options.hpp"
#include "scene/load.hpp"

namespace skulk::cli {

/// `--set KEY=VALUE`.
Option& declare_overrides(Options& options, std::vector<scene::Override>& into);

/// Takes a folder for its `scene.yaml`. Prints nothing but progress.
scene::Loaded load_scene_file(const std::string& path, scene::LoadOptions options);
inline scene::Loaded load_with_tests(const std::string& path, const std::vector<scene::Override>& overrides) {
  return load_scene_file(path, {.overrides = overrides, .tests = true});
}

}  // namespace skulk::cli
