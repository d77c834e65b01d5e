// A scene, compiled and baked.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "skulk/export.h"
#include "skulk/result.hpp"
#include "skulk/types.hpp"

namespace skulk {

struct PackData;

/// Triangles that already are a navigation mesh, such as an engine's own.
struct NavMeshDef {
  std::span<const Vec3> vertices;
  std::span<const std::uint32_t> triangles;  ///< Three indices each, in either winding.
  bool is_3d = true;
  /// The radius that it was baked for: how far its edge is from the walls, from 0 to 100 m. Wider bodies keep further
  /// from the edge, and out of gaps that they do not fit.
  float bake_radius = 0.5F;
  /// Triangles that stop sight, such as the level's colliders. In 3D, feet follow the ground among them. In 2D, their
  /// sides are the walls.
  std::span<const Vec3> scenery_vertices;
  std::span<const std::uint32_t> scenery_triangles;
  /// Without scenery, the mesh's floors stop sight, and so do walls that stand up to `bake_radius` outside its edge.
  /// False leaves those walls out.
  bool edge_stops_eyes = true;
};

/// Read-only, cheap to copy, and safe to share between worlds and threads.
class SKULK_API Pack {
 public:
  /// Opens what `skulk cook` or `save` wrote, in this version or any earlier one.
  static Result<Pack> load(std::span<const std::uint8_t> bytes);
  static Result<Pack> load_file(const std::string& path);
  Result<std::vector<std::uint8_t>> save() const;

  /// The same scene on another level. It touches no world, and so may run on any thread.
  Result<Pack> with_navmesh(const NavMeshDef& navmesh) const;

  /// False for a scene without `level`, which needs one before a world can run it.
  bool has_level() const;
  bool is_3d() const;
  std::uint32_t tick_rate() const;
  std::span<const std::string> kinds() const;

 private:
  friend struct Internals;
  explicit Pack(std::shared_ptr<const PackData> data) : data_(std::move(data)) {}

  std::shared_ptr<const PackData> data_;
};

}  // namespace skulk
