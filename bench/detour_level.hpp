// A level as Recast and Detour have it: the benchmarks' peer, and the tests' oracle.
#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <memory>
#include <optional>
#include <vector>

#include "author/level/geometry.hpp"

namespace skulk::bench {

/// Follows RecastDemo's solo mesh. Detour's points are {x, h, y}.
class DetourLevel {
 public:
  struct Settings {
    float radius = 0.4F;
    float height = 1.8F;
    float step = 0.45F;
    float cell = 0.25F;
    float layer = 0.1F;
  };

  struct Place {
    dtPolyRef polygon = 0;  ///< 0 if there is none.
    float at[3] = {};

    Point point() const { return {at[0], at[2], at[1]}; }
  };

  /// Of a 2D level it takes the grid alone. Nothing if Recast fails or finds no floor.
  static std::optional<DetourLevel> build(const level::Geometry& geometry, const Settings& settings);

  dtNavMesh* mesh() const { return mesh_.get(); }
  /// It has 65,535 nodes.
  dtNavMeshQuery* query() const { return query_.get(); }
  Place nearest(Point point, float reach) const;
  /// The corners from start to goal; empty unless the path is whole. Valid until the next call.
  const std::vector<Point>& find_path(const Place& from, const Place& to);

  /// The navigation mesh as triangles, with `walkable` set.
  level::Geometry triangles() const;

 private:
  DetourLevel() = default;

  std::unique_ptr<dtNavMesh> mesh_ = std::make_unique<dtNavMesh>();
  std::unique_ptr<dtNavMeshQuery> query_ = std::make_unique<dtNavMeshQuery>();
  dtQueryFilter filter_;
  std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(65535);
  std::vector<float> corners_ = std::vector<float>(3 * 8192);
  std::vector<Point> path_;
};

}  // namespace skulk::bench
