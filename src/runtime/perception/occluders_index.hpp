// The two structures that find what a ray of sight hits.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/cell_grid.hpp"
#include "runtime/base/memory.hpp"

namespace skulk::perception {

inline bool lets_sight_by(std::uint32_t gate, std::span<const std::uint32_t> gates_open) {
  return gate != none && (gate >= gates_open.size() || gates_open[gate] != 0);
}

/// Where a change to the level has taken its walls away.
class Voids {
 public:
  virtual bool hold(Point point) const = 0;

 protected:
  ~Voids() = default;
};

/// `voids` may be null. They hold no gate.
inline bool is_void(const Voids* voids, std::uint32_t gate, Point point) {
  return voids != nullptr && gate == none && voids->hold(point);
}

struct SightRay {
  Point from;
  Point to;
  std::span<const std::uint32_t> gates_open;
  bool any = false;  ///< Any hit will do, not only the first.
  const Voids* voids = nullptr;

  bool passes(std::uint32_t gate, float share) const {
    return lets_sight_by(gate, gates_open) || is_void(voids, gate, between(from, to, share));
  }
};

/// Hits this near to either end of a ray do not count, in metres: an eye or a target may touch a wall or the floor.
inline constexpr float touching = 0.002F;

class SegmentGrid {
 public:
  void build(std::span<const Vec2> points, std::span<const std::uint32_t> gates);
  /// The share of the way to a hit; 1 if there is none.
  float hit(const SightRay& ray) const;
  /// To the nearest within `reach`; else infinite.
  float distance_from(Vec2 at, float reach, std::span<const std::uint32_t> gates_open, const Voids* voids) const;

 private:
  struct Segment {
    Vec2 a;
    Vec2 b;
    std::uint32_t gate = none;
  };

  Vector<Segment> segments_;
  CellGrid grid_;
};

/// A bounding volume hierarchy.
class TriangleTree {
 public:
  void build(std::span<const Point> points, std::span<const std::uint32_t> gates);
  /// The share of the way to a hit; 1 if there is none.
  float hit(const SightRay& ray) const;
  /// To the nearest within `reach` at the same height; else infinite.
  float distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open, const Voids* voids) const;

 private:
  struct Triangle {
    Point corners[3];
    std::uint32_t gate = none;
  };

  // A branch's first child follows it.
  struct Node {
    Point low;
    Point high;
    std::uint32_t first = 0;  // A leaf's first triangle, or the node after all those below a branch.
    std::uint32_t count = 0;  // 0 in a branch.
  };

  struct Centre {
    Point at;
    std::uint32_t triangle = 0;
  };

  // `spare` is at least as large as `centres`.
  void add_node(std::span<const Point> points, std::span<Centre> centres, std::span<Centre> spare, int depth);

  Vector<Triangle> triangles_;
  Vector<Node> nodes_;
};

}  // namespace skulk::perception
