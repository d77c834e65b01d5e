#include "runtime/nav/tile_map.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "runtime/nav/outline.hpp"

namespace skulk::nav {
namespace {

std::int32_t block_of(std::int32_t tile) { return (tile < 0 ? tile - (TileBlock::side - 1) : tile) / TileBlock::side; }
std::pair<std::int32_t, std::int32_t> place_of_block(const TileBlock& block) { return {block.y, block.x}; }

template <class Blocks>
auto find_block(Blocks& blocks, std::int32_t x, std::int32_t y) {
  return std::ranges::lower_bound(blocks, std::pair(block_of(y), block_of(x)), {}, place_of_block);
}

void add_rectangle(const Box& box, Cutter& cutter) {
  const Vec2 corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
  cutter.add_face(corners, {});
}

}  // namespace

bool FloorPlan::is_sound() const {
  const auto is_near = [](Vec2 point) { return in_bounds(lifted(point, 0)); };
  return is_near(origin) && width <= 0x8000 && height <= 0x8000 &&
         tiles.size() == (std::uint64_t{width} * height + 3) / 4 && outlines.size() == sizes.size() &&
         std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}) == points.size() &&
         std::ranges::all_of(points, is_near);
}

TileMap::TileMap(const FloorPlan& plan) : plan_(plan) {
  using Outline = FloorPlan::Outline;
  constexpr float thin = 0.003F;
  std::span<const Vec2> points = plan.points;
  for (std::size_t i = 0; i < plan.outlines.size(); points = points.subspan(plan.sizes[i++])) {
    const Outline type = plan.outlines[i];
    const auto add = [&](std::span<const Vec2> outline, float margin) {
      for (Vector<Vec2>& shape : convex_shapes(outline, margin)) {
        Box& box = boxes_.emplace_back();
        for (const Vec2 point : shape) box.add(point);
        parts_.push_back(
            {std::move(shape), type == Outline::floor, type == Outline::wall || type == Outline::thin_wall});
      }
    };
    const std::size_t before = parts_.size();
    const bool is_closed = type != Outline::thin_wall && type != Outline::thin_gap;
    if (is_closed) add(points.first(plan.sizes[i]), 0);
    if (type == Outline::floor || parts_.size() > before) continue;
    for (std::size_t k = 0; k + 1 < plan.sizes[i]; ++k) add(points.subspan(k, 2), thin);
  }
  grid_ = CellGrid(boxes_, 1);
}

std::int32_t TileMap::column(float x) const { return static_cast<std::int32_t>(std::floor(x - plan_.origin.x)); }
std::int32_t TileMap::row(float y) const { return static_cast<std::int32_t>(std::floor(y - plan_.origin.y)); }

Box TileMap::square(std::int32_t x, std::int32_t y) const {
  const auto corner = [this](std::int32_t across, std::int32_t down) {
    return plan_.origin + Vec2{static_cast<float>(across), static_cast<float>(down)};
  };
  return {corner(x, y), corner(x + 1, y + 1)};
}

std::optional<TileType> TileMap::baked_type(std::int32_t x, std::int32_t y) const {
  std::optional<TileType> type = plan_.tile(x, y);
  const Box inside = square(x, y).grown(-0.001F);
  bool has_outline = false;
  grid_.each_touching(inside, boxes_, [&](std::uint32_t index) {
    const Part& part = parts_[index];
    has_outline = has_outline || !part.is_floor;
    bool covers = part.is_floor && !type;
    for (std::size_t i = 0; covers && i < part.outline.size(); ++i) {
      const Vec2 along = part.outline[(i + 1) % part.outline.size()] - part.outline[i];
      const Vec2 furthest_out{along.y > 0 ? inside.high.x : inside.low.x, along.x > 0 ? inside.low.y : inside.high.y};
      covers = cross(along, furthest_out - part.outline[i]) >= 0;
    }
    if (covers) type = TileType::floor;
  });
  return has_outline ? std::nullopt : type;
}

std::uint32_t TileMap::change_at(std::int32_t x, std::int32_t y) const {
  const auto block = find_block(blocks_, x, y);
  if (block == blocks_.end() || block->x != block_of(x) || block->y != block_of(y)) return 0;
  return block->at(x - block->x * TileBlock::side, y - block->y * TileBlock::side);
}

void TileMap::set(Vector<TileBlock>& blocks, std::int32_t x, std::int32_t y, TileType type) const {
  auto block = find_block(blocks, x, y);
  if (block == blocks.end() || block->x != block_of(x) || block->y != block_of(y))
    block = blocks.insert(block, {block_of(y), block_of(x)});
  const std::int32_t shift = 2 * (x - block->x * TileBlock::side);
  const std::uint32_t change = baked_type(x, y) == type ? 0 : static_cast<std::uint32_t>(type) + 1;
  std::uint16_t& bits = block->rows[y - block->y * TileBlock::side];
  bits = static_cast<std::uint16_t>((bits & ~(3U << shift)) | change << shift);
  if (block->rows == TileBlock().rows) blocks.erase(block);
}

