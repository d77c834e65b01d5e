// Finds a long way over a live mesh roughly, from region to region, and in one go.
#pragma once

#include "runtime/nav/terrain.hpp"

namespace skulk::nav {

/// One for each thread. It knows gates, tolls, areas and links, but no discs.
class Guide {
 public:
  struct Stage {
    Location end;    ///< None if no way was found.
    float rest = 0;  ///< What it costs from there to the goal; 0 if `end` is the goal.
    std::uint32_t work = 0;
  };

  /// A place about `metres` along the way.
  Stage find(const Terrain& terrain, Location from, Location to, float metres);

 private:
  struct Node {
    Vec2 entry;
    float cost = infinity;
    float metres = 0;
    std::uint32_t parent = none;
    std::uint32_t stamp = 0;
    bool is_done = false;
  };

  void offer(std::uint32_t parent, std::uint32_t region, Vec2 exit, Vec2 entry, float extra);
  void expand(std::uint32_t region);

  Terrain terrain_;
  const RegionGraph* graph_ = nullptr;
  Location from_;
  Vec2 goal_;
  std::uint32_t stamp_ = 0;
  Vector<Node> nodes_;
  Vector<std::uint64_t> queue_;  // A heap: the bits of a priority, then the first polygon of a region.
};

}  // namespace skulk::nav
