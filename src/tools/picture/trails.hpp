// Where actors have been, and what they were doing there.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

struct Footprint {
  Point at;
  std::uint32_t tick = 0;
  std::uint32_t doing = 0;  ///< From here on: an index into `Trails::doings`.
  bool jumped = false;      ///< The actor did not walk here from the footprint before.
};

struct Trail {
  ActorId actor;
  std::uint32_t kind = 0;
  std::string name;
  std::vector<Footprint> footprints;  ///< Never empty.
  bool was_busy = false;              ///< It had a state or an action at the last look.
};

/// Its memory is bounded: past a budget, it forgets the oldest footprints.
class Trails {
 public:
  explicit Trails(std::size_t budget = 1'000'000) : budget_(budget) {}

  /// Call before the first step, and after each.
  void observe(const World& world);

  const std::vector<Trail>& all() const { return trails_; }
  const std::vector<std::string>& doings() const { return doings_; }
  /// The tick before which nothing is known.
  std::uint32_t first_tick() const { return first_tick_; }

 private:
  std::uint32_t index_of(std::string_view doing);
  Trail& trail_of(const World& world, ActorId actor, std::uint32_t kind);
  void extend(Trail& trail, Footprint next, float reach);
  void forget_older_half(std::uint32_t now);

  std::size_t budget_;
  std::size_t footprints_ = 0;
  std::vector<Trail> trails_;
  std::vector<std::uint32_t> by_index_;  ///< The newest trail of each `ActorId::index`, or `none`.
  std::vector<std::string> doings_;
  std::map<std::string, std::uint32_t, std::less<>> doing_indices_;
  std::uint32_t first_tick_ = none;
  std::uint32_t last_tick_ = 0;
};

}  // namespace skulk::tools
