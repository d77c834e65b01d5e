// Finds the items near a place: square cells on the ground, each listing the items whose boxes touch it.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk {

struct Box {
  Vec2 low{infinity, infinity};
  Vec2 high{-infinity, -infinity};

  void add(Vec2 point) {
    low = {lesser(low.x, point.x), lesser(low.y, point.y)};
    high = {greater(high.x, point.x), greater(high.y, point.y)};
  }
  Box grown(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
  void add(const Box& other) {
    low = {lesser(low.x, other.low.x), lesser(low.y, other.low.y)};
    high = {greater(high.x, other.high.x), greater(high.y, other.high.y)};
  }
  bool holds(Vec2 point) const { return touches({point, point}); }
  bool touches(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
  Vec2 nearest(Vec2 point) const { return {clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y)}; }
};

class CellGrid {
 public:
  CellGrid() = default;
  /// Cells are made larger if need be, so that memory stays in proportion to the number of boxes.
  CellGrid(std::span<const Box> boxes, float cells_per_box);
  /// For items that each lie in one cell, and are numbered in a run for each. All cells begin empty.
  CellGrid(Vec2 low, int columns, int rows, float cell_size)
      : bounds_{low, low + Vec2{static_cast<float>(columns), static_cast<float>(rows)} * cell_size},
        size_(cell_size),
        scale_(1 / cell_size),
        columns_(columns),
        rows_(rows),
        shift_(1),
        starts_(2 * static_cast<std::size_t>(columns) * rows) {}

  void set_run(int row, int column, std::uint32_t first, std::uint32_t count) {
    while (items_.size() < first + count) items_.push_back(static_cast<std::uint32_t>(items_.size()));
    const std::size_t cell = static_cast<std::size_t>(row) * columns_ + column;
    starts_[2 * cell] = count > 0 ? first : 0;
    starts_[2 * cell + 1] = count > 0 ? first + count : 0;
  }

  const Box& bounds() const { return bounds_; }
  float cell_size() const { return size_; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// The nearest column or row, for any number at all.
  int column(float x) const { return index((x - bounds_.low.x) * scale_, columns_); }
  int row(float y) const { return index((y - bounds_.low.y) * scale_, rows_); }

  /// The items of the columns from `first` to `last` of a row. An item is listed once for each cell. In a grid of runs,
  /// they must be the same column.
  std::span<const std::uint32_t> items(int row, int first, int last) const {
    const std::uint32_t* starts = starts_.data() + (static_cast<std::size_t>(row) * columns_ << shift_);
    return {items_.data() + starts[first << shift_], items_.data() + starts[(last << shift_) + 1]};
  }
  std::span<const std::uint32_t> items_at(Vec2 at) const { return items(row(at.y), column(at.x), column(at.x)); }

  /// Calls `use` once for each of the grid's own `boxes` that touches `box`.
  template <class Use>
  void each_touching(const Box& box, std::span<const Box> boxes, Use use) const {
    const int left = column(box.low.x);
    const int top = row(box.low.y);
    for (int y = top; y <= row(box.high.y); ++y) {
      for (int x = left; x <= column(box.high.x); ++x) {
        for (const std::uint32_t item : items(y, x, x)) {
          const Box& own = boxes[item];
          if ((x == left || x == column(own.low.x)) && (y == top || y == row(own.low.y)) && own.touches(box)) use(item);
        }
      }
    }
  }

 private:
  static int index(float cells, int count) { return static_cast<int>(clamp(cells, 0, static_cast<float>(count - 1))); }
  void set_cell_size(float size);

  Box bounds_{{}, {}};
  float size_ = 1;
  float scale_ = 1;
  int columns_ = 1;
  int rows_ = 1;
  int shift_ = 0;  // 1 in a grid of runs, where each cell has a start and an end.
  Vector<std::uint32_t> starts_{0, 0};
  Vector<std::uint32_t> items_;
};

}  // namespace skulk
