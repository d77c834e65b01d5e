// All that feet need to know of a level: a mesh for each body radius, and the named features that they share.
#pragma once

#include <string>
#include <vector>

#include "nav/mesh.hpp"
#include "skulk/result.hpp"

namespace skulk::nav {

/// A part of the level: an outline on the ground, between two heights.
struct Region {
  std::vector<Vec2> outline;
  float bottom = -infinity;
  float top = infinity;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, outline);
    archive.field(2, bottom);
    archive.field(3, top);
  }
};

struct Gate {
  std::string name;
  Region region;
  bool open = true;  ///< At the start.
  bool stops_eyes = true;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, region);
    archive.field(3, open);
    archive.field(4, stops_eyes);
  }
};

struct Area {
  std::string name;
  std::vector<Region> regions;
  float cost = 1;  ///< A metre here counts as this many, at least 1, for kinds that give no cost of their own.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, regions);
    archive.field(3, cost);
  }
};

struct Link {
  std::string name;
  Point from;
  Point to;
  bool both_ways = true;
  float cost = 0;      ///< In metres, on top of its length.
  std::string action;  ///< The game's action that crosses it; empty if bodies cross directly.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, from);
    archive.field(3, to);
    archive.field(4, both_ways);
    archive.field(5, cost);
    archive.field(6, action);
  }
};

struct Features {
  std::vector<Gate> gates;
  std::vector<Area> areas;
  std::vector<Link> links;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, gates);
    archive.field(2, areas);
    archive.field(3, links);
  }
};

struct Ground {
  bool flat = true;  ///< A 2D level.
  Point low;         ///< The corners of a box around the level.
  Point high;
  Features features;
  std::vector<Mesh> meshes;  ///< At least one, by rising radius.

  /// The index of the tightest mesh that keeps a body of this radius out of the walls, else of the widest.
  std::uint32_t mesh_for(float radius) const;

  /// Sets `low` and `high`.
  void enclose(std::span<const Point> points);

  /// After reading: checks every index and range, and rebuilds what is not stored.
  Status restore();

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, flat);
    archive.field(2, low);
    archive.field(3, high);
    archive.field(4, features);
    archive.field(5, meshes);
  }
};

/// Takes triangles that already are a navigation mesh as given, for bodies of every radius.
Result<Ground> ground_from_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles,
                                     bool flat, Features features);

}  // namespace skulk::nav
