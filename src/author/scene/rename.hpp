// Renames one of a scene's names in all of its files.
#pragma once

#include "author/files/provider.hpp"

namespace skulk::scene {

struct Renaming {
  std::string file;        ///< As diagnostics name it.
  std::uint32_t line = 0;  ///< With `column`: any place in the name, or just after it. Both count from 1.
  std::uint32_t column = 0;
  std::string name;  ///< The new one.
};

/// The new text of each file that changes, by its path; none if no name of the scene is at that place. Fails if the
/// name cannot be changed in the text, if the new one is taken, or if the scene would mean something else with it.
Result<FileContents> rename_symbol(const std::string& scene_path, EditedFiles files, const Renaming& renaming);

}  // namespace skulk::scene
