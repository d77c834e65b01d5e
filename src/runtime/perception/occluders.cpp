#include "runtime/perception/occluders.hpp"

#include <algorithm>

namespace skulk::perception {
namespace {

void note_gate(Vector<std::uint32_t>& gates, std::size_t index, std::uint32_t gate) {
  if (gate == none) return;
  gates.resize(index, none);
  gates.push_back(gate);
}

/// The walls round the hole that a character leaves in a bake lie within this distance of it, in metres.
constexpr float hole_reach = 1;
/// A thinner wall is guessed thicker than it is, so the shoulder of one who hugs it may well be inside.
constexpr float thinnest_pillar = 0.4F;

/// Whether the line starts inside a pillar, and meets nothing once it is out of that. `hit` casts a ray.
template <class Hit>
bool only_leaves_pillar(SightRay ray, const Hit& hit) {
  const Vec2 way = ray.to.ground() - ray.from.ground();
  Vec2 around = -unit_or(way, {1, 0});
  for (int eighth = 0; eighth < 4; ++eighth) {
    float width = 0;
    for (const Vec2 side : {around, -around}) {
      const Point beside = lifted(ray.from.ground() + side * hole_reach, ray.from.h);
      const float share = hit({ray.from, beside, ray.gates_open, false, ray.voids});
      if (share == 1) return false;
      width += share * hole_reach;
    }
    if (width < thinnest_pillar) return false;
    around = rotated(around, {0.70710678F, 0.70710678F});
  }
  const float share = hit({ray.from, ray.to, ray.gates_open, false, ray.voids});
  if (share * length(way) > hole_reach) return false;
  constexpr float past_wall = 0.01F;
  ray.from = between(ray.from, ray.to, lesser(share + past_wall / distance(ray.from, ray.to), 1));
  return hit(ray) == 1;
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
  const auto cast = [this](const SightRay& each) {
    return lesser(segments_.empty() ? 1 : segment_grid_.hit(each), triangles_.empty() ? 1 : triangle_tree_.hit(each));
  };
  const float share = cast(ray);
  if (share == 1 || !has_guesses_ || !ray.any) return share;
  // Nobody stands inside a real pillar, so the guess was wrong: the engine has baked a hole round that very character.
  const SightRay back{ray.to, ray.from, ray.gates_open, true, ray.voids};
  return only_leaves_pillar(ray, cast) || only_leaves_pillar(back, cast) ? 1 : share;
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
