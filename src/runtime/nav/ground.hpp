// All that feet need to know of a level: a mesh for each body size, and the named features that they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/base/memory.hpp"
#include "runtime/nav/floor_plan.hpp"
#include "runtime/nav/mesh.hpp"
#include "skulk/result.hpp"

namespace skulk::nav {

/// A part of the level: an outline on the ground, between two heights.
struct Region {
  std::vector<Vec2> outline;
  float bottom = -infinity;
  float top = infinity;

  bool holds(Point point) const;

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
  float cost = 0;                  ///< In metres, on top of its length.
  std::string action;              ///< The game's action that crosses it; empty if bodies cross directly.
  std::vector<std::string> kinds;  ///< Its `for`, with their heirs. Empty: it is for all.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, from);
    archive.field(3, to);
    archive.field(4, both_ways);
    archive.field(5, cost);
    archive.field(6, action);
    archive.field(7, kinds);
  }
};

struct Features {
  std::vector<Gate> gates;
  std::vector<Area> areas;
  std::vector<Link> links;
  std::vector<Way> ways;  ///< From number 1 on.

  Way way(std::uint32_t number) const { return number > 0 && number <= ways.size() ? ways[number - 1] : Way{}; }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, gates);
    archive.field(2, areas);
    archive.field(3, links);
    archive.field(4, ways);
  }
};

/// The most sizes of body that a level has meshes for.
inline constexpr std::uint32_t max_body_sizes = 32;
/// A ready mesh is also kept as it came.
inline constexpr std::uint32_t max_meshes = max_body_sizes + 1;
/// What a ready mesh is taken to be baked for: the default of Unity and of Godot.
inline constexpr float usual_bake_radius = 0.5F;

struct Ground {
  bool flat = true;  ///< A 2D level.
  Point low;         ///< The corners of a box around the level.
  Point high;
  Features features;
  Vector<Mesh> meshes;  ///< By rising way, radius and height. The first is for the ordinary way.
  /// Of a level that came as a navigation mesh: how far its edge is from the walls.
  std::optional<float> bake_radius;
  std::optional<FloorPlan> plan;  ///< Of a 2D level that was baked.

  /// The index of the tightest mesh that keeps a body out of the walls and ceilings, else of the widest.
  std::uint32_t mesh_for(float radius, float height = 0, std::uint32_t way = 0) const;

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
    archive.field(6, bake_radius);
    archive.field(7, plan);
  }
};

/// By rising way, radius and height, each once, and at least one of the ordinary way. Without `with_heights`, all
/// heights become 0.
std::vector<BodySize> distinct_sizes(std::vector<BodySize> sizes, bool with_heights);

/// The ground for these bodies on a navigation mesh that keeps `bake_radius` from the walls.
Result<Ground> ready_ground(const MeshData& floor, bool flat, float bake_radius, std::span<const BodySize> bodies,
                            Features features, const Sight& sight);

}  // namespace skulk::nav
