// Clipper's time grows with the square of a tangled outline's size, so the level is clipped in blocks, whose outlines
// are then joined.
#include "author/level/bake/walls.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "author/level/bake/loops.hpp"
#include "author/level/bake/parallel.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::level {
namespace {

// Shapes in a spatial grid.
class ShapeSet {
 public:
  void add(const std::vector<Vec2>& points, Loops loops) {
    boxes_.emplace_back();
    for (const Vec2 point : points) boxes_.back().add(point);
    shapes_.push_back(std::move(loops));
  }
  void index() { grid_ = CellGrid(boxes_, 1); }
  void collect(LatticePoint low, LatticePoint high, Loops& loops) const {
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

// Clips the floor of any square of a level.
class BlockClipper {
 public:
  BlockClipper(const Geometry& geometry, float radius, bool for_sight)
      : grid_(geometry.grid), radius_(wall_offset(radius)), for_sight_(for_sight) {
    if (!grid_.tiles.empty()) {
      const LatticePoint low{to_units(grid_.origin.x), to_units(grid_.origin.y)};
      const LatticePoint high{low.x + static_cast<int>(grid_.width) * units_per_metre,
                              low.y + static_cast<int>(grid_.height) * units_per_metre};
      floors_.add({to_metres(low), to_metres(high)}, {rectangle(low, high)});
    }
    for (const std::vector<Vec2>& floor : geometry.floors) {
      if (!floor.empty()) floors_.add(floor, loops_of(floor));
    }
    for (const Obstacle& obstacle : geometry.obstacles) {
      if (obstacle.points.empty() || (for_sight && !obstacle.stops_eyes)) continue;
      Loops loops = obstacle.closed ? loops_of(obstacle.points) : Loops{};
      obstacles_.add(obstacle.points, loops.empty() ? loops_along(obstacle.points) : std::move(loops));
    }
    floors_.index();
    obstacles_.index();
  }

  std::int32_t radius() const { return radius_; }

  void add_block(LatticePoint low, LatticePoint high, std::vector<Wall>& walls) const {
    SKULK_ASSERT(low.x < high.x && low.y < high.y);
    const std::int32_t margin = radius_ + radius_ / 8 + 16;
    const LatticePoint near_low{low.x - margin, low.y - margin};
    const LatticePoint near_high{high.x + margin, high.y + margin};
    Loops floors;
    floors_.collect(near_low, near_high, floors);
    if (floors.empty()) return;
    Loops solids = difference(rectangle(near_low, near_high), floors);
    obstacles_.collect(near_low, near_high, solids);
    for (Loop& loop : solid_tiles(grid_, near_low, near_high, for_sight_)) solids.push_back(std::move(loop));
    for (Loop& loop : solids) loop = offset(loop, radius_);

    for (const Loop& loop : difference(rectangle(low, high), solids)) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const auto point = [&](std::size_t k) {
          const ClipperLib::IntPoint corner = loop[k % loop.size()];
          return LatticePoint{static_cast<std::int32_t>(corner.X), static_cast<std::int32_t>(corner.Y)};
        };
        walls.push_back({point(i), point(i + 1)});
      }
    }
  }

 private:
  const TileGrid& grid_;
  std::int32_t radius_;
  bool for_sight_;
  ShapeSet floors_;
  ShapeSet obstacles_;
};

// Makes whole walls of those of the blocks, of which the first starts at `low`.
class WallJoiner {
 public:
  WallJoiner(std::int32_t radius, LatticePoint low, std::int32_t block) : radius_(radius), low_(low), block_(block) {}

  std::vector<Wall> run(std::vector<std::vector<Wall>> rows) {
    for (std::vector<Wall>& row : rows) {
      for (const Wall& wall : std::exchange(row, {})) add_wall(wall);
    }
    add_seams();
    return straightened();
  }

