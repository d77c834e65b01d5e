// The floor within a walking distance of a place.
#pragma once

#include <array>

#include "runtime/base/memory.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {

/// Found by a Dijkstra search over polygons. A distance is the length of a real way, so nothing counts as near through
/// a wall; where that way is not straight, a slightly shorter one may exist. Costs and discs do not lengthen it.
class Vicinity {
 public:
  /// A polygon, and the way into it. Members have no defaults, so that room for many costs nothing.
  struct Visit {
    std::uint32_t polygon;
    std::uint32_t parent;  ///< `none` where a way begins: at the start, or at the end of a link.
    std::uint32_t edge;    ///< Of the parent, through which it is entered.
    float entry_x;         ///< A point of that edge, or where the way begins,
    float entry_y;
    float metres;  ///< and how far it is to there.
    double weight_sum;
  };
  struct Candidate {
    float metres;
    std::uint32_t visit;
  };
  /// The search's memory. It covers only the nearest polygons if there are more than it has visits.
  struct Scratch {
    std::span<Visit> visits;
    std::span<Candidate> heap;       ///< Twice as long.
    std::span<std::uint32_t> table;  ///< Longer than `visits`, and a power of two.
  };
  template <std::size_t polygons>
  struct Fixed {
    std::array<Visit, polygons> visits;
    std::array<Candidate, 2 * polygons> heap;
    std::array<std::uint32_t, 2 * polygons> table;

    Scratch scratch() { return {visits, heap, table}; }
  };
  struct Growing {
    Vector<Visit> visits;
    Vector<Candidate> heap;
    Vector<std::uint32_t> table;

    Scratch scratch(std::size_t polygons);
  };
  enum class Links : std::uint8_t { followed, ignored };

  Vicinity(const Terrain& terrain, Location start, float reach, Links links, Scratch scratch);

  /// False if it ran out of room.
  bool is_whole() const { return is_whole_; }

  struct Spot {
    Location place;
    float metres = 0;  ///< By walking.
  };
  /// Uniformly random, and outside discs. It falls back on the start, and has no place if that is in a disc.
  Spot draw(Random& random) const;
  /// Fills `spots` with places that stand for all of it: an even lattice, places along the walls, and the middles of
  /// polygons that the lattice misses. Returns how many.
  std::size_t cover(std::span<Spot> spots) const;

 private:
  void offer(const Visit& visit);
  void expand(std::uint32_t index);
  Box box_of(std::uint32_t polygon) const;
  float metres_to(std::uint32_t visit, Location place) const;
  float taut_length(std::uint32_t visit, Vec2 end) const;

  Terrain terrain_;
  Location start_;
  float reach_;
  Links links_;
  Scratch scratch_;
  std::uint32_t visit_count_ = 0;
  std::size_t heap_size_ = 0;
  bool is_whole_ = true;
};

}  // namespace skulk::nav
