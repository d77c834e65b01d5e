// The polygons of one tile, before they are joined to those of its neighbours.
#pragma once

#include <span>

#include "runtime/nav/cutter.hpp"

namespace skulk::nav {

/// A side of a tile, as `Tiling` has it. Each is opposite to that of the number two further on.
enum class Border : std::uint8_t { low_y, high_x, high_y, low_x, inside };

struct TileFloor {
  struct Corner {
    Cutter::Vertex vertex;
    std::uint32_t twin = none;       ///< Of the side that starts here, among the corners.
    std::uint32_t neighbour = none;  ///< Among the faces.
    Border border = Border::inside;  ///< The one that this side lies on.
  };
  struct Face {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t region = 0;  ///< Faces are sorted by it.
    Cutter::Tags tags;
  };

  Vector<Corner> corners;
  Vector<Face> faces;

  std::span<const Corner> corners_of(const Face& face) const {
    return std::span(corners).subspan(face.first, face.count);
  }
  /// Replaces what the cutter has.
  void load(Cutter& cutter) const;
};

/// Turns the faces of a cutter into floors. It keeps its scratch memory.
class FloorPacker {
 public:
  /// Takes those faces, which lie in `tile` and have no dents.
  void pack(const Cutter& cutter, std::span<const std::uint32_t> faces, const Box& tile, TileFloor& floor);
  /// Takes all.
  void pack(const Cutter& cutter, const Box& tile, TileFloor& floor);

 private:
  Vector<std::uint32_t> all_;
  Vector<std::uint32_t> order_;
  Vector<std::uint32_t> face_numbers_;  // Between calls, all are `none`.
  Vector<std::uint32_t> side_numbers_;
};

}  // namespace skulk::nav
