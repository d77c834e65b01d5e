// Makes occluders from what feet know of a level.
#pragma once

#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::perception {

/// Three indices a triangle, which `nav::check_triangles` has passed. On a 2D level, their sides count.
void add_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles, bool flat,
                   Occluders& occluders);

/// Those that stop eyes. They come last among the occluders.
void add_gates(const nav::Ground& ground, Occluders& occluders);

/// For finding leaps. `walls` must outlive it.
template <class Walls>
nav::Sight sight_through(const Walls& walls, std::size_t gate_count) {
  return [&walls, closed = std::vector<std::uint32_t>(gate_count)](Point from, Point to) {
    return walls.is_clear(from, to, closed);
  };
}

/// A navigation mesh's floors stop eyes this far beneath it, as engines bake it a little above the ground.
inline constexpr float floor_depth = 0.25F;

/// Stands a wall where the edge of a navigation mesh suggests one: up to `bake_radius` outside it, and on a 3D level as
/// high as the next floor. Seams and steps get none.
void add_mesh_edge(const nav::Mesh& mesh, bool flat, float bake_radius, Occluders& occluders);

}  // namespace skulk::perception
