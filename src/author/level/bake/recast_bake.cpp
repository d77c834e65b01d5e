// Recast's axes are the file's: x, up, z.
#include "author/level/bake/recast_bake.hpp"

#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "author/level/bake/ledges.hpp"
#include "author/level/bake/regions.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::level {
namespace {

constexpr int polygon_sides = 6;
constexpr float thinnest_layer = 0.025F;
constexpr float most_layers = RC_SPAN_MAX_HEIGHT - 8;  // Recast counts heights in 13 bits,
constexpr int most_floors = RC_NOT_CONNECTED;          // and the floors above one another in 6.

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

Error failure(const Cells& cells, Block block, const std::string& fault, const std::string& remedy) {
  const Vec2 at = cells.place(block.x + block.width / 2, block.y + block.height / 2);
  return {ErrorCode::limit, "the level " + fault + " near x " + std::to_string(std::lround(at.x)) + ", z " +
                                std::to_string(std::lround(at.y)) + ": " + remedy};
}

class RecastBaker {
 public:
  RecastBaker(const Geometry& geometry, const Cells& cells, const VoxelBlock& block)
      : geometry_(geometry), cells_(cells), block_(block), outer_(block.block.grown(cells.border())) {}

  Result<nav::MeshData> run() {
    if (const Status status = add_storeys(block_.storeys); !status) return status.error();
    return std::move(data_);
  }

 private:
  // Bakes the storeys together if Recast can count their floors, and otherwise in two halves.
  Status add_storeys(std::span<const Heights> storeys) {
    SKULK_ASSERT(!storeys.empty());
    const Heights heights{storeys.front().bottom, storeys.back().top + cells_.room_above()};
    const Owned<rcCompactHeightfield> field(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const Voxels voxels = field ? rasterise(heights, *field) : Voxels::failed;
    if (voxels == Voxels::too_many_floors && storeys.size() > 1) {
      const Status lower = add_storeys(storeys.first(storeys.size() / 2));
      return lower ? add_storeys(storeys.subspan(storeys.size() / 2)) : lower;
    }
    if (voxels == Voxels::too_many_floors) {
      return failure(cells_, block_.block,
                     "passes the limit of " + std::to_string(most_floors) + " joined floors above one another",
                     "split it there, or give a navigation mesh");
    }
    if (voxels == Voxels::done && add_floor(*field)) return {};
    return failure(cells_, block_.block, "is too intricate to bake", "simplify it there");
  }

  bool build_regions(rcCompactHeightfield& field) {
    constexpr int smallest_region = 400;
    constexpr float many_layers = 8;
    if (block_.layers > many_layers) return build_regions_by_height(context_, field, cells_.border(), smallest_region);
    const int smallest_island = static_cast<int>(0.5F / square(cells_.size));
    return rcBuildRegions(&context_, field, cells_.border(), smallest_island, smallest_region);
  }

  bool add_floor(rcCompactHeightfield& field) {
    Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const int longest_wall = static_cast<int>(12 / cells_.size);
    const bool done = contours && polygons && detail && rcErodeWalkableArea(&context_, cells_.radius, field) &&
                      rcBuildDistanceField(&context_, field) && build_regions(field) &&
                      rcBuildContours(&context_, field, 1.1F, longest_wall, *contours) &&
                      (contours->nconts == 0 || (rcBuildPolyMesh(&context_, *contours, polygon_sides, *polygons) &&
                                                 rcBuildPolyMeshDetail(&context_, *polygons, field, relief_spacing(),
                                                                       std::max(0.06F, 2 * field.ch), *detail)));
    if (!done || contours->nconts == 0) return done;
    for (int i = 0; i < polygons->nverts; ++i) {
      const unsigned short* vertex = &polygons->verts[3 * i];
      const float up = polygons->bmin[1] + static_cast<float>(vertex[1] - 1) * polygons->ch;
      data_.vertices.push_back(lifted(cells_.place(block_.block.x + vertex[0], block_.block.y + vertex[2]), up));
    }
    for (int i = 0; i < polygons->npolys; ++i) add_polygon(field, *polygons, *detail, i);
    return true;
  }

  float relief_spacing() const { return std::max(0.8F, 4 * cells_.size); }

  enum class Voxels : std::uint8_t { done, too_many_floors, failed };

  Voxels rasterise(Heights heights, rcCompactHeightfield& field) {
    const Box box = cells_.box_of(outer_);
    const float layer = layer_for(cells_, heights);
    const int head_room = std::max(static_cast<int>(std::ceil(cells_.body_height / layer - 0.01F)), 3);
    const int step = static_cast<int>(cells_.highest_step() / layer + 0.01F);
    const float low[3] = {box.low.x, (std::floor(heights.bottom / layer) - 1.02F) * layer, box.low.y};
    const float high[3] = {box.high.x, heights.top + 2 * layer, box.high.y};
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!solid || !rcCreateHeightfield(&context_, *solid, outer_.width, outer_.height, low, high, cells_.size, layer))
      return Voxels::failed;
    for (const std::uint32_t triangle : block_.triangles) {
      const Facet whole(geometry_, triangle);
      float points[3][3];
      for (std::size_t i = 0; i < 3; ++i) {
        points[i][0] = whole.points()[i].x;
        points[i][1] = whole.points()[i].h;
        points[i][2] = whole.points()[i].y;
      }
      // The next storey is only a ceiling here.
      const bool is_floor =
          whole.is_walkable(cells_) && whole.within(box).heights().bottom < heights.top - cells_.room_above() + 0.1F;
      const unsigned char area = is_floor ? RC_WALKABLE_AREA : RC_NULL_AREA;
      if (!rcRasterizeTriangle(&context_, points[0], points[1], points[2], area, *solid, step)) return Voxels::failed;
    }
    rcFilterLowHangingWalkableObstacles(&context_, step, *solid);
    remove_ledges(*solid, head_room, step);
    rcFilterWalkableLowHeightSpans(&context_, head_room, *solid);
    for (int column = 0; column < outer_.width * outer_.height; ++column) {
      int floors = 0;
      for (const rcSpan* span = solid->spans[column]; span != nullptr; span = span->next)
        floors += span->area != RC_NULL_AREA ? 1 : 0;
      if (floors > most_floors) return Voxels::too_many_floors;
    }
    return rcBuildCompactHeightfield(&context_, head_room, step, *solid, field) ? Voxels::done : Voxels::failed;
  }

