// Reads a scene's `level` and `marks`.
#pragma once

#include <memory>

#include "author/files/provider.hpp"
#include "author/level/bake.hpp"
#include "author/scene/fields.hpp"
#include "author/scene/names.hpp"

namespace skulk::scene {

/// Null, with an error, if it cannot be read. Adds a level file to `files`.
std::shared_ptr<const level::Geometry> read_geometry(Report& report, const Fields& level, const FileProvider& provider,
                                                     std::vector<std::string>& files);

/// Adds the level's marks, and then the scene's, to `names`.
void read_marks(Report& report, const Fields& scene, const level::Geometry* geometry, Names& names);

/// Also adds the gates to `names`.
nav::Features read_features(Report& report, const Fields& level, Names& names);

}  // namespace skulk::scene
