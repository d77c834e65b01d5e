// While anything still uses a level, it is neither read nor baked again. Levels are found by their contents, and
// nothing here keeps one alive: it goes with its last pack. All of this is thread-safe.
#pragma once

#include <memory>

#include "author/level/bake.hpp"
#include "author/level/read.hpp"
#include "runtime/pack/internals.hpp"

namespace skulk::scene {

/// As `level::read_level`. The files are read each time, but only parsed if they have changed.
Result<std::shared_ptr<const level::Geometry>> read_shared(const std::string& path, const level::ReadOptions& options,
                                                           const FileProvider& files);

/// As `level::bake`. A level that differs from those in use takes what it can from them.
Result<std::shared_ptr<const LevelData>> bake_shared(const level::Geometry& geometry, level::BakeOptions options);

/// Keeps what a level from `bake_shared` was read from for as long as that level.
void keep_geometry(const LevelData& level, std::shared_ptr<const level::Geometry> geometry);
/// Likewise, a level that was baked to check one of its meshes.
void keep_check(const LevelData& level, std::uint32_t mesh, std::shared_ptr<const LevelData> check);

}  // namespace skulk::scene
