// The author library: for tools, and for games that load scenes or make levels as they run.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/export.h"
#include "skulk/files.hpp"
#include "skulk/pack.hpp"
#include "skulk/result.hpp"
#include "skulk/types.hpp"

namespace skulk {

// Generated from bindings/api.yaml: Tile.
/// What a part of a 2D level is.
enum class Tile : std::uint8_t {
  floor = 0,  ///< Can be walked on.
  wall = 1,   ///< Blocks movement and sight.
  gap = 2,    ///< Blocks movement only.
};
// End of generated code.

/// A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall.
struct TileLevelDef {
  std::uint32_t width = 0;      ///< The number of columns.
  std::uint32_t height = 0;     ///< The number of rows.
  std::span<const Tile> tiles;  ///< `width` times `height`, row by row.
};

/// One polygon of a 2D level.
struct Outline {
  std::span<const Vec3> corners;  ///< At least three, in either winding. A wall of two is a thin one.
  Tile tile = Tile::floor;        ///< What its inside is.
};

/// A 2D level: all the floors, less the walls and gaps. Outside is wall.
struct PolygonLevelDef {
  std::span<const Outline> polygons;  ///< At least one must be floor.
};

/// A 3D level, with y up.
struct TriangleLevelDef {
  std::span<const Vec3> vertices;            ///< The corners of the triangles.
  std::span<const std::uint32_t> triangles;  ///< Three indices each, anticlockwise seen from outside.
  float max_step = 0.45F;                    ///< The highest step that a body climbs, in metres.
  float max_slope = 45;                      ///< The steepest floor, in degrees.
};

/// A level file, with the settings that a scene's `level` has under the same names.
struct FileLevelDef {
  std::string path;                ///< Its extension says what format it has.
  std::vector<std::string> solid;  ///< The names of what blocks movement and sight. Empty for the usual names.
  std::vector<std::string> gaps;   ///< The names of what blocks movement only.
  std::string name;                ///< Which level of an LDtk project, or scene of a glTF file. Empty for the first.
  bool walkable = false;           ///< The file already is a navigation mesh.
  float scale = 1;                 ///< Metres to a unit of a 3D file. Above 0.
  bool z_up = false;               ///< A 3D file's up axis is z, as with `up: z`.
  float max_step = 0.45F;          ///< The highest step that a body climbs, in metres.
  float max_slope = 45;            ///< The steepest floor, in degrees.
  std::vector<std::string>
      navmesh;               ///< The glTF nodes or scenes that are a navigation mesh. Empty for the usual names.
  std::string scenery;       ///< The path of a 3D file that blocks sight on a navigation mesh, if any.
  float bake_radius = 0.5F;  ///< How far the edge of a navigation mesh is from the walls, in metres.
};

// Generated from bindings/api.yaml: Severity.
/// How serious a diagnostic is.
enum class Severity : std::uint32_t {
  error = 0,    ///< It must be fixed.
  warning = 1,  ///< It is allowed, but is probably a mistake.
};
// End of generated code.

// Generated from bindings/api.yaml: structs.

/// One mistake in a scene, with its place.
struct Diagnostic {
  Severity severity{};       ///< An error or a warning.
  std::string file;          ///< The path of the scene, or of the included file that has the mistake.
  std::uint32_t line = 0;    ///< From 1; 0 if it is about the whole file.
  std::uint32_t column = 0;  ///< From 1, in characters; 0 if it is about the whole file.
  std::string message;       ///< What is wrong and what to change, without the place.
};

/// What a check of a scene found.
struct CheckReport {
  bool ok = false;                      ///< True if no diagnostic is an error.
  std::vector<Diagnostic> diagnostics;  ///< In the order of the files and their lines.
};

// End of generated code.

// Generated from bindings/api.yaml: calls.

/// Compiles a scene and bakes its level. The scene's `tests` are not read. Fails with `bad_data`, whose message lists
/// every mistake as `skulk check` prints them. `warnings`, which may be null, gets the warnings of a scene that loads
/// in the same form.
SKULK_API Result<Pack> load_scene(const std::string& path, std::string* warnings = nullptr);

/// The same from text. `path` names it in messages, and the files that it names are looked for beside that.
SKULK_API Result<Pack> load_scene_text(std::string_view text, const std::string& path = "scene.yaml",
                                       std::string* warnings = nullptr);

/// As `load_scene`, but the scene, its includes and its level files all come from `files`. The disk is not touched.
/// Fails with `callback` if the provider throws.
SKULK_API Result<Pack> load_scene_from(const FileProvider& files, const std::string& path,
                                       std::string* warnings = nullptr);

/// Finds the mistakes in a scene and its `tests`, without baking the level, and so quickly enough for an editor. It
/// misses only what a bake shows: a level with no room for a body, places that are off the floor, and passages that
/// are too tight. A mistake or an unreadable file is a diagnostic, and does not make the call fail.
SKULK_API Result<CheckReport> check_scene(const std::string& path);

/// The same, with every file from `files`, which may hold an editor's unsaved text. Fails with `callback` if the
/// provider throws.
SKULK_API Result<CheckReport> check_scene_from(const FileProvider& files, const std::string& path);

// The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
// that they were compiled with. Give the result to `World::reload` or `World::create`. Baking takes time, but
// touches no world, and so may run on any thread. Each fails with `limit` for a level that is too large.

/// From tiles. Fails with `invalid_argument` if there are none, or their count or a value is wrong.
SKULK_API Result<Pack> with_level(const Pack& pack, const TileLevelDef& level);

/// From polygons. Fails with `invalid_argument` if none is floor, or one has too few corners.
SKULK_API Result<Pack> with_level(const Pack& pack, const PolygonLevelDef& level);

/// From triangles. Fails with `invalid_argument` if there are none, or an index names no vertex.
SKULK_API Result<Pack> with_level(const Pack& pack, const TriangleLevelDef& level);

/// From a file, whose marks are added for `World::mark`. If it cannot be read, the error says where and why.
SKULK_API Result<Pack> with_level(const Pack& pack, const FileLevelDef& level);

/// The same, with that file and those that it names from `files`. Fails with `callback` if the provider throws.
SKULK_API Result<Pack> with_level(const Pack& pack, const FileLevelDef& level, const FileProvider& files);

// End of generated code.

}  // namespace skulk
