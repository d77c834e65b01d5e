// A first scene for a level file.
#pragma once

#include <memory>
#include <string>

namespace skulk::server {

struct StarterScene {
  std::string text;
  std::shared_ptr<const void> kept_level;  ///< See `scene::Loaded`.
};

/// A player and a few guards on the level's largest floor, for a scene at `path`. If the level has a mistake, the scene
/// has no actors, and shows that mistake when it is opened.
StarterScene starter_scene(const std::string& path, const std::string& level_file);

}  // namespace skulk::server
