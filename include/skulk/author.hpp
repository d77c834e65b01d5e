// The author library: for tools, and for games that load scenes or make levels as they run.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/export.h"
#include "skulk/pack.hpp"
#include "skulk/result.hpp"
#include "skulk/types.hpp"

namespace skulk {

// Generated from bindings/api.yaml: Tile.
enum class Tile : std::uint8_t {
  floor = 0,
  wall = 1,  ///< Stops feet and eyes.
  gap = 2,   ///< Stops feet only.
};
// End of generated code.

/// A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall.
struct TileLevelDef {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::span<const Tile> tiles;  ///< Row by row.
};

struct Outline {
  std::span<const Vec3> corners;  ///< At least three, in either winding. A wall of two is a thin one.
  Tile tile = Tile::floor;
};

/// A 2D level: all the floors, less the walls and gaps. Outside is wall.
struct PolygonLevelDef {
  std::span<const Outline> polygons;
};

/// A 3D level, with y up.
struct TriangleLevelDef {
  std::span<const Vec3> vertices;
  std::span<const std::uint32_t> triangles;  ///< Three indices each, anticlockwise seen from outside.
  float max_step = 0.45F;                    ///< The highest step that a body climbs, in metres.
  float max_slope = 45;                      ///< The steepest floor, in degrees.
};

/// A level file, with the settings that a scene's `level` has under the same names.
struct FileLevelDef {
  std::string path;
  std::vector<std::string> solid;
  std::vector<std::string> gaps;
  std::string name;
  bool walkable = false;
  float scale = 1;
  bool z_up = false;  ///< As `up: z`.
  float max_step = 0.45F;
  float max_slope = 45;
  std::vector<std::string> navmesh;
  std::string scenery;
  float bake_radius = 0.5F;
};

// Generated from bindings/api.yaml: calls.

/// Compiles a scene and bakes its level. The scene's `tests` are not read. Fails with `bad_data`, whose message lists
/// every mistake as `skulk check` prints them. `warnings`, which may be null, gets the warnings of a scene that loads
/// in the same form.
SKULK_API Result<Pack> load_scene(const std::string& path, std::string* warnings = nullptr);

/// The same from text. `path` names it in messages, and the files that it names are looked for beside that.
SKULK_API Result<Pack> load_scene_text(std::string_view text, const std::string& path = "scene.yaml",
                                       std::string* warnings = nullptr);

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

// End of generated code.

}  // namespace skulk
