// Recast works tile by tile, so that memory does not grow with the level. Its axes are the file's: x, up, z.
#include "author/level/bake/recast_bake.hpp"

#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "runtime/base/assert.hpp"
#include "runtime/base/cell_grid.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::level {
namespace {

constexpr int tile_cells = 512;
constexpr int polygon_sides = 6;
constexpr float most_cells = 4e7F;  // If the level's triangles cover more cells, the cells are made larger.
constexpr float thinnest_layer = 0.025F;
constexpr float most_layers = RC_SPAN_MAX_HEIGHT - 8;  // Recast counts heights in 13 bits,
constexpr int most_floors = RC_NOT_CONNECTED;          // and the floors above one another in 6.

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class RecastBaker {
 public:
  RecastBaker(const Geometry& geometry, BodySize body, const BakeOptions& options)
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
    SKULK_ASSERT(cell_ > 0 && radius_cells_ >= 0);
  }

  struct Heights {
    float bottom = infinity;
    float top = -infinity;
  };

  struct Tile {
    int x = 0;
    int y = 0;
    int width = 0;  // With its borders.
    int height = 0;
    Box box;
    std::vector<std::uint32_t> triangles;
  };

  Vec2 place(int column, int row) const {
    return grid_.bounds().low + Vec2{static_cast<float>(column), static_cast<float>(row)} * cell_;
  }

  static Error failure(const Tile& tile, const std::string& fault, const std::string& remedy) {
    return {ErrorCode::limit, "the level " + fault + " near x " + std::to_string(std::lround(tile.box.low.x)) + ", z " +
                                  std::to_string(std::lround(tile.box.low.y)) + ": " + remedy};
  }

  Status add_tile(int x, int y, int width, int height) {
    border_ = radius_cells_ + 3;
    Tile tile{x,
              y,
              width + 2 * border_,
              height + 2 * border_,
              {place(x - border_, y - border_), place(x + width + border_, y + height + border_)}};
    grid_.each_touching(tile.box, boxes_, [&](std::uint32_t triangle) { tile.triangles.push_back(triangle); });
    const std::vector<Heights> storeys = storeys_of(tile);
    return storeys.empty() ? Status{} : add_storeys(tile, storeys);
  }

