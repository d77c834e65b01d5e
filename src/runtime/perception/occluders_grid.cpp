// Sight on a 2D level.
#include <algorithm>

#include "runtime/nav/plane.hpp"
#include "runtime/perception/occluders_index.hpp"

namespace skulk::perception {

void SegmentGrid::build(std::span<const Vec2> points, std::span<const std::uint32_t> gates) {
  constexpr float margin = 0.01F;  // Covers the rounding of a ray's way through the cells.
  segments_.clear();
  Vector<Box> boxes;
  for (std::size_t i = 0; 2 * i < points.size(); ++i) {
    segments_.push_back({points[2 * i], points[2 * i + 1], i < gates.size() ? gates[i] : none});
    Box box{points[2 * i], points[2 * i]};
    box.add(points[2 * i + 1]);
    boxes.push_back(box.grown(margin));
  }
  grid_ = CellGrid(boxes, 2);
}

float SegmentGrid::hit(const SightRay& ray) const {
  const Vec2 from = ray.from.ground();
  const Vec2 to = ray.to.ground();
  const Vec2 way = to - from;
  const int last_row = grid_.row(to.y);
  const int step = way.y < 0 ? -1 : 1;
  float best = 1;
  int column = grid_.column(from.x);
  for (int row = grid_.row(from.y);; row += step) {
    // The cells that the ray crosses in one row lie side by side, and so do their lists.
    const bool is_last = (last_row - row) * step <= 0;
    const float border = grid_.bounds().low.y + static_cast<float>(step > 0 ? row + 1 : row) * grid_.cell_size();
    const float leaves = is_last ? 1 : clamp((border - from.y) / way.y, 0, 1);
    const int next_column = grid_.column(from.x + way.x * leaves);
    for (const std::uint32_t index : grid_.items(row, std::min(column, next_column), std::max(column, next_column))) {
      const Segment& segment = segments_[index];
      const Vec2 a = segment.a - from;
      const Vec2 b = segment.b - from;
      const float side_a = cross(way, a);
      const float side_b = cross(way, b);
      // An end that lies on the ray counts, so that walls which meet at a point let nothing through.
      if (side_a * side_b > 0 || side_a == side_b) continue;
      const float share = cross(a, b) / (side_b - side_a);
      if (!(share > 0 && share < best) || ray.passes(segment.gate, share)) continue;
      if (square(lesser(share, 1 - share)) * length_squared(way) <= square(touching)) continue;
      if (ray.any) return share;
      best = share;
    }
    if (is_last || best < leaves) return best;
    column = next_column;
  }
}

float SegmentGrid::distance_from(Vec2 at, float reach, std::span<const std::uint32_t> gates_open,
                                 const Voids* voids) const {
  float best = infinity;
  for (float radius = lesser(grid_.cell_size(), reach);; radius = lesser(2 * radius, reach)) {
    for (int row = grid_.row(at.y - radius); row <= grid_.row(at.y + radius); ++row) {
      for (const std::uint32_t index : grid_.items(row, grid_.column(at.x - radius), grid_.column(at.x + radius))) {
        const Segment& segment = segments_[index];
        const Vec2 near = nav::nearest_on_segment(segment.a, segment.b, at);
        if (!lets_sight_by(segment.gate, gates_open) && !is_void(voids, segment.gate, lifted(near, 0)))
          best = lesser(distance(at, near), best);
      }
    }
    if (best <= radius) return best;
    if (radius >= reach) return infinity;
  }
}

}  // namespace skulk::perception
