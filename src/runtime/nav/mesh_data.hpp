// A mesh as packs store it. All else about a mesh follows from this.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

inline constexpr std::uint32_t max_polygons = 1U << 22;
inline constexpr std::uint32_t max_corners = 1024;  ///< Of one polygon.
inline constexpr std::uint32_t max_links = 4096;
inline constexpr std::uint32_t landmark_count = 16;

struct BodySize {
  float radius = 0.4F;
  float height = 1.8F;
  std::uint32_t way = 0;  ///< See `Features::way`.

  friend bool operator==(BodySize, BodySize) = default;
};

/// Radii or heights that differ by less are the same, in metres.
inline constexpr float same_size = 1e-4F;

/// For a vertex that a change has made: one that has landmarks, and at most how long a walk it is to there.
struct Anchor {
  std::uint32_t vertex = none;
  float metres = 0;

  void take_nearer(Anchor other) {
    if (other.vertex != none &&
        (vertex == none || other.metres < metres || (other.metres == metres && other.vertex < vertex)))
      *this = other;
  }
};

/// Polygons are convex and anticlockwise (+x towards +y). Two are neighbours where they share an edge's two vertices.
/// Each list after `sizes` may be empty.
struct MeshData {
  float radius = 0;
  Vector<Point> vertices;
  Vector<std::uint32_t> corners;  ///< The vertices of each polygon in turn.
  Vector<std::uint32_t> sizes;    ///< The number of corners of each polygon.

  Vector<std::uint32_t> areas;       ///< For each polygon, an area or `none`.
  Vector<std::uint32_t> gates;       ///< For each polygon, a pair of `gate_lists` or `none`.
  Vector<std::uint32_t> gate_lists;  ///< Pairs: a gate, then an earlier pair that also applies or `none`.

  Vector<Point> relief;                ///< Triangles that give heights. A polygon without any is a plane.
  Vector<std::uint32_t> relief_spans;  ///< For each polygon, its first triangle and their number.

  Vector<Point> link_ends;              ///< Two for each link of the level.
  Vector<std::uint32_t> link_polygons;  ///< Likewise; `none` where this body has no room.

  Vector<float> landmarks;  ///< For each vertex, the walking distance to `landmark_count` places of its island.

  float height = 0;  ///< Of the tallest body that it is for. 0 where ceilings are not known.
  std::uint32_t way = 0;

  Vector<Point> leap_ends;  ///< Two for each drop or jump that was found.
  Vector<std::uint32_t> leap_polygons;

  std::span<const Point> relief_of(std::uint32_t polygon) const {
    if (relief_spans.empty()) return {};
    return std::span(relief).subspan(std::size_t{3} * relief_spans[2 * polygon],
                                     std::size_t{3} * relief_spans[2 * polygon + 1]);
  }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, radius);
    archive.field(2, vertices);
    archive.field(3, corners);
    archive.field(4, sizes);
    archive.field(5, areas);
    archive.field(6, gates);
    archive.field(7, gate_lists);
    archive.field(8, relief);
    archive.field(9, relief_spans);
    archive.field(10, link_ends);
    archive.field(11, link_polygons);
    archive.field(12, landmarks);
    archive.field(13, height);
    archive.field(14, way);
    archive.field(15, leap_ends);
    archive.field(16, leap_polygons);
  }
};

/// For each entry of `corners`, the entry at which the same edge starts in the other direction, or `none`.
Vector<std::uint32_t> find_twins(const MeshData& data);

}  // namespace skulk::nav
