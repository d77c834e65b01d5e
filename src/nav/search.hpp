// Any-angle path search.
#pragma once

#include <memory>
#include <vector>

#include "nav/terrain.hpp"

namespace skulk::nav {

class Wavefront;

struct Path {
  bool complete = false;                ///< Otherwise the goal is unreachable, and there are no waypoints.
  std::span<const Waypoint> waypoints;  ///< The corners after the start, then the goal. Valid until the next search.
  float length = 0;                     ///< In metres.
  std::uint32_t work = 0;               ///< Steps taken: the same on every machine.
};

/// Holds the scratch memory of one thread. A result depends on the arguments alone, never on earlier searches.
class Search {
 public:
  Search();
  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// Makes room, so that searches on this mesh allocate nothing.
  void reserve(const Mesh& mesh);
  /// From inside a disc or a forbidden area, the path leads out. A goal inside one is unreachable, and so is every goal
  /// from inside a closed gate.
  Path find(const Terrain& terrain, Location from, Location to);

 private:
  bool trace(const Terrain& terrain, Location from, Location to, Path& path);

  std::unique_ptr<Wavefront> wavefront_;
  std::vector<Waypoint> waypoints_;
  std::vector<float> costs_;
};

}  // namespace skulk::nav
