#include "runtime/perception/occluders_build.hpp"

#include "runtime/nav/outline.hpp"

namespace skulk::perception {
namespace {

void add_gate(const nav::Ground& ground, std::uint32_t gate, Occluders& occluders) {
  const nav::Region& region = ground.features.gates[gate].region;
  constexpr float sky = 100;  // How far a gate without heights reaches beyond the level.
  const float bottom = clamp(greater(region.bottom, ground.low.h - sky), -max_coordinate, max_coordinate);
  const float top = clamp(lesser(region.top, ground.high.h + sky), -max_coordinate, max_coordinate);
  for (std::size_t i = 0; i < region.outline.size(); ++i) {
    const Vec2 a = region.outline[i];
    const Vec2 b = region.outline[(i + 1) % region.outline.size()];
    if (ground.flat) {
      occluders.add_segment(a, b, gate);
    } else {
      occluders.add_triangle(lifted(a, bottom), lifted(b, bottom), lifted(b, top), gate);
      occluders.add_triangle(lifted(a, bottom), lifted(b, top), lifted(a, top), gate);
    }
  }
  if (ground.flat) return;
  for (const Vector<Vec2>& lid : nav::convex_shapes(region.outline, 0)) {
    for (std::size_t i = 2; i < lid.size(); ++i) {
      occluders.add_triangle(lifted(lid[0], top), lifted(lid[i - 1], top), lifted(lid[i], top), gate);
    }
  }
}

}  // namespace

void add_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles, bool flat,
                   Occluders& occluders) {
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return vertices[triangles[i + k % 3]]; };
    if (!flat) occluders.add_triangle(corner(0), corner(1), corner(2), none);
    for (std::size_t k = 0; flat && k < 3; ++k) occluders.add_segment(corner(k).ground(), corner(k + 1).ground(), none);
  }
}

void add_gates(const nav::Ground& ground, Occluders& occluders) {
  for (std::uint32_t gate = 0; gate < ground.features.gates.size(); ++gate) {
    if (ground.features.gates[gate].stops_eyes) add_gate(ground, gate, occluders);
  }
}

}  // namespace skulk::perception