 private:
  bool on_seam_x(LatticePoint point) const { return (point.x - low_.x) % block_ == 0; }
  bool on_seam_y(LatticePoint point) const { return (point.y - low_.y) % block_ == 0; }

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
    LatticePoint last;
    for (const auto& [place, change] : seams_) {
      if (change == 0) continue;
      const auto [upright, seam, along] = place;
      const LatticePoint point = upright ? LatticePoint{seam, along} : LatticePoint{along, seam};
      for (int i = 0; i < std::abs(sum); ++i) walls_.push_back(sum > 0 ? Wall{last, point} : Wall{point, last});
      sum += change;
      last = point;
    }
    SKULK_ASSERT(sum == 0);  // Every wall that starts on a seam also ends on it.
  }

  // Joins walls that were split between blocks, walls in one straight line, and walls with a tiny step from rounding,
  // on which a body would get stuck.
  std::vector<Wall> straightened() {
    std::sort(walls_.begin(), walls_.end());
    std::vector<bool> joined(walls_.size());
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      for (Wall& wall = walls_[index]; !joined[index];) {
        const auto from_here = [&](const Wall& other) { return other.from < wall.to; };
        const std::size_t next = std::partition_point(walls_.begin(), walls_.end(), from_here) - walls_.begin();
        if (next == walls_.size() || next == index || joined[next] || walls_[next].from != wall.to) break;
        if (next + 1 < walls_.size() && walls_[next + 1].from == wall.to) break;
        const LatticePoint end = walls_[next].to;
        const bool is_tiny_step =
            radius_ > 0 && std::min(dot_from(wall.to, wall.from, wall.from), dot_from(wall.to, end, end)) <= 16;
        const double slack = on_seam_x(wall.to) || on_seam_y(wall.to) || is_tiny_step ? (radius_ > 0 ? 3 : 1.5) : 0;
        const double size = std::sqrt(static_cast<double>(dot_from(wall.from, end, end)));
        if (end == wall.from || static_cast<double>(std::abs(orientation(wall.from, end, wall.to))) > slack * size)
          break;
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

  std::int32_t radius_;
  LatticePoint low_;
  std::int32_t block_;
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

std::vector<Wall> find_walls(const Geometry& geometry, float radius, bool for_sight, std::uint32_t threads,
                             const std::function<void(float)>& progress) {
  const BlockClipper clipper(geometry, radius, for_sight);
  const Box bounds = floor_bounds(geometry).grown(0.25F);
  const LatticePoint low{to_units(bounds.low.x), to_units(bounds.low.y)};
  const LatticePoint high{to_units(bounds.high.x), to_units(bounds.high.y)};
  const std::int32_t block =
      std::max({16 * units_per_metre, 4 * clipper.radius(), std::max(high.x - low.x, high.y - low.y) / 128});
  std::vector<std::vector<Wall>> rows((high.y - low.y + block - 1) / block);
  const auto clip_row = [&](std::size_t row) {
    const std::int32_t y = low.y + static_cast<std::int32_t>(row) * block;
    for (std::int32_t x = low.x; x < high.x; x += block) clipper.add_block({x, y}, {x + block, y + block}, rows[row]);
    return Status{};
  };
  // Clipper fails by throwing.
  (void)in_parallel(rows.size(), threads, clip_row, [&](std::size_t row) {
    if (progress) progress(static_cast<float>(row) / static_cast<float>(rows.size()));
  });
  return WallJoiner(clipper.radius(), low, block).run(std::move(rows));
}

WallsOfSquare walls_of_squares(const Geometry& geometry, float radius, bool for_sight) {
  return [clipper = BlockClipper(geometry, radius, for_sight)](LatticePoint low, std::int32_t side) {
    std::vector<std::vector<Wall>> walls(1);
    clipper.add_block(low, {low.x + side, low.y + side}, walls[0]);
    return WallJoiner(clipper.radius(), low, side).run(std::move(walls));
  };
}

}  // namespace skulk::level
