// A level as its file describes it: what every reader makes, and what baking takes.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk::level {

enum class Tile : std::uint8_t {
  floor = 0,
  wall = 1,  ///< Stops feet and eyes.
  gap = 2,   ///< Stops feet only.
};

/// Tiles of 1 by 1 m, row by row. Column c of row r covers origin + (c..c+1, r..r+1).
struct TileGrid {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  Vec2 origin;
  std::vector<Tile> tiles;

  friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

struct Obstacle {
  std::vector<Vec2> points;  ///< In either winding.
  bool closed = true;        ///< Otherwise a thin wall along the points.
  bool stops_eyes = true;

  friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

/// A named object of the level.
struct Mark {
  std::string name;
  Point at;
  float radius = 0;
  std::vector<Point> points;  ///< Of a polyline or polygon, for routes and regions.

  friend bool operator==(const Mark&, const Mark&) = default;
};

struct Geometry {
  bool flat = true;

  // A 2D level is the union of the grid's extent and `floors`, less the grid's solid tiles and `obstacles`. Outside is
  // wall.
  TileGrid grid;
  std::vector<std::vector<Vec2>> floors;
  std::vector<Obstacle> obstacles;

  // A 3D level: three indices a triangle, anticlockwise seen from outside in the file's right-handed, y-up axes.
  std::vector<Point> vertices;
  std::vector<std::uint32_t> triangles;
  bool walkable = false;                ///< The triangles already are a navigation mesh.
  std::vector<Point> scenery_vertices;  ///< What stops sight on such a mesh.
  std::vector<std::uint32_t> scenery_triangles;
  bool edge_stops_eyes = true;  ///< Where it has no scenery.

  std::vector<Mark> marks;
  std::vector<std::string> notes;   ///< What the reader chose, such as the solid layer, for a person to read.
  std::vector<std::string> files;   ///< Every file that was read, the level's own first: what hot reload watches.
  std::vector<std::string> images;  ///< Those that the level names. They are not read.
  /// For each mark whose own object is solid: its index, and a clause that says why and what to do.
  std::vector<std::pair<std::size_t, std::string>> solid_marks;
};

}  // namespace skulk::level
