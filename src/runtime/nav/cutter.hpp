// Cuts convex polygons along convex shapes, merges them again, and keeps them joined.
#pragma once

#include <span>

#include "runtime/base/cell_grid.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/nav/mesh_data.hpp"

namespace skulk::nav {

/// One side of a convex shape, which lies to its left.
struct CutLine {
  Vec2 through;
  Vec2 along;  ///< A unit vector.

  float side(Vec2 point) const { return cross(along, point - through); }
};

struct CutShape {
  Vector<CutLine> sides;
  Box box{{-infinity, -infinity}, {infinity, infinity}};

  /// Becomes all that is within `margin` of a convex, anticlockwise outline, and up to 9% more at its corners.
  void set(std::span<const Vec2> outline, float margin);
  void set(const Box& rectangle);
};

/// It keeps its memory when it is cleared.
class Cutter {
 public:
  struct Vertex {
    Point at;
    Anchor anchor;
  };
  struct Side {
    std::uint32_t vertex = none;  ///< Where it starts.
    std::uint32_t next = none;    ///< `none` once it is gone.
    std::uint32_t previous = none;
    std::uint32_t twin = none;
    std::uint32_t face = none;
    bool is_seam = false;  ///< It has no twin here, and yet may be no wall.
  };
  /// What a face hands on to its parts.
  struct Tags {
    std::uint32_t origin = none;  ///< The polygon that it was cut from.
    std::uint32_t surface = 0;    ///< Faces on different surfaces are never merged.
    std::uint32_t area = none;
    std::uint32_t gates = none;
  };
  struct Face {
    std::uint32_t side = none;  ///< `none` once it is gone.
    Tags tags;
    std::uint32_t sibling = none;  ///< Chains the parts of a face that was added.
  };

  /// A vertex within `on_line` metres of a cut counts as on it.
  explicit Cutter(float on_line) : on_line_(on_line) {}
  /// For baking. Each polygon becomes the face of the same number.
  explicit Cutter(const MeshData& data, float on_line = baking_error);
  static constexpr float baking_error = 0.004F;

  void clear();
  /// Add the corners of a face anticlockwise, and then close it. Sides are numbered as they are added.
  void add_corner(const Vertex& vertex, std::uint32_t twin = none, bool is_seam = false);
  void close_face(const Tags& tags);
  void add_face(std::span<const Vec2> outline, const Tags& tags, bool has_seams = false);

  /// Calls `tag` for the inside of each part of a face that was added, if `wants` its tags and the outline of that
  /// inside.
  template <class Wants, class Tag>
  void cut(std::uint32_t added, const CutShape& shape, Wants wants, Tag tag) {
    for (std::uint32_t face = added, next = none; face != none; face = next) {
      next = faces_[face].sibling;
      if (find_inside(face, shape) && wants(faces_[face].tags, std::span<const Point>(inside_)) &&
          cut_down(face, shape))
        tag(face);
    }
  }
  /// Takes away what a face that was added has inside the shape.
  void remove(std::uint32_t added, const CutShape& shape) {
    cut(
        added, shape, [](const Tags&, std::span<const Point>) { return true; },
        [this](std::uint32_t face) { drop(face); });
  }
  /// The same for all faces.
  void remove(const CutShape& shape);
  void drop(std::uint32_t face);
  /// Cuts every face along the lines at `offset` plus a multiple of `spacing`, on both axes.
  void cut_along_grid(float offset, float spacing);
  /// Cuts every face along the sides of a rectangle, and drops all outside it.
  void keep_within(const Box& box);

  /// Joins neighbours that have the same surface, area and gates, and together are convex. Drops the vertices at which
  /// nothing turns. Nothing can be cut afterwards.
  void merge();
  /// Splits the faces that rounding has dented.
  void mend_dents();
  /// Replaces the polygons of the `data` that it was made from.
  void finish(MeshData& data);

  std::uint32_t added_count() const { return added_; }
  std::uint32_t face_count() const { return static_cast<std::uint32_t>(faces_.size()); }
  std::uint32_t side_count() const { return static_cast<std::uint32_t>(sides_.size()); }
  const Face& face(std::uint32_t index) const { return faces_[index]; }
  Tags& tags(std::uint32_t face) { return faces_[face].tags; }
  const Side& side(std::uint32_t index) const { return sides_[index]; }
  const Vertex& start_of(std::uint32_t side) const { return vertices_[sides_[side].vertex]; }
  Vec2 at(std::uint32_t side) const { return start_of(side).at.ground(); }
  Box box_of(std::uint32_t face) const;
  template <class Use>
  void each_side(std::uint32_t face, Use use) const {
    const std::uint32_t first = faces_[face].side;
    if (first == none) return;
    std::uint32_t side = first;
    do {
      use(side);
      side = sides_[side].next;
    } while (side != first);
  }

 private:
  bool find_inside(std::uint32_t face, const CutShape& shape);
  bool cut_down(std::uint32_t face, const CutShape& shape);
  bool cut_off(std::uint32_t face, CutLine line);
  std::uint32_t split_side(std::uint32_t side, float share, CutLine line);
  void split_face(std::uint32_t from, std::uint32_t to);
  void join(std::uint32_t before, std::uint32_t after);
  void list_ring(std::uint32_t face);
  bool split_at_dent(std::uint32_t face);

  // merge.cpp
  std::uint32_t count_sides(std::uint32_t first) const;
  bool is_straight(std::uint32_t before, std::uint32_t after) const;
  bool stays_convex(std::uint32_t side, std::uint32_t twin) const;
  bool lengthen(std::uint32_t side);
  bool take_out(std::uint32_t side);

  float on_line_;
  std::uint32_t added_ = 0;
  Vector<Vertex> vertices_;
  Vector<Side> sides_;
  Vector<Face> faces_;
  Vector<std::uint32_t> ring_;
  Vector<float> depths_;
  Vector<Point> inside_;
  Vector<Point> clipped_;
};

/// `Cutter::merge` for a mesh that has no gates or areas.
void merge_pieces(MeshData& data);

}  // namespace skulk::nav
