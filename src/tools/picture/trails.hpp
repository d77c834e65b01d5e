// Where actors have been, and what they were doing there.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"
#include "tools/picture/flights.hpp"

namespace skulk::tools {

struct TrailPoint {
  Point at;
  std::uint32_t tick = 0;
  std::uint32_t activity = 0;  ///< From here on: an index into `Trails::activities`.
  bool jumped = false;         ///< The actor did not walk here from the previous point.
};

struct Trail {
  ActorId actor;
  std::uint32_t kind = 0;
  std::string name;
  std::vector<TrailPoint> points;  ///< Never empty.
  bool was_busy = false;           ///< It had a state or an action at the last sample.
};

/// Its memory is bounded: past a budget, it forgets the oldest points.
class Trails {
 public:
  explicit Trails(std::size_t budget = 1'000'000) : budget_(budget) {}

  /// Call before the first step, and after each.
  void observe(const World& world);

  const std::vector<Trail>& all() const { return trails_; }
  const std::vector<std::string>& activities() const { return activities_; }
  const Flights& flights() const { return flights_; }
  /// The tick before which nothing is known.
  std::uint32_t first_tick() const { return first_tick_; }

 private:
  std::uint32_t index_of(std::string_view activity);
  Trail& trail_of(const World& world, ActorId actor, std::uint32_t kind);
  void extend(Trail& trail, TrailPoint next, float reach);
  void forget_older_half(std::uint32_t now);

  std::size_t budget_;
  std::size_t point_count_ = 0;
  std::vector<Trail> trails_;
  Flights flights_;
  std::vector<std::uint32_t> by_index_;  ///< The newest trail of each `ActorId::index`, or `none`.
  std::vector<std::string> activities_;
  std::map<std::string, std::uint32_t, std::less<>> doing_indices_;
  std::uint32_t first_tick_ = none;
  std::uint32_t last_tick_ = 0;
};

}  // namespace skulk::tools
