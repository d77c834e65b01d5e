#include "runtime/base/cell_grid.hpp"

#include <numeric>

namespace skulk {

CellGrid::CellGrid(std::span<const Box> boxes, float cells_per_box) {
  if (boxes.empty()) return;
  bounds_ = {};
  for (const Box& box : boxes) {
    bounds_.add(box.low);
    bounds_.add(box.high);
  }
  const Vec2 extent = bounds_.high - bounds_.low;
  const float cells = static_cast<float>(boxes.size()) * cells_per_box;
  set_cell_size(greater(greater(std::sqrt(extent.x * extent.y / cells), (extent.x + extent.y) / cells), 0.01F));
  const auto entries = [&] {
    std::uint64_t sum = 0;
    for (const Box& box : boxes) {
      sum += static_cast<std::uint64_t>(column(box.high.x) - column(box.low.x) + 1) *
             static_cast<std::uint64_t>(row(box.high.y) - row(box.low.y) + 1);
    }
    return sum;
  };
  while (entries() > 24 * std::uint64_t{boxes.size()}) set_cell_size(size_ * 1.5F);

  const auto each_cell = [&](const Box& box, auto use) {
    for (int y = row(box.low.y); y <= row(box.high.y); ++y) {
      for (int x = column(box.low.x); x <= column(box.high.x); ++x) use(static_cast<std::size_t>(y) * columns_ + x);
    }
  };
  starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
  for (const Box& box : boxes) each_cell(box, [&](std::size_t cell) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  items_.resize(starts_.back());
  for (auto item = static_cast<std::uint32_t>(boxes.size()); item-- > 0;) {
    each_cell(boxes[item], [&](std::size_t cell) { items_[--starts_[cell]] = item; });
  }
}

void CellGrid::set_cell_size(float size) {
  size_ = size;
  scale_ = 1 / size;
  columns_ = static_cast<int>((bounds_.high.x - bounds_.low.x) * scale_) + 1;
  rows_ = static_cast<int>((bounds_.high.y - bounds_.low.y) * scale_) + 1;
}

}  // namespace skulk
