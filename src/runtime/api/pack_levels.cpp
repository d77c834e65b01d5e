// Gives a pack the level that a game has made.
#include "runtime/api/guarded.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/cutter.hpp"
#include "runtime/nav/pieces.hpp"
#include "runtime/pack/body_sizes.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/perception/ready_level.hpp"
#include "runtime/perception/tile_level.hpp"
#include "skulk/skulk.hpp"

namespace skulk {
namespace {

std::vector<Point> level_points(std::span<const Vec3> vertices, bool flat) {
  std::vector<Point> points;
  points.reserve(vertices.size());
  for (const Vec3 vertex : vertices) points.push_back(from_level_form(vertex, flat));
  return points;
}

Result<nav::MeshData> floor_of(const NavMeshDef& navmesh) {
  return nav::mesh_from_triangles(level_points(navmesh.vertices, !navmesh.is_3d), navmesh.triangles, !navmesh.is_3d);
}

std::vector<nav::Region> regions_of(nav::MeshData floor, bool flat) {
  // Between the corners of a ready mesh the ground may be this far off. The next storey is further.
  const float leeway = flat ? infinity : 1;
  if (flat) nav::merge_pieces(floor);
  std::vector<nav::Region> regions;
  for (const nav::Piece& piece : nav::take_pieces(floor)) {
    nav::Region& region = regions.emplace_back(nav::Region{{}, infinity, -infinity});
    for (const std::uint32_t vertex : piece.ring) {
      const Point corner = floor.vertices[vertex];
      region.outline.push_back(corner.ground());
      region.bottom = lesser(region.bottom, corner.h - leeway);
      region.top = greater(region.top, corner.h + leeway);
    }
  }
  return regions;
}

}  // namespace

Result<Pack> Pack::with_navmesh(const NavMeshDef& navmesh) const {
  return guarded([&]() -> Result<Pack> {
    Result<nav::MeshData> floor = floor_of(navmesh);
    if (!floor) return floor.error();
    const std::vector<Point> scenery = level_points(navmesh.scenery_vertices, !navmesh.is_3d);
    const auto level = std::make_shared<LevelData>();
    const Status built = perception::build_ready_level({*std::move(floor), !navmesh.is_3d, navmesh.bake_radius, scenery,
                                                        navmesh.scenery_triangles, navmesh.edge_stops_eyes},
                                                       body_sizes(data_->scene, false), data_->scene.features,
                                                       level->ground, level->occluders);
    if (!built) return built.error();
    return Internals::make_pack(data_->scene, level);
  });
}

Result<Pack> Pack::with_tiles(Vec3 corner, std::string_view rows) const {
  return guarded([&]() -> Result<Pack> {
    const auto level = std::make_shared<LevelData>();
    const Status built = perception::build_tile_level({corner.x, corner.y}, rows, body_sizes(data_->scene, false),
                                                      data_->scene.features, level->ground, level->occluders);
    if (!built) return built.error();
    return Internals::make_pack(data_->scene, level);
  });
}

Result<Pack> Pack::with_area(std::string_view name, float cost, const NavMeshDef& floor) const {
  return guarded([&]() -> Result<Pack> {
    if (name.empty()) return Error{ErrorCode::invalid_argument, "an area needs a name"};
    const std::string subject = "the area '" + std::string(name) + "'";
    if (!(cost >= 1)) return Error{ErrorCode::invalid_argument, subject + " needs a cost of at least 1"};
    Result<nav::MeshData> polygons = floor_of(floor);
    if (!polygons) return Error{polygons.error().code, "in " + subject + ", " + polygons.error().message};
    SceneDef scene = data_->scene;
    scene.place_area({std::string(name), regions_of(*std::move(polygons), !floor.is_3d), cost});
    return Internals::make_pack(std::move(scene), nullptr);
  });
}

}  // namespace skulk
