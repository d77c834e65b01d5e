// From bare polygons to a finished mesh.
#pragma once

#include <functional>

#include "runtime/nav/ground.hpp"

namespace skulk::nav {

/// Refuses features that are out of range, by name.
Status check_features(const Features& features);

/// Cuts polygons along the outlines of areas, and of gates grown by the radius, and tags the pieces.
void cut_features(MeshData& data, const Features& features, bool flat);

/// Joins polygons that meet without sharing vertices: where vertices nearly coincide, or lie on another polygon's edge.
/// `gap` is measured along the ground, and `step` upwards.
void stitch(MeshData& data, float gap, float step);

/// Finishes `data`, of which only the size, polygons and relief are set. It is an error if a gate or link touches no
/// floor of what will be the ground's first mesh. `progress` may be empty.
Result<Mesh> finish_mesh(const Ground& ground, MeshData data, const std::function<void(float done)>& progress);
Status add_mesh(Ground& ground, MeshData data, const std::function<void(float done)>& progress);

/// Refuses indices and coordinates that are out of range.
Status check_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles);

/// The polygons of a ready navigation mesh, stitched.
Result<MeshData> mesh_from_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles,
                                     bool flat);

}  // namespace skulk::nav