  // The height of a region's floor in the cell of a point, or else of any floor there that is near.
  std::optional<float> floor_height(const rcCompactHeightfield& field, unsigned short region, Point point) const {
    const int x = std::clamp(static_cast<int>((point.x - field.bmin[0]) / cells_.size), 0, field.width - 1);
    const int y = std::clamp(static_cast<int>((point.y - field.bmin[2]) / cells_.size), 0, field.height - 1);
    const rcCompactCell& cell = field.cells[x + y * field.width];
    std::optional<float> nearest;
    float least = cells_.body_height;
    for (int i = cell.index; i < cell.index + cell.count; ++i) {
      const float height = field.bmin[1] + static_cast<float>(field.spans[i].y - 1) * field.ch;
      if (region != RC_MULTIPLE_REGS && field.spans[i].reg == region) return height;
      if (std::fabs(height - point.h) >= least) continue;
      least = std::fabs(height - point.h);
      nearest = height;
    }
    return nearest;
  }

  // The height at `to`, found by following the floor from `from`.
  float height_reached(const rcCompactHeightfield& field, Point from, Vec2 to) const {
    const int steps = static_cast<int>(distance(from.ground(), to) / (2 * cells_.size)) + 1;
    float height = from.h;
    for (int i = 1; i <= steps; ++i) {
      const Point next = between(from, lifted(to, 0), static_cast<float>(i) / static_cast<float>(steps));
      height = floor_height(field, RC_MULTIPLE_REGS, lifted(next.ground(), height)).value_or(height);
    }
    return height;
  }

  // Recast winds clockwise in skulk's axes, and puts a floor one layer above its surface and the relief one more.
  void add_polygon(const rcCompactHeightfield& field, const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                   int index) {
    const unsigned short* ring = &polygons.polys[2 * polygon_sides * index];
    const auto size = static_cast<std::uint32_t>(std::find(ring, ring + polygon_sides, RC_MESH_NULL_IDX) - ring);
    const auto first_vertex = static_cast<std::uint32_t>(data_.vertices.size() - polygons.nverts);
    for (std::uint32_t i = size; i-- > 0;) data_.corners.push_back(first_vertex + ring[i]);
    data_.sizes.push_back(size);

    // Recast's relief has at most 127 points a polygon, which is too few for open, rolling ground.
    // A polygon at a block's border may be of no one region, and its relief metres off.
    const unsigned short region = polygons.regs[index];
    const Point start = data_.vertices[first_vertex + ring[0]];
    const nav::Surface surface = [&](Point point, Point) {
      return region == RC_MULTIPLE_REGS ? height_reached(field, start, point.ground())
                                        : floor_height(field, region, point);
    };
    const unsigned int* part = &detail.meshes[4 * index];
    const auto first = static_cast<std::uint32_t>(data_.relief.size() / 3);
    for (unsigned int triangle = part[2]; triangle < part[2] + part[3]; ++triangle) {
      const auto point = [&](unsigned int i) {
        const float* numbers = &detail.verts[3 * (part[0] + detail.tris[4 * triangle + i])];
        const Point given{numbers[0], numbers[2], numbers[1] - 2 * polygons.ch};
        const float height = surface(given, given).value_or(given.h);
        return std::fabs(height - given.h) > cells_.highest_step() ? lifted(given.ground(), height) : given;
      };
      nav::add_relief(data_.relief, {point(2), point(1), point(0)}, 0.625F * relief_spacing(), surface);
    }
    const auto count = static_cast<std::uint32_t>(data_.relief.size() / 3) - first;
    data_.relief_spans.insert(data_.relief_spans.end(), {first, count});
  }

  const Geometry& geometry_;
  const Cells& cells_;
  const VoxelBlock& block_;
  Block outer_;  // With its border.
  rcContext context_{false};
  nav::MeshData data_;
};

}  // namespace

// Recast counts head room in 8 bits.
float layer_for(const Cells& cells, Heights heights) {
  return std::max({thinnest_layer, (heights.top - heights.bottom) / most_layers, cells.body_height / 250});
}

bool fits_thinnest_layers(Heights heights) { return (heights.top - heights.bottom) / most_layers <= thinnest_layer; }

Status check_heights(const Cells& cells, Block block, Heights heights) {
  const float layer = (heights.top - heights.bottom) / most_layers;
  const float thickest = std::max(0.1F, cells.size);
  if (layer <= thickest || layer <= cells.room_above() / 250) return {};
  const std::string limit = std::to_string(std::lround(thickest * most_layers));
  return failure(cells, block, "has joined floors that pass the limit of " + limit + " m in height", "split it there");
}

Result<nav::MeshData> bake_with_recast(const Geometry& geometry, const Cells& cells, const VoxelBlock& block) {
  return RecastBaker(geometry, cells, block).run();
}

}  // namespace skulk::level
