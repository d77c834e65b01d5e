// A constrained Delaunay triangulation in exact integer coordinates.
#pragma once

#include <span>
#include <vector>

#include "author/level/bake/lattice.hpp"

namespace skulk::level {

/// Half-edge `e` belongs to triangle `e / 3`, which lies to its left.
class Triangulation {
 public:
  /// Covers the walls with triangles that have every wall as an edge. False if the walls are too tangled.
  bool build(std::span<const Wall> walls);

  static std::uint32_t next(std::uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
  static std::uint32_t previous(std::uint32_t edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

  std::uint32_t edge_count() const { return static_cast<std::uint32_t>(edges_.size()); }
  std::uint32_t origin(std::uint32_t edge) const { return edges_[edge].origin; }
  LatticePoint at(std::uint32_t edge) const { return points_[edges_[edge].origin]; }
  std::uint32_t twin(std::uint32_t edge) const { return edges_[edge].twin; }
  const std::vector<LatticePoint>& points() const { return points_; }
  /// For each triangle, whether the walls enclose it.
  std::vector<bool> find_floor() const;

 private:
  struct HalfEdge {
    std::uint32_t origin = none;
    std::uint32_t twin = none;
    int walls = 0;  // The number of walls in its direction, minus those in the opposite direction.
  };
  struct Constraint {
    std::uint32_t from;
    std::uint32_t to;
    int walls;
  };

  /// Whether every triangle has a positive area, and twins agree on their ends and their walls.
  bool is_valid() const;
  void add_vertices(std::span<const Wall> walls);
  std::uint32_t locate(LatticePoint point, std::uint32_t edge) const;
  void insert(std::uint32_t vertex, std::uint32_t edge);
  void put(std::uint32_t edge, HalfEdge half);
  bool can_flip(std::uint32_t edge) const;
  void flip(std::uint32_t edge);
  void make_delaunay();

  void constrain(Constraint constraint);
  void reroute(Constraint constraint, std::uint32_t crossed);
  void flip_away(Constraint constraint, std::vector<Constraint> crossing);
  std::uint32_t edge_between(std::uint32_t from, std::uint32_t to) const;
  void add_walls(std::uint32_t edge, int walls);

  std::vector<LatticePoint> points_;  // Sorted, and then the three corners of a frame round them.
  std::vector<HalfEdge> edges_;
  std::vector<std::uint32_t> edge_from_;       // For each vertex.
  std::vector<std::uint32_t> edges_to_check_;  // Edges that may need flipping.
  std::vector<Constraint> pending_;
};

}  // namespace skulk::level
