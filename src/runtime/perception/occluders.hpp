// What stops eyes: the level's own walls, or those that the edge of a ready navigation mesh suggests.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"
#include "runtime/perception/occluders_index.hpp"
#include "skulk/result.hpp"

namespace skulk::perception {

/// Segments on a 2D level, where heights are ignored, and two-sided triangles on a 3D one. Some belong to a gate, and
/// count only while it is closed. With none at all, everything is in the open.
class Occluders {
 public:
  static constexpr std::size_t max_count = 1U << 24;  ///< Of segments, and of triangles.

  /// `gate` may be `none`. What is added counts once `restore` has been called.
  void add_segment(Vec2 a, Vec2 b, std::uint32_t gate);
  void add_triangle(Point a, Point b, Point c, std::uint32_t gate);

  /// Whether nothing lies between the points. `gates_open` has a 0 or 1 for each gate of the level.
  bool is_clear(Point from, Point to, std::span<const std::uint32_t> gates_open) const;

  /// The share of the way from `from` to `to` at which the first occluder lies; 1 if there is none.
  float first_hit(Point from, Point to, std::span<const std::uint32_t> gates_open) const;

  /// Metres to the nearest, at the height of `at`; infinite if there is none within `reach`.
  float distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open,
                      const Voids* voids = nullptr) const;
  /// The share of the way to a hit; 1 if there is none.
  float hit(const SightRay& ray) const;

  /// Whether some walls were guessed from the edge of a ready mesh.
  bool has_guesses() const { return has_guesses_; }
  void note_guesses() { has_guesses_ = true; }

  /// Two points for each segment, and three for each triangle.
  std::span<const Vec2> segments() const { return segments_; }
  std::span<const Point> triangles() const { return triangles_; }
  /// The triangles before the first gate's.
  std::span<const Point> fixed_triangles() const;
  std::uint32_t segment_gate(std::size_t i) const { return i < segment_gates_.size() ? segment_gates_[i] : none; }
  std::uint32_t triangle_gate(std::size_t i) const { return i < triangle_gates_.size() ? triangle_gates_[i] : none; }

  /// After reading: checks every index and range, and rebuilds what is not stored.
  Status restore(std::size_t gate_count);

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, segments_);
    archive.field(2, segment_gates_);
    archive.field(3, triangles_);
    archive.field(4, triangle_gates_);
    archive.field(5, has_guesses_);
  }

 private:
  bool has_guesses_ = false;

  Vector<Vec2> segments_;                // Two points each.
  Vector<std::uint32_t> segment_gates_;  // One each, as far as the last that belongs to a gate.
  Vector<Point> triangles_;              // Three points each.
  Vector<std::uint32_t> triangle_gates_;
  SegmentGrid segment_grid_;
  TriangleTree triangle_tree_;
};

}  // namespace skulk::perception
