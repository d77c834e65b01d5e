// Recast works tile by tile, so that memory does not grow with the level. Its axes are the file's: x, up, z.
#include "level/bake/voxels.hpp"

#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/cell_grid.hpp"
#include "base/trig.hpp"
#include "nav/build.hpp"

namespace skulk::level {
namespace {

constexpr int tile_cells = 512;
constexpr int polygon_sides = 6;
constexpr float most_cells = 4e7F;  // Under the level's triangles. Beyond this, cells grow.

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class Voxeliser {
 public:
  Voxeliser(const Geometry& geometry, BodySize body, const BakeOptions& options)
      : geometry_(geometry), body_(body), max_step_(options.max_step), boxes_(geometry.triangles.size() / 3) {
    // Files wind their floors either way, and the underside of a solid is covered by its top, so both ways count.
    const float steepest = direction_of(options.max_slope).x - 1e-4F;
    float covered = 0;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const Point a = corner(i, 0);
      const Point b = corner(i, 1);
      const Point c = corner(i, 2);
      for (const Point point : {a, b, c}) boxes_[i].add(point.ground());
      const float up = std::fabs(cross(b.ground() - a.ground(), c.ground() - a.ground()));
      const Vec2 sideways = (b.ground() - a.ground()) * (c.h - a.h) - (c.ground() - a.ground()) * (b.h - a.h);
      walkable_.push_back(up > steepest * std::sqrt(square(up) + length_squared(sideways)));
      const Vec2 size = boxes_[i].high - boxes_[i].low + Vec2{0.1F, 0.1F};
      covered += size.x * size.y;
    }
    grid_ = CellGrid(boxes_, 0.25F);
    const Vec2 extent = grid_.bounds().high - grid_.bounds().low;
    choose_cell(std::min(covered, extent.x * extent.y));
  }

  Result<nav::MeshData> run(const std::function<void(float)>& progress) {
    const Box& bounds = grid_.bounds();
    const int columns = static_cast<int>((bounds.high.x - bounds.low.x) / cell_) + 1;
    const int rows = static_cast<int>((bounds.high.y - bounds.low.y) / cell_) + 1;
    for (int y = 0; y < rows; y += tile_cells) {
      for (int x = 0; x < columns; x += tile_cells) {
        const Status status = add_tile(x, y, std::min(tile_cells, columns - x), std::min(tile_cells, rows - y));
        if (!status) return status.error();
      }
      if (progress) progress(static_cast<float>(y) / static_cast<float>(rows));
    }
    if (columns > tile_cells || rows > tile_cells)
      nav::stitch(data_, cell_ / 16, std::max(2 * max_step_, body_.height / 2));
    return std::move(data_);
  }

 private:
  Point corner(std::size_t triangle, std::size_t index) const {
    return geometry_.vertices[geometry_.triangles[3 * triangle + index]];
  }

  // A whole number of cells make the radius, so that no gap is closed by rounding it up.
  void choose_cell(float covered) {
    const float finest = std::max(std::sqrt(covered / most_cells), 0.04F);
    const float wanted = std::max(finest, std::clamp(body_.radius / (covered < 4e4F ? 4.0F : 3.0F), 0.08F, 0.25F));
    radius_cells_ = std::min(static_cast<int>(std::ceil(body_.radius / wanted - 0.01F)), 100);
    cell_ = body_.radius >= finest ? body_.radius / static_cast<float>(radius_cells_) : wanted;
  }

