// For the commands that read scenes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "author/level/geometry.hpp"
#include "author/scene/load.hpp"
#include "skulk/pack.hpp"
#include "tools/cli/options.hpp"

namespace skulk::cli {

/// `--set KEY=VALUE`.
void declare_overrides(Options& options, std::vector<scene::Override>& into, const std::string& value = "KEY=VALUE",
                       const std::string& help = "Replace a value of the scene, as in kinds.guard.sight.range=5");

/// Takes a folder for its `scene.yaml`, and refuses a pack. Prints nothing but progress.
scene::Loaded load_scene_file(const std::string& path, scene::LoadOptions options);
inline scene::Loaded load_with_tests(const std::string& path, const std::vector<scene::Override>& overrides) {
  return load_scene_file(path, {.overrides = overrides, .tests = true});
}

struct OpenScene {
  Pack pack;
  std::shared_ptr<const level::Geometry> geometry;  ///< Null for a pack.
  std::vector<std::string> files;                   ///< All that were read.
};

/// Takes a scene or a pack. Prints the scene's warnings and mistakes, and fails if there is a mistake.
OpenScene open_scene(const std::string& path, const std::vector<scene::Override>& overrides = {});

}  // namespace skulk::cli
