// Who can get where on a level, with every gate open.
#pragma once

#include <vector>

#include "runtime/nav/terrain.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk::tools {

/// Its places are of its own meshes, and mean nothing on those of a world or of another `OpenLevel`.
class OpenLevel {
 public:
  /// As it was baked, without any obstacle.
  explicit OpenLevel(const PackData& data);
  /// As it is now. It must not be used once that world has stepped or changed.
  explicit OpenLevel(const Simulation& sim);

  nav::Terrain terrain(std::uint32_t kind) const;
  /// The floor nearest to a point, for a body of that kind.
  Location footing(std::uint32_t kind, Point at) const { return nav::nearest(terrain(kind), at, infinity); }
  /// Whether one of that kind can walk from a place to within `reach` of `victim`, with nothing in between.
  bool can_get_at(std::uint32_t kind, Location from, Point victim, float reach, Random& random) const;

 private:
  bool is_clear(Point from, Point to) const;

  const PackData& data_;
  const perception::LiveOccluders* live_occluders_ = nullptr;
  std::vector<std::uint32_t> open_gates_;
  std::vector<const nav::Mesh*> meshes_;
  std::vector<nav::Islands> islands_;
};

/// Whether a world's ways differ from the baked ones by more than obstacles. Like gates, those come and go.
bool has_other_ways(const State& state);

}  // namespace skulk::tools
