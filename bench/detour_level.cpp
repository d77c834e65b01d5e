#include "detour_level.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>

namespace skulk::bench {
namespace {

template <class T>
using RecastPointer = std::unique_ptr<T, void (*)(T*)>;

struct Soup {
  std::vector<float> vertices;
  std::vector<int> triangles;

  int vertex_count() const { return static_cast<int>(vertices.size() / 3); }
  int triangle_count() const { return static_cast<int>(triangles.size() / 3); }
};

// Each run of floor tiles is drawn a little short, so that it marks no voxel of the next tile.
Soup soup_of_grid(const level::TileGrid& grid) {
  constexpr float inset = 0.01F;
  Soup soup;
  for (std::uint32_t row = 0; row < grid.height; ++row) {
    const level::Tile* tiles = &grid.tiles[std::size_t{row} * grid.width];
    for (std::uint32_t end = 0; end < grid.width; ++end) {
      const std::uint32_t start = end;
      while (end < grid.width && tiles[end] == level::Tile::floor) ++end;
      if (end == start) continue;
      const Vec2 low = grid.origin + Vec2{static_cast<float>(start) + inset, static_cast<float>(row) + inset};
      const Vec2 high = grid.origin + Vec2{static_cast<float>(end) - inset, static_cast<float>(row + 1) - inset};
      const int first = soup.vertex_count();
      soup.vertices.insert(soup.vertices.end(),
                           {low.x, 0, low.y, low.x, 0, high.y, high.x, 0, high.y, high.x, 0, low.y});
      soup.triangles.insert(soup.triangles.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
  }
  return soup;
}

Soup soup_of(const level::Geometry& geometry) {
  if (geometry.flat) return soup_of_grid(geometry.grid);
  Soup soup;
  for (const Point point : geometry.vertices) soup.vertices.insert(soup.vertices.end(), {point.x, point.h, point.y});
  soup.triangles.assign(geometry.triangles.begin(), geometry.triangles.end());
  return soup;
}

bool voxelise(rcContext& context, const level::Geometry& geometry, const DetourLevel::Settings& settings,
              rcCompactHeightfield& field) {
  const Soup soup = soup_of(geometry);
  if (soup.triangles.empty()) return false;
  float low[3];
  float high[3];
  rcCalcBounds(soup.vertices.data(), soup.vertex_count(), low, high);
  if (geometry.flat) {
    low[0] = geometry.grid.origin.x;
    low[2] = geometry.grid.origin.y;
  }
  high[1] += settings.height;
  int width = 0;
  int depth = 0;
  rcCalcGridSize(low, high, settings.cell, &width, &depth);
  const int head_room = static_cast<int>(std::ceil(settings.height / settings.layer - 0.01F));
  const int step = static_cast<int>(settings.step / settings.layer + 0.01F);

  const RecastPointer<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
  std::vector<unsigned char> areas(soup.triangle_count());
  rcMarkWalkableTriangles(&context, 45, soup.vertices.data(), soup.vertex_count(), soup.triangles.data(),
                          soup.triangle_count(), areas.data());
  if (!rcCreateHeightfield(&context, *solid, width, depth, low, high, settings.cell, settings.layer) ||
      !rcRasterizeTriangles(&context, soup.vertices.data(), soup.vertex_count(), soup.triangles.data(), areas.data(),
                            soup.triangle_count(), *solid, step)) {
    return false;
  }
  if (!geometry.flat) {
    rcFilterLowHangingWalkableObstacles(&context, step, *solid);
    rcFilterLedgeSpans(&context, head_room, step, *solid);
    rcFilterWalkableLowHeightSpans(&context, head_room, *solid);
  }
  return rcBuildCompactHeightfield(&context, head_room, step, *solid, field) &&
         rcErodeWalkableArea(&context, static_cast<int>(std::ceil(settings.radius / settings.cell - 0.01F)), field);
}

dtNavMeshCreateParams parameters_of(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                                    const DetourLevel::Settings& settings) {
  dtNavMeshCreateParams parameters{};
  parameters.verts = polygons.verts;
  parameters.vertCount = polygons.nverts;
  parameters.polys = polygons.polys;
  parameters.polyAreas = polygons.areas;
  parameters.polyFlags = polygons.flags;
  parameters.polyCount = polygons.npolys;
  parameters.nvp = polygons.nvp;
  parameters.detailMeshes = detail.meshes;
  parameters.detailVerts = detail.verts;
  parameters.detailVertsCount = detail.nverts;
  parameters.detailTris = detail.tris;
  parameters.detailTriCount = detail.ntris;
  parameters.walkableHeight = settings.height;
  parameters.walkableRadius = settings.radius;
  parameters.walkableClimb = settings.step;
  std::copy_n(polygons.bmin, 3, parameters.bmin);
  std::copy_n(polygons.bmax, 3, parameters.bmax);
  parameters.cs = settings.cell;
  parameters.ch = settings.layer;
  parameters.buildBvTree = true;
  return parameters;
}

}  // namespace

std::optional<DetourLevel> DetourLevel::build(const level::Geometry& geometry, const Settings& settings) {
  rcContext context(false);
  const RecastPointer<rcCompactHeightfield> field(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const RecastPointer<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  const RecastPointer<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  const RecastPointer<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  if (!voxelise(context, geometry, settings, *field) || !rcBuildDistanceField(&context, *field) ||
      !rcBuildRegions(&context, *field, 0, 64, 400) ||
      !rcBuildContours(&context, *field, 1.3F, static_cast<int>(12 / settings.cell), *contours) ||
      !rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons) ||
      !rcBuildPolyMeshDetail(&context, *polygons, *field, 6 * settings.cell, settings.layer, *detail)) {
    return std::nullopt;
  }
  std::fill_n(polygons->flags, polygons->npolys, static_cast<unsigned short>(1));
  dtNavMeshCreateParams parameters = parameters_of(*polygons, *detail, settings);
  unsigned char* data = nullptr;
  int size = 0;
  DetourLevel level;
  if (!dtCreateNavMeshData(&parameters, &data, &size) ||
      dtStatusFailed(level.mesh_->init(data, size, DT_TILE_FREE_DATA)) ||
      dtStatusFailed(level.query_->init(level.mesh(), 65535))) {
    return std::nullopt;
  }
  return level;
}

DetourLevel::Place DetourLevel::nearest(Point point, float reach) const {
  const float centre[3] = {point.x, point.h, point.y};
  const float extents[3] = {reach, std::max(reach, 0.5F), reach};
  Place place;
  query_->findNearestPoly(centre, extents, &filter_, &place.polygon, place.at);
  return place;
}

const std::vector<Point>& DetourLevel::find_path(const Place& from, const Place& to) {
  path_.clear();
  int polygons = 0;
  query_->findPath(from.polygon, to.polygon, from.at, to.at, &filter_, corridor_.data(), &polygons,
                   static_cast<int>(corridor_.size()));
  if (polygons == 0 || corridor_[polygons - 1] != to.polygon) return path_;
  int count = 0;
  query_->findStraightPath(from.at, to.at, corridor_.data(), polygons, corners_.data(), nullptr, nullptr, &count,
                           static_cast<int>(corners_.size() / 3));
  for (int i = 0; i < count; ++i) path_.push_back({corners_[3 * i], corners_[3 * i + 2], corners_[3 * i + 1]});
  return path_;
}

level::Geometry DetourLevel::triangles() const {
  const dtMeshTile& tile = *static_cast<const dtNavMesh&>(*mesh_).getTile(0);
  level::Geometry geometry;
  geometry.flat = false;
  geometry.walkable = true;
  for (int i = 0; i < tile.header->vertCount; ++i) {
    geometry.vertices.push_back({tile.verts[3 * i], tile.verts[3 * i + 2], tile.verts[3 * i + 1]});
  }
  for (int i = 0; i < tile.header->polyCount; ++i) {
    const dtPoly& polygon = tile.polys[i];
    for (int k = 2; k < polygon.vertCount; ++k) {
      geometry.triangles.insert(geometry.triangles.end(), {polygon.verts[0], polygon.verts[k - 1], polygon.verts[k]});
    }
  }
  return geometry;
}

}  // namespace skulk::bench
