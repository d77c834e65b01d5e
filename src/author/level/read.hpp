// Reads a level file of any known format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "author/files/provider.hpp"
#include "author/level/geometry.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

/// The keys of a scene's `level` that affect how its file is read.
struct ReadOptions {
  std::vector<std::string> solid;    ///< What stops feet and eyes. Empty: go by the usual names.
  std::vector<std::string> gaps;     ///< What stops feet but not eyes.
  std::string name;                  ///< Which level of an LDtk project, or scene of a glTF file. Empty: the first.
  bool walkable = false;             ///< The file already is a navigation mesh.
  float scale = 1;                   ///< Metres to a unit of a 3D file.
  bool z_up = false;                 ///< A 3D file's up axis is z, not y.
  std::vector<std::string> navmesh;  ///< The glTF nodes or scenes that are one. Empty: go by the usual names.
  std::string scenery;               ///< The path of a 3D file that stops sight on a navigation mesh.

  friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

/// An error's message starts with the file, and with `:LINE:COLUMN` where that is known.
Result<Geometry> read_level(const std::string& path, const ReadOptions& options,
                            const FileProvider& files = disk_files());

/// Rows of `#`, `.` and `~`. An error's message starts with `ROW:COLUMN: `, counted from 1 within the text.
Result<Geometry> read_grid(std::string_view text);

Result<Geometry> open_field(float width, float height);

}  // namespace skulk::level
