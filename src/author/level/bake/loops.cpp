#include "author/level/bake/loops.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "runtime/base/assert.hpp"

namespace skulk::level {
namespace {

Loop path_of(const std::vector<Vec2>& points) {
  Loop path;
  for (const Vec2 point : points) path.emplace_back(to_units(point.x), to_units(point.y));
  return path;
}

// A rectangle of a grid's tiles, with a border of empty cells.
class TileWindow {
 public:
  TileWindow(const TileGrid& grid, LatticePoint low, LatticePoint high, bool for_sight)
      : origin_{to_units(grid.origin.x), to_units(grid.origin.y)} {
    const auto tile = [](std::int32_t units, std::uint32_t count) {
      return std::clamp(units / units_per_metre, 0, static_cast<int>(count));
    };
    const int left = tile(low.x - origin_.x, grid.width);
    const int top = tile(low.y - origin_.y, grid.height);
    width_ = tile(high.x - origin_.x + units_per_metre, grid.width) - left + 2;
    const int height = tile(high.y - origin_.y + units_per_metre, grid.height) - top + 2;
    origin_ = {origin_.x + (left - 1) * units_per_metre, origin_.y + (top - 1) * units_per_metre};
    cells_.resize(static_cast<std::size_t>(width_) * height);
    for (int y = 1; y + 1 < height; ++y) {
      for (int x = 1; x + 1 < width_; ++x) {
        const Tile own = grid.tiles[static_cast<std::size_t>(top + y - 1) * grid.width + left + x - 1];
        cells_[y * width_ + x] = own == Tile::wall || (own == Tile::gap && !for_sight) ? solid : 0;
      }
    }
  }

  Loops outlines() {
    Loops loops;
    for (int cell = width_; cell < static_cast<int>(cells_.size()); ++cell) {
      if (cells_[cell] == solid && cells_[cell - width_] == 0) loops.push_back(follow(cell));
    }
    return loops;
  }

 private:
  static constexpr std::uint8_t solid = 1;
  static constexpr std::uint8_t top_followed = 2;

  // Traces an outline from the top side of a cell, with the solid tiles on the left.
  Loop follow(int start) {
    const int steps[4] = {1, width_, -1, -width_};
    constexpr LatticePoint ends[4] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    Loop loop;
    int cell = start;
    int heading = 0;
    do {
      SKULK_ASSERT(cells_[cell] != 0);
      if (heading == 0) cells_[cell] = solid | top_followed;
      const int ahead = cell + steps[heading];
      const int right = (heading + 3) % 4;
      if (cells_[ahead] != 0 && cells_[ahead + steps[right]] == 0) {
        cell = ahead;
        continue;
      }
      loop.emplace_back(origin_.x + (cell % width_ + ends[heading].x) * units_per_metre,
                        origin_.y + (cell / width_ + ends[heading].y) * units_per_metre);
      if (cells_[ahead] == 0) {
        heading = (heading + 1) % 4;
      } else {
        cell = ahead + steps[right];
        heading = right;
      }
    } while (cell != start || heading != 0);
    return loop;
  }

  LatticePoint origin_;
  int width_ = 0;
  std::vector<std::uint8_t> cells_;
};

}  // namespace

Loop rectangle(LatticePoint low, LatticePoint high) {
  return {{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}};
}

Loops loops_of(const std::vector<Vec2>& outline) {
  Loops loops;
  ClipperLib::Clipper clipper;
  if (clipper.AddPath(path_of(outline), ClipperLib::ptSubject, true)) {
    clipper.Execute(ClipperLib::ctUnion, loops, ClipperLib::pftNonZero);
  }
  return loops;
}

Loops loops_along(const std::vector<Vec2>& line) {
  constexpr double half_width = 3;
  ClipperLib::ClipperOffset offsetter;
  offsetter.AddPath(path_of(line), ClipperLib::jtMiter, ClipperLib::etOpenSquare);
  Loops loops;
  offsetter.Execute(loops, half_width);
  return loops;
}

Loops solid_tiles(const TileGrid& grid, LatticePoint low, LatticePoint high, bool for_sight) {
  return TileWindow(grid, low, high, for_sight).outlines();
}

Loop offset(const Loop& loop, double radius) {
  SKULK_ASSERT(radius >= 0);
  if (radius == 0) return loop;
  Loop moved;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const ClipperLib::IntPoint at = loop[i];
    const auto heading = [](ClipperLib::IntPoint a, ClipperLib::IntPoint b) {
      return std::atan2(static_cast<double>(b.Y - a.Y), static_cast<double>(b.X - a.X));
    };
    const double in = heading(loop[(i + loop.size() - 1) % loop.size()], at);
    double bend = std::remainder(heading(at, loop[(i + 1) % loop.size()]) - in, 2 * std::numbers::pi);
    if (bend < 1e-9 - std::numbers::pi) bend = std::numbers::pi;  // The tip of a spike.
    const auto add = [&](double angle, double reach) {
      moved.emplace_back(at.X + std::llround(std::sin(angle) * reach), at.Y - std::llround(std::cos(angle) * reach));
    };
    if (bend < 0) {
      add(in, radius);
      moved.push_back(at);
      add(in + bend, radius);
      continue;
    }
    constexpr double widest_step = 0.8;  // Radians: just over 45 degrees.
    const int count = std::max(1, static_cast<int>(std::ceil(bend / widest_step)));
    const double step = bend / count;
    for (int k = 0; k < count; ++k) add(in + step * (k + 0.5), radius / std::cos(step / 2));
  }
  return moved;
}

}  // namespace skulk::level
