// Makes a level from a navigation mesh that was baked elsewhere.
#pragma once

#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::perception {

struct ReadyLevel {
  nav::MeshData floor;  ///< From `nav::mesh_from_triangles`.
  bool flat = false;
  float bake_radius = nav::usual_bake_radius;
  std::span<const Point> scenery_vertices;
  std::span<const std::uint32_t> scenery_triangles;  ///< If there are any, they alone stop sight.
  bool edge_stops_eyes = true;
};

/// Lays the floor on its scenery too.
Status find_ready_occluders(ReadyLevel& level, Occluders& occluders);

Status build_ready_level(ReadyLevel level, std::span<const nav::BodySize> bodies, const nav::Features& features,
                         nav::Ground& ground, Occluders& occluders);

}  // namespace skulk::perception
