// A mesh's polygons in a form that is easy to edit.
#pragma once

#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/nav/mesh_data.hpp"

namespace skulk::nav {

struct Piece {
  Vector<std::uint32_t> ring;  ///< Its vertices.

  std::uint32_t relief_first = 0;
  std::uint32_t relief_count = 0;

  std::span<const Point> relief(const MeshData& data) const {
    return std::span(data.relief).subspan(std::size_t{3} * relief_first, std::size_t{3} * relief_count);
  }
};

Vector<Piece> take_pieces(const MeshData& data);

/// Replaces the polygons of `data`. Pieces that a new vertex has dented are split, and emptied ones are dropped.
void put_pieces(MeshData& data, Vector<Piece> pieces);

}  // namespace skulk::nav
