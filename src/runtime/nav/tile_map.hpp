// A 2D level with the tiles that the game has changed, as convex solids.
#pragma once

#include <span>

#include "runtime/nav/cutter.hpp"
#include "runtime/nav/floor_plan.hpp"

namespace skulk::nav {

class TileMap {
 public:
  explicit TileMap(const FloorPlan& plan);

  /// The tile that holds a coordinate, and that tile's square.
  std::int32_t column(float x) const;
  std::int32_t row(float y) const;
  Box square(std::int32_t x, std::int32_t y) const;

  /// Writes one tile into a table of changes.
  void set(Vector<TileBlock>& blocks, std::int32_t x, std::int32_t y, TileType type) const;
  /// Takes over a table of changes, and appends a box round the differences in each block.
  void adopt(std::span<const TileBlock> blocks, Vector<Box>& differences);
  std::span<const TileBlock> blocks() const { return blocks_; }

  /// Whether a changed tile touches the box.
  bool is_changed_near(const Box& box) const;
  /// Whether some walk may be shorter than it was.
  bool has_openings() const { return openings_ > 0; }

  /// Becomes the faces of `solids`: all in the window that stops feet, or else eyes. They may overlap. Not thread-safe.
  void find_solids(const Box& window, bool for_sight, Cutter& solids) const;

 private:
  struct Part {
    Vector<Vec2> outline;
    bool is_floor = false;
    bool stops_eyes = false;
  };

  std::uint32_t change_at(std::int32_t x, std::int32_t y) const;
  /// None where that cannot be told in a word.
  std::optional<TileType> baked_type(std::int32_t x, std::int32_t y) const;
  void compare(const TileBlock& before, const TileBlock& after, Vector<Box>& differences);
  void add_outlines(const Box& window, bool for_sight, Cutter& solids) const;

  const FloorPlan& plan_;
  Vector<Part> parts_;
  Vector<Box> boxes_;
  CellGrid grid_;
  Vector<TileBlock> blocks_;
  std::int64_t openings_ = 0;
  mutable CutShape shape_;
  mutable Vector<std::uint8_t> cells_;
};

}  // namespace skulk::nav
