// What stops eyes in one world: the level's occluders, with all that the game has changed.
#pragma once

#include <unordered_map>
#include <vector>

#include "runtime/nav/alterations.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::perception {

class LiveOccluders {
 public:
  explicit LiveOccluders(const Occluders& level) : level_(level) {}

  /// As those of `Occluders`. An obstacle does not stop a ray that starts inside it, nor hide the actor that owns it.
  bool is_clear(Point from, Point to, std::span<const std::uint32_t> gates_open) const {
    return hit({from, to, gates_open, true}) == 1;
  }
  float first_hit(Point from, Point to, std::span<const std::uint32_t> gates_open) const {
    return hit({from, to, gates_open, false});
  }
  /// Whether an obstacle that is too high to leap over is in the way, whether or not it stops eyes.
  bool meets_high_obstacle(Point from, Point to) const;
  float distance_from(Point at, float reach, std::span<const std::uint32_t> gates_open) const;

  const Occluders& level() const { return level_; }
  /// Null while the level is as it was baked.
  const nav::Alterations* alterations() const { return alterations_; }
  void use(const nav::Alterations* alterations);
  /// After tiles in that box have changed.
  void note_tiles(const Box& box);
  /// One for each of the alterations' chunks.
  std::vector<const Occluders*> chunks;

 private:
  class PartVoids;

  float hit(const SightRay& ray) const { return alterations_ == nullptr ? level_.hit(ray) : hit_with_changes(ray); }
  float hit_with_changes(const SightRay& ray) const;
  float hit_in_tile(nav::TileKey key, const SightRay& ray) const;

  const Occluders& level_;
  const nav::Alterations* alterations_ = nullptr;
  std::unordered_map<nav::TileKey, Vector<Vec2>> walls_;  // Round changed tiles: two points each.
  nav::Cutter solids_{0.0005F};
};

}  // namespace skulk::perception
