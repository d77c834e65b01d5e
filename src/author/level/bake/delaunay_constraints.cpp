// Making the walls edges of the triangulation, by flipping what crosses them (Sloan, 1993).
#include <algorithm>

#include "author/level/bake/delaunay.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::level {

bool Triangulation::build(std::span<const Wall> walls) {
  add_vertices(walls);
  SKULK_ASSERT(is_valid());
  const auto vertex = [&](LatticePoint point) {
    return static_cast<std::uint32_t>(std::lower_bound(points_.begin(), points_.end() - 3, point) - points_.begin());
  };
  std::size_t steps_left = 64 * walls.size();
  for (const Wall& wall : walls) {
    SKULK_ASSERT(points_[vertex(wall.to)] == wall.to);  // The walls form closed loops.
    for (pending_.push_back({vertex(wall.from), vertex(wall.to), 1}); !pending_.empty();) {
      if (steps_left-- == 0) return false;
      const Constraint constraint = pending_.back();
      pending_.pop_back();
      if (constraint.from != constraint.to) constrain(constraint);
    }
  }
  SKULK_ASSERT(is_valid());
  return true;
}

// Goes as far as the first vertex on the way, and leaves the rest pending.
void Triangulation::constrain(Constraint constraint) {
  const LatticePoint from = points_[constraint.from];
  const LatticePoint to = points_[constraint.to];
  std::uint32_t edge = edge_from_[constraint.from];
  while (orientation(from, to, at(next(edge))) > 0 || orientation(from, to, at(previous(edge))) <= 0)
    edge = twin(previous(edge));

  // From here on, `edge` runs from the right of the wall to its left.
  std::vector<Constraint> crossing;
  edge = next(edge);
  std::uint32_t reached = origin(edge);
  while (orientation(from, to, points_[reached]) != 0) {
    if (edges_[edge].walls != 0) {
      reroute(constraint, edge);
      return;
    }
    crossing.push_back({origin(edge), origin(next(edge)), 0});
    reached = origin(previous(twin(edge)));
    edge = orientation(from, to, points_[reached]) > 0 ? next(twin(edge)) : previous(twin(edge));
  }
  pending_.push_back({reached, constraint.to, constraint.walls});
  flip_away({constraint.from, reached, 0}, std::move(crossing));
  add_walls(edge_between(constraint.from, reached), constraint.walls);
  make_delaunay();
}

// Rounding can make two walls cross by a unit or so. One of them is led through the nearest end of the other.
void Triangulation::reroute(Constraint constraint, std::uint32_t crossed) {
  const Constraint other{origin(crossed), origin(next(crossed)), edges_[crossed].walls};
  Constraint bent = constraint;
  std::uint32_t through = none;
  double least = 0;
  for (const auto& [wall, ends] : {std::pair(constraint, other), std::pair(other, constraint)}) {
    for (const std::uint32_t end : {ends.from, ends.to}) {
      const auto apart = [&](std::uint32_t a, std::uint32_t b) {
        return std::sqrt(static_cast<double>(dot_from(points_[a], points_[b], points_[b])));
      };
      const LatticePoint a = points_[wall.from];
      const LatticePoint b = points_[wall.to];
      const bool beside = dot_from(a, b, points_[end]) > 0 && dot_from(b, a, points_[end]) > 0;
      const double off =
          beside ? static_cast<double>(std::abs(orientation(a, b, points_[end]))) / apart(wall.from, wall.to)
                 : std::min(apart(wall.from, end), apart(wall.to, end));
      if (through != none && off >= least) continue;
      least = off;
      bent = wall;
      through = end;
    }
  }
  SKULK_ASSERT(through != none);
  if (bent.from == other.from) {
    add_walls(crossed, -other.walls);
    pending_.push_back(constraint);
  }
  pending_.push_back({bent.from, through, bent.walls});
  pending_.push_back({through, bent.to, bent.walls});
}

void Triangulation::flip_away(Constraint constraint, std::vector<Constraint> crossing) {
  const auto side = [&](std::uint32_t edge) {
    return orientation(points_[constraint.from], points_[constraint.to], at(edge));
  };
  while (!crossing.empty()) {
    std::size_t kept = 0;
    for (const Constraint ends : crossing) {
      const std::uint32_t edge = edge_between(ends.from, ends.to);
      if (can_flip(edge)) flip(edge);
      edges_to_check_.push_back(edge);
      if ((side(edge) > 0 && side(next(edge)) < 0) || (side(edge) < 0 && side(next(edge)) > 0)) {
        crossing[kept++] = {origin(edge), origin(next(edge)), 0};
      }
    }
    crossing.resize(kept);
  }
}

std::uint32_t Triangulation::edge_between(std::uint32_t from, std::uint32_t to) const {
  // Only the frame's corners, which come last, have no full circle of triangles round them.
  if (from > to) return twin(edge_between(to, from));
  std::uint32_t edge = edge_from_[from];
  while (origin(next(edge)) != to) edge = twin(previous(edge));
  return edge;
}

void Triangulation::add_walls(std::uint32_t edge, int walls) {
  SKULK_ASSERT(twin(edge) != none);
  edges_[edge].walls += walls;
  edges_[twin(edge)].walls -= walls;
}

}  // namespace skulk::level
