// A scene, compiled and baked.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "skulk/export.h"
#include "skulk/result.hpp"
#include "skulk/scene_info.hpp"
#include "skulk/types.hpp"

namespace skulk {

struct PackData;

/// Triangles that already are a navigation mesh, such as an engine's own.
struct NavMeshDef {
  std::span<const Vec3> vertices;            ///< The corners of the triangles.
  std::span<const std::uint32_t> triangles;  ///< Three indices each, in either winding.
  bool is_3d = true;                         ///< Whether points are (x, y, z) with y up, and not (x, y).
  /// The radius that it was baked for: how far its edge is from the walls, from 0 to 100 m. Wider bodies keep further
  /// from the edge, and out of gaps that they do not fit.
  float bake_radius = 0.5F;
  /// Triangles that stop sight, such as the level's colliders. In 3D, feet follow the ground among them. In 2D, their
  /// sides are the walls.
  std::span<const Vec3> scenery_vertices;
  std::span<const std::uint32_t> scenery_triangles;  ///< Three indices into `scenery_vertices` each.
  /// Without scenery, the mesh's floors stop sight, and so do walls that stand up to `bake_radius` outside its edge.
  /// False leaves those walls out.
  bool edge_stops_eyes = true;
};

/// A scene, compiled and baked. It is read-only, cheap to copy, and safe to share between worlds and threads.
class SKULK_API Pack {
 public:
  // Generated from bindings/api.yaml: calls.

  /// Opens what `skulk cook` or `save` wrote, in this version or any earlier one. The bytes are not needed afterwards.
  /// Fails with `bad_data` or `newer_version`.
  static Result<Pack> load(std::span<const std::uint8_t> bytes);

  /// As `load`, from a file. Fails with `io` if that cannot be read.
  static Result<Pack> load_file(const std::string& path);

  /// The scene and its baked level, as `skulk cook` writes them.
  Result<std::vector<std::uint8_t>> save() const;

  /// The same scene on another level. It touches no world, and so may run on any thread. Give the result to
  /// `World::create` or `World::reload`. If the triangles make no mesh, the error says why.
  Result<Pack> with_navmesh(const NavMeshDef& navmesh) const;

  /// The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those of `corner`. Rows go
  /// towards +y, and are written as for `World::set_tiles`, which can change them later. A space, and all outside the
  /// rows, is wall. It may run on any thread. Fails with `invalid_argument` for another letter, with `bad_data` if a
  /// body has no room, and with `limit` past 2048 tiles a side.
  Result<Pack> with_tiles(Vec3 corner, std::string_view rows) const;

  /// The same scene with an area on the triangles of `floor`, for a game whose own editor paints them. If the scene has
  /// an area of that name, it moves there and keeps its costs. Otherwise a metre there counts as `cost` metres, at
  /// least 1. The result has no level, so give it one last. Fails with `invalid_argument` for an empty name or a lower
  /// cost, and as `with_navmesh` does.
  Result<Pack> with_area(std::string_view name, float cost, const NavMeshDef& floor) const;

  /// The same scene with one of its marks elsewhere, for a game whose own editor places them. Give one point, or up to
  /// 1024 for a route, which begins at the mark's place. Brains, start values, actors and spawners that name the mark
  /// follow it. Gates, areas and links are part of the level, and stay. Fails with `unknown_name`, and with
  /// `invalid_argument` if the pack has no level, or for points that are out of range, too few or too many.
  Result<Pack> with_mark(std::string_view name, std::span<const Vec3> points) const;

  /// False for a scene without `level`, which needs one before a world can run it.
  bool has_level() const;

  /// Whether points are (x, y, z) with y up, and not (x, y). False without a level.
  bool is_3d() const;

  /// Ticks in a second.
  std::uint32_t tick_rate() const;

  /// Lists the scene's kinds, variables, signals, actions and the like. The result is a copy, which may outlive the
  /// pack. It fails only with `limit`, if memory runs out.
  Result<SceneInfo> info() const;

  /// The names of the scene's kinds. A pose's `kind` is an index into them.
  std::span<const std::string> kinds() const;

  // End of generated code.

 private:
  friend struct Internals;
  explicit Pack(std::shared_ptr<const PackData> data) : data_(std::move(data)) {}

  std::shared_ptr<const PackData> data_;
};

}  // namespace skulk
