// Reads a scene's files into one tree.
#pragma once

#include "author/scene/load.hpp"
#include "author/scene/report.hpp"

namespace skulk::scene {

/// The scene in `bytes`, with its includes and overrides applied. Null if a file cannot be read at all.
/// Adds the included files to `files`.
const Node* read_sources(Report& report, std::string_view bytes, const std::string& path, const LoadOptions& options,
                         std::vector<std::string>& files);

}  // namespace skulk::scene