  Status add_tile(int x, int y, int width, int height) {
    border_ = radius_cells_ + 3;
    const auto place = [&](int column, int row) {
      return grid_.bounds().low + Vec2{static_cast<float>(column), static_cast<float>(row)} * cell_;
    };
    const Box box{place(x - border_, y - border_), place(x + width + border_, y + height + border_)};
    std::vector<std::uint32_t> triangles;
    grid_.each_touching(box, boxes_, [&](std::uint32_t triangle) { triangles.push_back(triangle); });
    if (triangles.empty()) return {};

    Owned<rcCompactHeightfield> field(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const int smallest_island = static_cast<int>(0.5F / square(cell_));
    const int longest_wall = static_cast<int>(12 / cell_);
    const bool done =
        field && contours && polygons && detail &&
        rasterise(triangles, box, width + 2 * border_, height + 2 * border_, *field) &&
        rcErodeWalkableArea(&context_, radius_cells_, *field) && rcBuildDistanceField(&context_, *field) &&
        rcBuildRegions(&context_, *field, border_, smallest_island, 400) &&
        rcBuildContours(&context_, *field, 1.1F, longest_wall, *contours) &&
        (contours->nconts == 0 || (rcBuildPolyMesh(&context_, *contours, polygon_sides, *polygons) &&
                                   rcBuildPolyMeshDetail(&context_, *polygons, *field, std::max(0.8F, 4 * cell_),
                                                         std::max(0.06F, 2 * field->ch), *detail)));
    if (!done) {
      return Error{ErrorCode::limit, "the level is too intricate to bake near x " +
                                         std::to_string(std::lround(box.low.x)) + ", z " +
                                         std::to_string(std::lround(box.low.y)) + ": simplify it there"};
    }
    if (contours->nconts == 0) return {};
    for (int i = 0; i < polygons->npolys; ++i) add_polygon(*polygons, *detail, i);
    for (int i = 0; i < polygons->nverts; ++i) {
      const unsigned short* vertex = &polygons->verts[3 * i];
      const float up = polygons->bmin[1] + static_cast<float>(vertex[1] - 1) * polygons->ch;
      data_.vertices.push_back(lifted(place(x + vertex[0], y + vertex[2]), up));
    }
    return {};
  }

  bool rasterise(const std::vector<std::uint32_t>& triangles, const Box& box, int width, int height,
                 rcCompactHeightfield& field) {
    float bottom = infinity;
    float top = -infinity;
    for (const std::uint32_t triangle : triangles) {
      for (std::size_t i = 0; i < 3; ++i) {
        bottom = std::min(bottom, corner(triangle, i).h);
        top = std::max(top, corner(triangle, i).h);
      }
    }
    // Recast counts heights in 13 bits, and head room in 8.
    const float layer = std::max({0.025F, (top - bottom) / (RC_SPAN_MAX_HEIGHT - 8), body_.height / 250});
    const int head_room = std::max(static_cast<int>(std::ceil(body_.height / layer - 0.01F)), 3);
    // Recast takes a slope for a ledge if two cells rise by more than a step.
    const int step = static_cast<int>(std::max(max_step_, 2 * cell_) / layer + 0.01F);
    const float low[3] = {box.low.x, (std::floor(bottom / layer) - 1.02F) * layer, box.low.y};
    const float high[3] = {box.high.x, top + 2 * layer, box.high.y};
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!solid || !rcCreateHeightfield(&context_, *solid, width, height, low, high, cell_, layer)) return false;
    for (const std::uint32_t triangle : triangles) {
      float points[3][3];
      for (std::size_t i = 0; i < 3; ++i) {
        const Point point = corner(triangle, i);
        points[i][0] = point.x;
        points[i][1] = point.h;
        points[i][2] = point.y;
      }
      const unsigned char area = walkable_[triangle] ? RC_WALKABLE_AREA : RC_NULL_AREA;
      if (!rcRasterizeTriangle(&context_, points[0], points[1], points[2], area, *solid, step)) return false;
    }
    rcFilterLowHangingWalkableObstacles(&context_, step, *solid);
    rcFilterLedgeSpans(&context_, head_room, step, *solid);
    rcFilterWalkableLowHeightSpans(&context_, head_room, *solid);
    return rcBuildCompactHeightfield(&context_, head_room, step, *solid, field);
  }

  // Recast winds clockwise in skulk's axes, and puts a floor one layer above its surface and the relief one more.
  void add_polygon(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail, int index) {
    const unsigned short* ring = &polygons.polys[2 * polygon_sides * index];
    const auto size = static_cast<std::uint32_t>(std::find(ring, ring + polygon_sides, RC_MESH_NULL_IDX) - ring);
    for (std::uint32_t i = size; i-- > 0;)
      data_.corners.push_back(static_cast<std::uint32_t>(data_.vertices.size()) + ring[i]);
    data_.sizes.push_back(size);

    const unsigned int* part = &detail.meshes[4 * index];
    data_.relief_spans.insert(data_.relief_spans.end(), {static_cast<std::uint32_t>(data_.relief.size() / 3), part[3]});
    for (unsigned int triangle = part[2]; triangle < part[2] + part[3]; ++triangle) {
      for (unsigned int i = 3; i-- > 0;) {
        const float* point = &detail.verts[3 * (part[0] + detail.tris[4 * triangle + i])];
        data_.relief.push_back({point[0], point[2], point[1] - 2 * polygons.ch});
      }
    }
  }

  const Geometry& geometry_;
  BodySize body_;
  float max_step_;
  std::vector<Box> boxes_;  // Of each triangle.
  std::vector<bool> walkable_;
  CellGrid grid_;
  float cell_ = 0;
  int radius_cells_ = 0;
  int border_ = 0;
  rcContext context_{false};
  nav::MeshData data_;
};

}  // namespace

Result<nav::MeshData> voxel_mesh(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                 const std::function<void(float)>& progress) {
  return Voxeliser(geometry, body, options).run(progress);
}

}  // namespace skulk::level
