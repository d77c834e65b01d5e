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

/// Triangles that already are a navigation mesh, such as an engine's own. They are used as given, for every body.
struct NavMeshDef {
  std::span<const Vec3> vertices;
  std::span<const std::uint32_t> triangles;  ///< Three indices each, in either winding.
  bool is_3d = true;
};

/// Read-only, cheap to copy, and safe to share between worlds and threads.
class SKULK_API Pack {
 public:
  /// Opens what `skulk cook` or `save` wrote, in this version or any earlier one.
  static Result<Pack> load(std::span<const std::uint8_t> bytes);
  static Result<Pack> load_file(const std::string& path);
  Result<std::vector<std::uint8_t>> save() const;

  /// The same scene on another level. Nothing stops sight there, unless the game answers rays itself.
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
