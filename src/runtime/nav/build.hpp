// From bare polygons to a finished mesh.
#pragma once

#include <functional>

#include "runtime/nav/ground.hpp"

namespace skulk::nav {

/// Refuses features that are out of range, by name.
Status check_features(const Features& features);

/// The edges of a ready mesh are joined across so many metres, along the ground and upwards.
inline constexpr float widest_seam = 0.005F;
inline constexpr float highest_step = 0.45F;

/// Joins polygons that meet without sharing vertices: where vertices nearly coincide, or lie on another polygon's edge.
/// `gap` is measured along the ground, and `step` upwards.
void stitch(MeshData& data, float gap, float step);

/// Finishes `data`, of which only the size, polygons and relief are set. It is an error if a gate or link touches no
/// floor of what will be the ground's first mesh. `progress` may be empty, and so may `sight` unless the mesh is for
/// bodies that leap.
Result<Mesh> finish_mesh(const Ground& ground, MeshData data, const std::function<void(float done)>& progress,
                         const Sight& sight = {});
Status add_mesh(Ground& ground, MeshData data, const std::function<void(float done)>& progress,
                const Sight& sight = {});

/// Where an end of a link meets the floor of a mesh; none if that is too far off.
Location attach_link_end(const Mesh& mesh, bool flat, Point end);
/// How far that may be, beyond the body's radius.
inline constexpr float link_reach = 1;

/// Refuses indices and coordinates that are out of range.
Status check_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles);

/// The polygons of a ready navigation mesh, stitched.
Result<MeshData> mesh_from_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles,
                                     bool flat);

}  // namespace skulk::nav
