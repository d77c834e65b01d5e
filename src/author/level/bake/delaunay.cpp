// Inserting points, with Lawson's flips.
#include "author/level/bake/delaunay.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/base/random.hpp"

namespace skulk::level {
namespace {

// True only if the point is inside by more than the rounding error, so that flipping always ends.
bool in_circle(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint point) {
  const auto term = [&](LatticePoint own, LatticePoint second, LatticePoint third) {
    return static_cast<double>(dot_from(point, own, own)) * static_cast<double>(orientation(point, second, third));
  };
  const double terms[3] = {term(a, b, c), term(b, c, a), term(c, a, b)};
  return terms[0] + terms[1] + terms[2] > 1e-14 * (std::abs(terms[0]) + std::abs(terms[1]) + std::abs(terms[2]));
}

}  // namespace

// Inserts in random batches of growing size, for few flips, and each batch in Morton order, for short searches (Amenta,
// Choi and Rote, 2003).
void Triangulation::add_vertices(std::span<const Wall> walls) {
  for (const Wall& wall : walls) points_.push_back(wall.from);
  std::sort(points_.begin(), points_.end());
  points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
  const auto count = static_cast<std::uint32_t>(points_.size());
  std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
  for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
    const auto round = static_cast<std::uint64_t>(32 - std::countr_zero(mix(vertex + 1)) / 2);
    order.emplace_back(round << 56 | z_order(points_[vertex]), vertex);
  }
  std::sort(order.begin(), order.end());

  constexpr std::int32_t far = 1 << 27;
  points_.insert(points_.end(), {{-far, -far / 2}, {far, -far / 2}, {0, far}});
  edge_from_.resize(points_.size());
  edges_.reserve(6 * points_.size());
  edges_.resize(3);
  for (std::uint32_t i = 0; i < 3; ++i) put(i, {count + i});
  std::uint32_t near = 0;
  for (const auto& [key, vertex] : order) {
    insert(vertex, locate(points_[vertex], near));
    near = edge_from_[vertex];
  }
}

// An edge of the triangle that holds the point: the one that it lies on, if any.
std::uint32_t Triangulation::locate(LatticePoint point, std::uint32_t edge) const {
  Random random;
  for (;;) {
    if (random.below(2) == 0) edge = next(edge);  // Choosing at random keeps the walk from circling.
    std::uint32_t found = edge;
    int side = 0;
    for (; side < 3; ++side, edge = next(edge)) {
      const std::int64_t left = orientation(at(edge), at(next(edge)), point);
      if (left < 0) break;
      if (left == 0) found = edge;
    }
    if (side == 3) return found;
    SKULK_ASSERT(twin(edge) != none);  // The frame holds every point.
    edge = twin(edge);
  }
}

// Splits the triangle in three. If the vertex lies on `edge`, one of those has no size, and is flipped away.
void Triangulation::insert(std::uint32_t vertex, std::uint32_t edge) {
  const HalfEdge sides[3] = {edges_[edge], edges_[next(edge)], edges_[previous(edge)]};
  SKULK_ASSERT(orientation(at(edge), at(next(edge)), points_[vertex]) >= 0 && at(edge) != points_[vertex]);
  const bool on_edge = orientation(at(edge), at(next(edge)), points_[vertex]) == 0;
  const std::uint32_t firsts[3] = {edge - edge % 3, edge_count(), edge_count() + 3};
  edges_.resize(edges_.size() + 6);
  for (int i = 0; i < 3; ++i) {
    put(firsts[i], sides[i]);
    put(firsts[i] + 1, {sides[(i + 1) % 3].origin, firsts[(i + 1) % 3] + 2});
    put(firsts[i] + 2, {vertex, firsts[(i + 2) % 3] + 1});
    edges_to_check_.push_back(firsts[i]);
  }
  if (on_edge) flip(firsts[0]);
  make_delaunay();
}

void Triangulation::put(std::uint32_t edge, HalfEdge half) {
  edges_[edge] = half;
  edge_from_[half.origin] = edge;
  if (half.twin != none) edges_[half.twin].twin = edge;
}

bool Triangulation::can_flip(std::uint32_t edge) const {
  const LatticePoint left = at(previous(edge));
  const LatticePoint right = at(previous(twin(edge)));
  return orientation(left, right, at(edge)) < 0 && orientation(left, right, at(next(edge))) > 0;
}

// Afterwards the same half-edges are the other diagonal.
void Triangulation::flip(std::uint32_t edge) {
  const std::uint32_t other = twin(edge);
  SKULK_ASSERT(other != none && edges_[edge].walls == 0);
  const std::uint32_t rim[4] = {next(edge), previous(edge), next(other), previous(other)};
  const HalfEdge old[4] = {edges_[rim[0]], edges_[rim[1]], edges_[rim[2]], edges_[rim[3]]};
  put(edge, {old[3].origin, other});
  put(other, {old[1].origin, edge});
  for (int i = 0; i < 4; ++i) {
    put(rim[i], old[(i + 1) % 4]);
    edges_to_check_.push_back(rim[i]);
  }
}

void Triangulation::make_delaunay() {
  while (!edges_to_check_.empty()) {
    const std::uint32_t edge = edges_to_check_.back();
    edges_to_check_.pop_back();
    if (twin(edge) == none || edges_[edge].walls != 0) continue;
    if (in_circle(at(edge), at(next(edge)), at(previous(edge)), at(previous(twin(edge))))) flip(edge);
  }
}

bool Triangulation::is_valid() const {
  for (std::uint32_t edge = 0; edge < edge_count(); ++edge) {
    if (orientation(at(edge), at(next(edge)), at(previous(edge))) <= 0) return false;
    const std::uint32_t other = twin(edge);
    if (other == none) continue;
    if (twin(other) != edge || origin(other) != origin(next(edge)) || edges_[other].walls != -edges_[edge].walls)
      return false;
  }
  return true;
}

std::vector<bool> Triangulation::find_floor() const {
  std::vector<bool> seen(edges_.size() / 3);
  std::vector<bool> floor(seen.size());
  std::vector<std::pair<std::uint32_t, int>> open{{edge_from_.back() / 3, 0}};
  seen[open[0].first] = true;
  while (!open.empty()) {
    const auto [triangle, winding] = open.back();
    open.pop_back();
    floor[triangle] = winding > 0;
    for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (twin(edge) == none || seen[twin(edge) / 3]) continue;
      seen[twin(edge) / 3] = true;
      open.emplace_back(twin(edge) / 3, winding - edges_[edge].walls);
    }
  }
  return floor;
}

}  // namespace skulk::level
