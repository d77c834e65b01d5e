// Cuts the polygons of a mesh along convex shapes, and keeps them joined.
#pragma once

#include <span>
#include <unordered_map>

#include "runtime/base/memory.hpp"
#include "runtime/nav/pieces.hpp"

namespace skulk::nav {

/// One side of a convex shape, which lies to its left.
struct CutLine {
  Vec2 through;
  Vec2 along;  ///< A unit vector.

  float side(Vec2 point) const { return cross(along, point - through); }
};

/// Of an anticlockwise outline.
Vector<CutLine> sides_of(std::span<const Vec2> outline);

/// Polygons keep the numbers that they had at the start, however many pieces they are in.
class Cutter {
 public:
  /// A vertex this near to a cut counts as on it, in metres.
  static constexpr float on_line = 0.004F;

  explicit Cutter(MeshData& data);

  /// Calls `tag` for the parts of a polygon that lie inside the shape, of each piece that there has some floor between
  /// the heights.
  template <class Tag>
  void cut(std::uint32_t polygon, std::span<const CutLine> shape, float bottom, float top, Tag tag) {
    for (std::uint32_t piece = polygon; piece != none;) {
      const std::uint32_t next = siblings_[piece];
      if (has_floor_in(pieces_[piece], shape, bottom, top) && cut_down(piece, shape)) tag(pieces_[piece]);
      piece = next;
    }
  }

  /// Takes away what a polygon has inside the shape.
  void remove(std::uint32_t polygon, std::span<const CutLine> shape);

  /// Writes the pieces back.
  void finish();

 private:
  Vec2 at(std::uint32_t vertex) const { return data_.vertices[vertex].ground(); }
  Vector<Point> part_inside(const Piece& piece, std::span<const CutLine> shape) const;
  bool has_floor_in(const Piece& piece, std::span<const CutLine> shape, float bottom, float top) const;
  bool cut_down(std::uint32_t piece, std::span<const CutLine> shape);
  bool cut_off(std::uint32_t piece, CutLine line);
  std::uint32_t split_edge(const Piece& piece, std::uint32_t a, std::uint32_t b, float share);
  void catch_up(Vector<std::uint32_t>& ring) const;

  MeshData& data_;
  Vector<Piece> pieces_;
  Vector<std::uint32_t> siblings_;  // Chains the pieces of each polygon.
  std::unordered_map<std::uint64_t, std::uint32_t> splits_;
};

}  // namespace skulk::nav
