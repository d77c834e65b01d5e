// Opens what commands read, and checks what they are about to write.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "level/geometry.hpp"
#include "scene/load.hpp"
#include "skulk/pack.hpp"
#include "world/container.hpp"

namespace skulk::cli {

/// By the file's first bytes. A pipe is `other`, since looking would use them up.
FileType type_of_file(const std::string& path);

/// A folder stands for the `scene.yaml` in it.
std::string scene_file(const std::string& path);

struct OpenScene {
  Pack pack;
  std::shared_ptr<const level::Geometry> geometry;  ///< Null for a pack.
  std::vector<std::string> files;                   ///< All that were read.
};

/// Takes a scene or a pack. Prints the scene's warnings and mistakes, and fails if there is a mistake.
OpenScene open_scene(const std::string& path, const std::vector<scene::Override>& overrides = {});

/// Fails unless each output can be written, and is neither another output nor an input. Empty paths are passed over.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

/// Makes a folder for outputs unless it is there, or fails.
void make_folder(const std::string& path);
/// The paths of a folder's files that have this ending, sorted.
std::vector<std::string> files_in(const std::string& folder, std::string_view ending);

/// The last part of a path, with the folder before it if that part says little, as `scene.yaml` does.
std::string short_name(const std::string& path);

}  // namespace skulk::cli
