#include "runtime/perception/occluders.hpp"

#include <algorithm>

namespace skulk::perception {
namespace {

void note_gate(Vector<std::uint32_t>& gates, std::size_t index, std::uint32_t gate) {
  if (gate == none) return;
  gates.resize(index, none);
  gates.push_back(gate);
}

}  // namespace

void Occluders::add_segment(Vec2 a, Vec2 b, std::uint32_t gate) {
  note_gate(segment_gates_, segments_.size() / 2, gate);
  segments_.insert(segments_.end(), {a, b});
}

void Occluders::add_triangle(Point a, Point b, Point c, std::uint32_t gate) {
  note_gate(triangle_gates_, triangles_.size() / 3, gate);
  triangles_.insert(triangles_.end(), {a, b, c});
}

std::span<const Point> Occluders::fixed_triangles() const {
  std::size_t count = 0;
  while (count < triangles_.size() / 3 && triangle_gate(count) == none) ++count;
  return triangles().first(3 * count);
}

bool Occluders::is_clear(Point from, Point to, std::span<const std::uint32_t> gates_open) const {
  return hit({from, to, gates_open, true}) == 1;
}

float Occluders::first_hit(Point from, Point to, std::span<const std::uint32_t> gates_open) const {
  return hit({from, to, gates_open, false});
}

float Occluders::distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open,
                               const Voids* voids) const {
  return lesser(segments_.empty() ? infinity : segment_grid_.distance_from(at.ground(), reach, gates_open, voids),
                triangle_tree_.distance_from(at, reach, gates_open, voids));
}

float Occluders::hit(const SightRay& ray) const {
  return lesser(segments_.empty() ? 1 : segment_grid_.hit(ray), triangles_.empty() ? 1 : triangle_tree_.hit(ray));
}

Status Occluders::restore(std::size_t gate_count) {
  if (segments_.size() / 2 > max_count || triangles_.size() / 3 > max_count) {
    return Error{ErrorCode::limit, "the level has more than 16777216 walls or triangles: simplify or split it"};
  }
  const auto is_gate = [&](std::uint32_t gate) { return gate == none || gate < gate_count; };
  if (segments_.size() % 2 != 0 || triangles_.size() % 3 != 0 ||
      !std::all_of(segments_.begin(), segments_.end(), [](Vec2 point) { return in_bounds(lifted(point, 0)); }) ||
      !std::all_of(triangles_.begin(), triangles_.end(), [](Point point) { return in_bounds(point); }) ||
      !std::all_of(segment_gates_.begin(), segment_gates_.end(), is_gate) ||
      !std::all_of(triangle_gates_.begin(), triangle_gates_.end(), is_gate)) {
    return Error{ErrorCode::bad_data, "the level's walls are damaged: bake it again"};
  }
  segment_grid_.build(segments_, segment_gates_);
  triangle_tree_.build(triangles_, triangle_gates_);
  return {};
}

}  // namespace skulk::perception