  // The range of height of the part of a walkable triangle that is inside the box.
  Heights heights_within(std::uint32_t triangle, const Box& box) const {
    Vector<Point> part{corner(triangle, 0), corner(triangle, 1), corner(triangle, 2)};
    if (!box.touches({boxes_[triangle].low, boxes_[triangle].low}) ||
        !box.touches({boxes_[triangle].high, boxes_[triangle].high})) {
      for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        part = nav::part_where(part, [&](Point point) { return dot(point.ground() - box.low, axis); });
        part = nav::part_where(part, [&](Point point) { return dot(box.high - point.ground(), axis); });
      }
    }
    Heights heights;
    for (const Point point : part) heights = {lesser(heights.bottom, point.h), greater(heights.top, point.h)};
    return heights;
  }

  // The ranges of height that hold floor, lowest first. They are too far apart for a step to join them.
  std::vector<Heights> storeys_of(const Tile& tile) const {
    std::vector<Heights> floors;
    for (const std::uint32_t triangle : tile.triangles) {
      if (walkable_[triangle]) floors.push_back(heights_within(triangle, tile.box));
    }
    std::erase_if(floors, [](Heights floor) { return floor.bottom > floor.top; });
    std::sort(floors.begin(), floors.end(), [](Heights a, Heights b) { return a.bottom < b.bottom; });
    std::vector<Heights> storeys;
    for (const Heights floor : floors) {
      if (storeys.empty() || floor.bottom > storeys.back().top + 2 * highest_step() + 0.25F) storeys.push_back(floor);
      storeys.back().top = greater(storeys.back().top, floor.top);
    }
    return storeys;
  }

  // Recast takes a slope for a ledge if two cells rise by more than a step.
  float highest_step() const { return std::max(max_step_, 2 * cell_); }

  // Geometry that is higher than this above a floor does not affect it.
  float room_above() const { return body_.height + highest_step() + 0.1F; }

  // Bakes the storeys together if they fit Recast's limits, and otherwise in two halves.
  Status add_storeys(const Tile& tile, std::span<const Heights> storeys) {
    SKULK_ASSERT(!storeys.empty());
    const Heights heights{storeys.front().bottom, storeys.back().top + room_above()};
    const auto in_halves = [&] {
      const Status lower = add_storeys(tile, storeys.first(storeys.size() / 2));
      return lower ? add_storeys(tile, storeys.subspan(storeys.size() / 2)) : lower;
    };
    const float layer = (heights.top - heights.bottom) / most_layers;
    if (layer > thinnest_layer && storeys.size() > 1) return in_halves();
    if (const float thickest = std::max(0.1F, cell_); layer > thickest && layer > room_above() / 250) {
      const std::string limit = std::to_string(std::lround(thickest * most_layers));
      return failure(tile, "has joined floors that pass the limit of " + limit + " m in height", "split it there");
    }
    const Owned<rcCompactHeightfield> field(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const Voxels voxels = field ? rasterise(tile, heights, *field) : Voxels::failed;
    if (voxels == Voxels::too_many_floors) {
      if (storeys.size() > 1) return in_halves();
      return failure(tile, "passes the limit of " + std::to_string(most_floors) + " joined floors above one another",
                     "split it there, or give a navigation mesh");
    }
    if (voxels == Voxels::done && add_floor(tile, *field)) return {};
    return failure(tile, "is too intricate to bake", "simplify it there");
  }

  bool add_floor(const Tile& tile, rcCompactHeightfield& field) {
    Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const int smallest_island = static_cast<int>(0.5F / square(cell_));
    const int longest_wall = static_cast<int>(12 / cell_);
    const bool done = contours && polygons && detail && rcErodeWalkableArea(&context_, radius_cells_, field) &&
                      rcBuildDistanceField(&context_, field) &&
                      rcBuildRegions(&context_, field, border_, smallest_island, 400) &&
                      rcBuildContours(&context_, field, 1.1F, longest_wall, *contours) &&
                      (contours->nconts == 0 || (rcBuildPolyMesh(&context_, *contours, polygon_sides, *polygons) &&
                                                 rcBuildPolyMeshDetail(&context_, *polygons, field, relief_spacing(),
                                                                       std::max(0.06F, 2 * field.ch), *detail)));
    if (!done || contours->nconts == 0) return done;
    for (int i = 0; i < polygons->nverts; ++i) {
      const unsigned short* vertex = &polygons->verts[3 * i];
      const float up = polygons->bmin[1] + static_cast<float>(vertex[1] - 1) * polygons->ch;
      data_.vertices.push_back(lifted(place(tile.x + vertex[0], tile.y + vertex[2]), up));
    }
    for (int i = 0; i < polygons->npolys; ++i) add_polygon(field, *polygons, *detail, i);
    return true;
  }

  float relief_spacing() const { return std::max(0.8F, 4 * cell_); }

  enum class Voxels : std::uint8_t { done, too_many_floors, failed };

  Voxels rasterise(const Tile& tile, Heights heights, rcCompactHeightfield& field) {
    // Recast counts head room in 8 bits.
    const float layer = std::max({thinnest_layer, (heights.top - heights.bottom) / most_layers, body_.height / 250});
    const int head_room = std::max(static_cast<int>(std::ceil(body_.height / layer - 0.01F)), 3);
    const int step = static_cast<int>(highest_step() / layer + 0.01F);
    const float low[3] = {tile.box.low.x, (std::floor(heights.bottom / layer) - 1.02F) * layer, tile.box.low.y};
    const float high[3] = {tile.box.high.x, heights.top + 2 * layer, tile.box.high.y};
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!solid || !rcCreateHeightfield(&context_, *solid, tile.width, tile.height, low, high, cell_, layer))
      return Voxels::failed;
    for (const std::uint32_t triangle : tile.triangles) {
      float points[3][3];
      for (std::size_t i = 0; i < 3; ++i) {
        const Point point = corner(triangle, i);
        points[i][0] = point.x;
        points[i][1] = point.h;
        points[i][2] = point.y;
      }
      // The next storey is only a ceiling here.
      const bool is_floor =
          walkable_[triangle] && heights_within(triangle, tile.box).bottom < heights.top - room_above() + 0.1F;
      const unsigned char area = is_floor ? RC_WALKABLE_AREA : RC_NULL_AREA;
      if (!rcRasterizeTriangle(&context_, points[0], points[1], points[2], area, *solid, step)) return Voxels::failed;
    }
    rcFilterLowHangingWalkableObstacles(&context_, step, *solid);
    rcFilterLedgeSpans(&context_, head_room, step, *solid);
    rcFilterWalkableLowHeightSpans(&context_, head_room, *solid);
    for (int column = 0; column < tile.width * tile.height; ++column) {
      int floors = 0;
      for (const rcSpan* span = solid->spans[column]; span != nullptr; span = span->next)
        floors += span->area != RC_NULL_AREA ? 1 : 0;
      if (floors > most_floors) return Voxels::too_many_floors;
    }
    return rcBuildCompactHeightfield(&context_, head_room, step, *solid, field) ? Voxels::done : Voxels::failed;
  }

  // The height of a region's floor in the cell of a point, or else of any floor there that is near.
  std::optional<float> floor_height(const rcCompactHeightfield& field, unsigned short region, Point point) const {
    const int x = std::clamp(static_cast<int>((point.x - field.bmin[0]) / cell_), 0, field.width - 1);
    const int y = std::clamp(static_cast<int>((point.y - field.bmin[2]) / cell_), 0, field.height - 1);
    const rcCompactCell& cell = field.cells[x + y * field.width];
    std::optional<float> nearest;
    float least = body_.height;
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
    const int steps = static_cast<int>(distance(from.ground(), to) / (2 * cell_)) + 1;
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
    // A polygon at a tile's border may be of no one region, and its relief metres off.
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
        return std::fabs(height - given.h) > highest_step() ? lifted(given.ground(), height) : given;
      };
      nav::add_relief(data_.relief, {point(2), point(1), point(0)}, 0.625F * relief_spacing(), surface);
    }
    const auto count = static_cast<std::uint32_t>(data_.relief.size() / 3) - first;
    data_.relief_spans.insert(data_.relief_spans.end(), {first, count});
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

Result<nav::MeshData> bake_with_recast(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                       const std::function<void(float)>& progress) {
  return RecastBaker(geometry, body, options).run(progress);
}

}  // namespace skulk::level