void TileMap::adopt(std::span<const TileBlock> blocks, Vector<Box>& differences) {
  auto before = blocks_.cbegin();
  auto after = blocks.begin();
  while (before != blocks_.cend() || after != blocks.end()) {
    const bool has_before =
        after == blocks.end() || (before != blocks_.cend() && place_of_block(*before) <= place_of_block(*after));
    const bool has_after =
        before == blocks_.cend() || (after != blocks.end() && place_of_block(*after) <= place_of_block(*before));
    const TileBlock blank = has_before ? TileBlock{before->y, before->x} : TileBlock{after->y, after->x};
    compare(has_before ? *before++ : blank, has_after ? *after++ : blank, differences);
  }
  blocks_.assign(blocks.begin(), blocks.end());
}

void TileMap::compare(const TileBlock& before, const TileBlock& after, Vector<Box>& differences) {
  if (before == after) return;
  Box& box = differences.emplace_back();
  for (std::int32_t i = 0; i < TileBlock::side * TileBlock::side; ++i) {
    const std::int32_t x = after.x * TileBlock::side + i % TileBlock::side;
    const std::int32_t y = after.y * TileBlock::side + i / TileBlock::side;
    const auto change_in = [i](const TileBlock& block) { return block.at(i % TileBlock::side, i / TileBlock::side); };
    if (change_in(before) == change_in(after)) continue;
    box.add(square(x, y));
    const auto opens = [&](std::uint32_t change) {
      return change != 0 && static_cast<TileType>(change - 1) != TileType::wall && baked_type(x, y) != TileType::floor
                 ? 1
                 : 0;
    };
    openings_ += opens(change_in(after)) - opens(change_in(before));
  }
}

bool TileMap::is_changed_near(const Box& box) const {
  if (blocks_.empty()) return false;
  const std::int32_t left = column(box.low.x);
  const std::int32_t right = column(box.high.x);
  for (std::int32_t y = row(box.low.y); y <= row(box.high.y); ++y) {
    for (auto block = find_block(blocks_, left, y);
         block != blocks_.end() && block->y == block_of(y) && block->x <= block_of(right); ++block) {
      const std::int32_t first = block->x * TileBlock::side;
      for (std::int32_t x = std::max(left, first); x <= std::min(right, first + TileBlock::side - 1); ++x) {
        if (block->at(x - first, y - block->y * TileBlock::side) != 0) return true;
      }
    }
  }
  return false;
}

// What lies outside all floors, and the solid outlines.
void TileMap::add_outlines(const Box& window, bool for_sight, Cutter& solids) const {
  const Box grid{plan_.origin,
                 square(static_cast<std::int32_t>(plan_.width), static_cast<std::int32_t>(plan_.height)).low};
  if (!grid.holds(window.low) || !grid.holds(window.high)) {
    add_rectangle(window, solids);
    shape_.set(grid);
    if (plan_.width > 0 && plan_.height > 0) solids.remove(shape_);
    grid_.each_touching(window, boxes_, [&](std::uint32_t index) {
      if (!parts_[index].is_floor) return;
      shape_.set(parts_[index].outline, 0);
      solids.remove(shape_);
    });
  }
  grid_.each_touching(window, boxes_, [&](std::uint32_t index) {
    const Part& part = parts_[index];
    if (!part.is_floor && (part.stops_eyes || !for_sight)) solids.add_face(part.outline, {});
  });
}

void TileMap::find_solids(const Box& window, bool for_sight, Cutter& solids) const {
  solids.clear();
  add_outlines(window, for_sight, solids);
  const std::int32_t left = column(window.low.x);
  const std::int32_t top = row(window.low.y);
  const std::int32_t width = column(window.high.x) - left + 1;
  const std::int32_t height = row(window.high.y) - top + 1;
  cells_.assign(static_cast<std::size_t>(width) * height, 0);
  for (std::int32_t i = 0; i < width * height; ++i) {
    const std::int32_t x = left + i % width;
    const std::int32_t y = top + i / width;
    const std::uint32_t change = change_at(x, y);
    const TileType type = change != 0 ? static_cast<TileType>(change - 1) : plan_.tile(x, y).value_or(TileType::floor);
    cells_[i] = type == TileType::wall || (type == TileType::gap && !for_sight) ? 1 : 0;
    if (change == 0 || cells_[i] != 0 || solids.added_count() == 0) continue;
    shape_.set(square(x, y));
    solids.remove(shape_);
  }
  // As few rectangles as a greedy sweep makes of them.
  for (std::int32_t i = 0; i < width * height; ++i) {
    if (cells_[i] == 0) continue;
    std::int32_t across = 1;
    while (i % width + across < width && cells_[i + across] != 0) ++across;
    std::int32_t down = 0;
    for (; i / width + down < height; ++down) {
      const auto run =
          std::span(cells_).subspan(static_cast<std::size_t>(i) + static_cast<std::size_t>(down) * width, across);
      if (std::ranges::count(run, 0) > 0) break;
      std::ranges::fill(run, 0);
    }
    add_rectangle(
        {square(left + i % width, top + i / width).low, square(left + i % width + across, top + i / width + down).low},
        solids);
  }
}

}  // namespace skulk::nav
