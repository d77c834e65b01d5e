// A mesh's polygons in a form that is easy to edit.
#pragma once

#include <vector>

#include "nav/mesh_data.hpp"

namespace skulk::nav {

struct Piece {
  std::vector<std::uint32_t> ring;  ///< Its vertices.
  std::uint32_t area = none;
  std::uint32_t gates = none;
  std::uint32_t relief_first = 0;
  std::uint32_t relief_count = 0;
};

std::vector<Piece> take_pieces(const MeshData& data);

/// Replaces the polygons of `data`. Pieces that a new vertex has dented are split, and emptied ones are dropped.
void put_pieces(MeshData& data, std::vector<Piece> pieces);

}  // namespace skulk::nav
