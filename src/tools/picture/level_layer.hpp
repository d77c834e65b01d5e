// Draws the level itself.
#pragma once

#include "tools/common/islands.hpp"
#include "tools/common/level_now.hpp"
#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {

class LevelLayer {
 public:
  /// Of a 3D level, only the islands that hold one of the places `in_use` are shown: roofs would hide the rooms.
  /// With a `sim`, which may be null, it is shown as it is there now.
  LevelLayer(const nav::Ground& ground, const perception::Occluders& occluders, const Simulation* sim,
             const PictureDef& def, std::span<const Point> in_use);

  std::vector<Floor> floors() const { return find_floors(mesh_, shown_); }
  bool flat() const { return ground_.flat; }
  /// What is worth showing, in metres.
  Rect bounds() const;
  /// Such as "From 3 to 4.5 m".
  static std::string heights_text(Floor floor);

  void add_to_legend(Legend& legend) const;
  void draw(Panel& panel) const;
  /// With the drops and jumps between them, and only if they were asked for.
  void draw_polygons(const Panel& panel) const;
  void draw_walls(const Panel& panel) const;

 private:
  void show_only_islands_at(std::span<const Point> places);
  void draw_mesh_as_floor(const Panel& panel) const;
  void draw_relief(const Panel& panel) const;
  void draw_rim(const Panel& panel, float width, Color color) const;
  /// Where a steep triangle crosses the height of a waist, as on an architect's plan; else empty.
  std::vector<Point> wall_line(std::span<const Point> triangle, Floor heights) const;
  /// Fills from one face of a wall to the other, if that is close behind.
  void fill_thin_wall(const Panel& panel, Point from, Point to, Color color) const;
  /// Whether the wall along a `wall_line` goes on up to the eyes of a body of the usual height.
  bool stops_eyes(Point from, Point to) const;
  /// The part of a polygon between two heights, in pixels.
  std::vector<Vec2> slice(const Panel& panel, std::uint32_t polygon, Floor heights) const;
  /// The height of the nearest mesh on the floor, if there is any close by.
  std::optional<float> floor_near(Vec2 at, Floor floor) const;
  bool has_relief() const { return !islands_ && highest_ - lowest_ > 0.5F; }

  const nav::Ground& ground_;
  const perception::LiveOccluders baked_occluders_;
  const perception::LiveOccluders& occluders_;
  const Scenery scenery_;
  const Box box_;
  const nav::Mesh& mesh_;
  const level::Geometry* geometry_;       ///< Only of a 2D level.
  std::optional<RankedIslands> islands_;  ///< Only if the polygons are shown.
  std::vector<Crossing> jumps_;           ///< The same.
  std::vector<bool> shown_;
  std::vector<std::uint32_t> polygons_;  ///< Those that are shown.
  Rect extent_;
  float lowest_ = infinity;
  float highest_ = -infinity;
};

}  // namespace skulk::tools
