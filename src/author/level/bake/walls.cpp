// Clipper's time grows with the square of a tangled outline's size, so the level is clipped in blocks, whose outlines
// are then joined.
#include "author/level/bake/walls.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "author/level/bake/loops.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::level {
namespace {

// Shapes, found by place.
class ShapeSet {
 public:
  void add(const std::vector<Vec2>& points, Loops loops) {
    boxes_.emplace_back();
    for (const Vec2 point : points) boxes_.back().add(point);
    shapes_.push_back(std::move(loops));
  }
  void index() { grid_ = CellGrid(boxes_, 1); }
  void collect(LatticeSpot low, LatticeSpot high, Loops& loops) const {
    grid_.each_touching({to_metres(low), to_metres(high)}, boxes_, [&](std::uint32_t shape) {
      loops.insert(loops.end(), shapes_[shape].begin(), shapes_[shape].end());
    });
  }

 private:
  std::vector<Loops> shapes_;
  std::vector<Box> boxes_;
  CellGrid grid_;
};

Loops difference(const Loop& whole, const Loops& taken) {
  ClipperLib::Clipper clipper;
  clipper.AddPath(whole, ClipperLib::ptSubject, true);
  clipper.AddPaths(taken, ClipperLib::ptClip, true);
  Loops rest;
  if (!clipper.Execute(ClipperLib::ctDifference, rest, ClipperLib::pftNonZero)) {
    throw ClipperLib::clipperException("its outlines could not be combined");
  }
  return rest;
}

// Two millimetres less than the radius, so that a corridor exactly as wide as the body keeps a strip of floor.
std::int32_t wall_offset(float radius) {
  const std::int32_t units = to_units(radius);
  return units - std::min(2, units / 16);
}

class WallFinder {
 public:
  WallFinder(const Geometry& geometry, float radius, bool for_eyes)
      : grid_(geometry.grid), radius_(wall_offset(radius)), for_eyes_(for_eyes) {
    if (!grid_.tiles.empty()) {
      const LatticeSpot low{to_units(grid_.origin.x), to_units(grid_.origin.y)};
      const LatticeSpot high{low.x + static_cast<int>(grid_.width) * units_per_metre,
                             low.y + static_cast<int>(grid_.height) * units_per_metre};
      floors_.add({to_metres(low), to_metres(high)}, {rectangle(low, high)});
    }
    for (const std::vector<Vec2>& floor : geometry.floors) {
      if (!floor.empty()) floors_.add(floor, loops_of(floor));
    }
    for (const Obstacle& obstacle : geometry.obstacles) {
      if (obstacle.points.empty() || (for_eyes && !obstacle.stops_eyes)) continue;
      Loops loops = obstacle.closed ? loops_of(obstacle.points) : Loops{};
      obstacles_.add(obstacle.points, loops.empty() ? loops_along(obstacle.points) : std::move(loops));
    }
    floors_.index();
    obstacles_.index();
    const Box bounds = floor_bounds(geometry).grown(0.25F);
    low_ = {to_units(bounds.low.x), to_units(bounds.low.y)};
    high_ = {to_units(bounds.high.x), to_units(bounds.high.y)};
    block_ = std::max({16 * units_per_metre, 4 * radius_, std::max(high_.x - low_.x, high_.y - low_.y) / 128});
  }

  std::vector<Wall> run(const std::function<void(float)>& progress) {
    for (std::int32_t y = low_.y; y < high_.y; y += block_) {
      for (std::int32_t x = low_.x; x < high_.x; x += block_) add_block({x, y}, {x + block_, y + block_});
      if (progress) progress(static_cast<float>(y - low_.y) / static_cast<float>(high_.y - low_.y));
    }
    add_seams();
    return straightened();
  }

