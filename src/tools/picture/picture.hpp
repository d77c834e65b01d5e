// A view from above of a level and those on it, as PNG or SVG.
#pragma once

#include <string>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"
#include "skulk/world.hpp"
#include "tools/picture/canvas/drawing.hpp"
#include "tools/picture/trails.hpp"

namespace skulk::tools {

/// A place to point out.
struct Spot {
  Vec3 at;
  std::string label;
};

struct HeatCell {
  Vec3 centre;
  float value = 0;
};

struct Heat {
  std::string label;  ///< What the values are, such as "Seconds spent".
  float cell_size = 1;
  std::vector<HeatCell> cells;
};

/// All is optional. Points are in the level's own form.
struct PictureDef {
  std::string title;
  std::string caption;                        ///< Wrapped to fit; `\n` starts a line.
  const level::Geometry* geometry = nullptr;  ///< Gives the exact walls and gaps of a 2D level.
  const Trails* trails = nullptr;
  std::vector<ActorId> highlighted;  ///< Ringed and named, also where they were last if they are gone.
  std::vector<Spot> spots;
  std::vector<std::vector<Vec3>> routes;
  Heat heat;
  bool actors = true;
  bool mesh = false;      ///< Show the polygons of the walkable mesh, coloured by island.
  float radius = 0;       ///< Which mesh: the one for a body of this radius.
  bool is_frame = false;  ///< Of an animation: trails are short, and the view, shapes and colours hold still.
};

enum class PictureFormat { png, svg };

/// By the ending of the name, in any letter case.
Result<PictureFormat> picture_format(const std::string& path);

Drawing draw_picture(const World& world, const PictureDef& def);
/// The bytes of the file.
Result<std::string> render_picture(PictureFormat format, const World& world, const PictureDef& def);

[[nodiscard]] Status write_picture(const std::string& path, const World& world, const PictureDef& def);
/// A level on which no world runs.
[[nodiscard]] Status write_picture(const std::string& path, const nav::Ground& ground,
                                   const perception::Occluders& occluders, const PictureDef& def);

}  // namespace skulk::tools
