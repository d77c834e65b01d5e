// Reads a scene's files into one tree.
#pragma once

#include "author/scene/load.hpp"
#include "author/scene/report.hpp"

namespace skulk::scene {

struct Sources {
  const Node* root = nullptr;      ///< Null if a file cannot be read at all.
  std::vector<std::string> paths;  ///< Of the files that were merged. The values of an earlier one win.
};

/// The scene in `bytes`, with its includes and overrides applied. Adds the included files to `files`.
Sources read_sources(Report& report, std::string_view bytes, const std::string& path, const LoadOptions& options,
                     std::vector<std::string>& files);

}  // namespace skulk::scene
