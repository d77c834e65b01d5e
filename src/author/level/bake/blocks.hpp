// A 3D level is baked in blocks: rectangles of cells, seen from above, that do not depend on each other.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/base/cell_grid.hpp"
#include "runtime/nav/mesh_data.hpp"
#include "skulk/result.hpp"

namespace skulk::level {

/// In cells.
struct Block {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  Block grown(int margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
};

/// The cells of one bake, and the body that they are for.
struct Cells {
  Vec2 origin;
  float size = 0;
  int radius = 0;  ///< Of the body, in cells.
  float body_height = 0;
  float max_step = 0;
  float least_rise = 0;  ///< The cosine of the steepest slope.

  Vec2 place(int column, int row) const {
    return origin + Vec2{static_cast<float>(column), static_cast<float>(row)} * size;
  }
  Box box_of(Block block) const {
    return {place(block.x, block.y), place(block.x + block.width, block.y + block.height)};
  }
  /// What lies further than this outside a block does not affect it.
  int border() const { return radius + 3; }
  /// Recast takes a slope for a ledge if two cells rise by more than a step.
  float highest_step() const { return std::max(max_step, 2 * size); }
  /// Geometry that is higher than this above a floor does not affect it.
  float room_above() const { return body_height + highest_step() + 0.1F; }
};

struct Heights {
  float bottom = infinity;
  float top = -infinity;

  void add(Heights other) { *this = {lesser(bottom, other.bottom), greater(top, other.top)}; }
};

/// A triangle, a line, or what is left of one inside a box.
class Facet {
 public:
  Facet(std::initializer_list<Point> points) : count_(points.size()) {
    std::copy(points.begin(), points.end(), points_.begin());
  }
  Facet(const Geometry& geometry, std::uint32_t triangle);

  std::span<const Point> points() const { return {points_.data(), count_}; }
  Facet within(const Box& box) const;
  Box box() const;
  Heights heights() const;
  /// Seen from above; negative if it runs clockwise.
  float area() const;
  /// Of a triangle: its normal along the ground, times twice its size.
  Vec2 sideways() const;
  /// Of a triangle. Files wind their floors either way, and the underside of a solid is covered by its top, so both
  /// ways count.
  bool is_walkable(const Cells& cells) const;

 private:
  std::array<Point, 8> points_;
  std::size_t count_ = 0;
};

/// A block that needs voxels, with some of its storeys.
struct VoxelBlock {
  Block block;
  std::vector<Heights> storeys;  ///< Ranges that hold floor, lowest first. They are too far apart for a step to join.
  std::vector<std::uint32_t> triangles;
  float layers = 0;  ///< How many times its floors would cover it.
};

struct TilePlan {
  nav::MeshData open_floor;  ///< Of the blocks that need no voxels.
  std::vector<VoxelBlock> blocks;
};

/// Divides a tile into blocks. `triangles` are those that touch it or its border. With `keep_whole`, it is divided only
/// if it has many floors above one another.
Result<TilePlan> plan_tile(const Geometry& geometry, const Cells& cells, Block tile,
                           std::span<const std::uint32_t> triangles, bool keep_whole);

/// Adds the polygons of `part`, which like `whole` has a relief for each.
void append_floor(nav::MeshData& whole, const nav::MeshData& part);

}  // namespace skulk::level
