#include "runtime/nav/pieces.hpp"

#include <algorithm>

namespace skulk::nav {
namespace {

// Cuts the ring in two at a dent, as squarely as can be, and returns the other part; nothing if it is convex.
Vector<std::uint32_t> split_at_dent(const MeshData& data, Vector<std::uint32_t>& ring) {
  const std::size_t count = ring.size();
  const auto at = [&](std::size_t i) { return data.vertices[ring[i % count]].ground(); };
  for (std::size_t dent = 0; dent < count && count > 3; ++dent) {
    const Vec2 before = at(dent + count - 1) - at(dent);
    const Vec2 after = at(dent + 1) - at(dent);
    if (cross(after, before) >= 0) continue;
    std::size_t best = 2;
    float best_sine = -infinity;
    for (std::size_t offset = 2; offset + 1 < count; ++offset) {
      const Vec2 cut = unit_or(at(dent + offset) - at(dent), {});
      const float sine = lesser(cross(unit_or(after, {}), cut), cross(cut, unit_or(before, {})));
      if (sine <= best_sine) continue;
      best_sine = sine;
      best = offset;
    }

    std::rotate(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(dent), ring.end());
    Vector<std::uint32_t> other(ring.begin() + static_cast<std::ptrdiff_t>(best), ring.end());
    other.push_back(ring[0]);
    ring.resize(best + 1);
    return other;
  }
  return {};
}

}  // namespace

Vector<Piece> take_pieces(const MeshData& data) {
  Vector<Piece> pieces(data.sizes.size());
  auto corner = data.corners.begin();
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    pieces[i].ring.assign(corner, corner + data.sizes[i]);
    corner += data.sizes[i];
    if (data.relief_spans.empty()) continue;
    pieces[i].relief_first = data.relief_spans[2 * i];
    pieces[i].relief_count = data.relief_spans[2 * i + 1];
  }
  return pieces;
}

void put_pieces(MeshData& data, Vector<Piece> pieces) {
  for (auto* list : {&data.corners, &data.sizes, &data.relief_spans}) list->clear();
  std::reverse(pieces.begin(), pieces.end());
  while (!pieces.empty()) {
    Piece piece = std::move(pieces.back());
    pieces.pop_back();
    if (piece.ring.size() < 3) continue;
    for (auto other = split_at_dent(data, piece.ring); !other.empty(); other = split_at_dent(data, piece.ring)) {
      pieces.push_back(piece);
      pieces.back().ring = std::move(other);
    }
    data.corners.insert(data.corners.end(), piece.ring.begin(), piece.ring.end());
    data.sizes.push_back(static_cast<std::uint32_t>(piece.ring.size()));

    if (!data.relief.empty())
      data.relief_spans.insert(data.relief_spans.end(), {piece.relief_first, piece.relief_count});
  }
}

}  // namespace skulk::nav