 private:
  void add_block(LatticeSpot low, LatticeSpot high) {
    SKULK_ASSERT(low.x < high.x && low.y < high.y);
    const std::int32_t margin = radius_ + radius_ / 8 + 16;
    const LatticeSpot near_low{low.x - margin, low.y - margin};
    const LatticeSpot near_high{high.x + margin, high.y + margin};
    Loops floors;
    floors_.collect(near_low, near_high, floors);
    if (floors.empty()) return;
    Loops solids = difference(rectangle(near_low, near_high), floors);
    obstacles_.collect(near_low, near_high, solids);
    for (Loop& loop : solid_tiles(grid_, near_low, near_high, for_eyes_)) solids.push_back(std::move(loop));
    for (Loop& loop : solids) loop = offset(loop, radius_);

    for (const Loop& loop : difference(rectangle(low, high), solids)) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const auto spot = [&](std::size_t k) {
          const ClipperLib::IntPoint point = loop[k % loop.size()];
          return LatticeSpot{static_cast<std::int32_t>(point.X), static_cast<std::int32_t>(point.Y)};
        };
        add_wall({spot(i), spot(i + 1)});
      }
    }
  }

  bool on_seam_x(LatticeSpot spot) const { return (spot.x - low_.x) % block_ == 0; }
  bool on_seam_y(LatticeSpot spot) const { return (spot.y - low_.y) % block_ == 0; }

  // Walls along a seam are summed, so that those of neighbouring blocks cancel.
  void add_wall(Wall wall) {
    if (wall.from.x == wall.to.x && on_seam_x(wall.from)) {
      ++seams_[{true, wall.from.x, wall.from.y}];
      --seams_[{true, wall.to.x, wall.to.y}];
    } else if (wall.from.y == wall.to.y && on_seam_y(wall.from)) {
      ++seams_[{false, wall.from.y, wall.from.x}];
      --seams_[{false, wall.to.y, wall.to.x}];
    } else {
      walls_.push_back(wall);
    }
  }

  void add_seams() {
    int sum = 0;
    LatticeSpot last;
    for (const auto& [place, change] : seams_) {
      if (change == 0) continue;
      const auto [upright, seam, along] = place;
      const LatticeSpot spot = upright ? LatticeSpot{seam, along} : LatticeSpot{along, seam};
      for (int i = 0; i < std::abs(sum); ++i) walls_.push_back(sum > 0 ? Wall{last, spot} : Wall{spot, last});
      sum += change;
      last = spot;
    }
    SKULK_ASSERT(sum == 0);  // Every wall that starts on a seam also ends on it.
  }

  // Joins the walls that seams divided, those that continue one another exactly, and those that rounding nicked: a
  // body would catch on such a step.
  std::vector<Wall> straightened() {
    std::sort(walls_.begin(), walls_.end());
    std::vector<bool> joined(walls_.size());
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      for (Wall& wall = walls_[index]; !joined[index];) {
        const auto from_here = [&](const Wall& other) { return other.from < wall.to; };
        const std::size_t next = std::partition_point(walls_.begin(), walls_.end(), from_here) - walls_.begin();
        if (next == walls_.size() || next == index || joined[next] || walls_[next].from != wall.to) break;
        if (next + 1 < walls_.size() && walls_[next + 1].from == wall.to) break;
        const LatticeSpot end = walls_[next].to;
        const bool is_nick =
            radius_ > 0 && std::min(alignment(wall.to, wall.from, wall.from), alignment(wall.to, end, end)) <= 16;
        const double slack = on_seam_x(wall.to) || on_seam_y(wall.to) || is_nick ? (radius_ > 0 ? 3 : 1.5) : 0;
        const double size = std::sqrt(static_cast<double>(alignment(wall.from, end, end)));
        if (end == wall.from || static_cast<double>(std::abs(turn(wall.from, end, wall.to))) > slack * size) break;
        wall.to = end;
        joined[next] = true;
      }
    }
    std::vector<Wall> kept;
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      if (!joined[index]) kept.push_back(walls_[index]);
    }
    return kept;
  }

  const TileGrid& grid_;
  std::int32_t radius_;
  bool for_eyes_;
  ShapeSet floors_;
  ShapeSet obstacles_;
  LatticeSpot low_;
  LatticeSpot high_;
  std::int32_t block_ = 0;
  std::vector<Wall> walls_;
  std::map<std::tuple<bool, std::int32_t, std::int32_t>, int> seams_;
};

}  // namespace

Box floor_bounds(const Geometry& geometry) {
  Box box;
  const TileGrid& grid = geometry.grid;
  if (!grid.tiles.empty()) {
    box = {grid.origin, grid.origin + Vec2{static_cast<float>(grid.width), static_cast<float>(grid.height)}};
  }
  for (const std::vector<Vec2>& floor : geometry.floors) {
    for (const Vec2 point : floor) box.add(point);
  }
  return box;
}

std::vector<Wall> find_walls(const Geometry& geometry, float radius, bool for_eyes,
                             const std::function<void(float)>& progress) {
  return WallFinder(geometry, radius, for_eyes).run(progress);
}

}  // namespace skulk::level
