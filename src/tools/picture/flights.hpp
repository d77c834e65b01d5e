// Where projectiles have flown, and their drawing.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"
#include "tools/picture/legend.hpp"
#include "tools/picture/panel.hpp"

namespace skulk::tools {

struct Flight {
  std::uint32_t id = 0;
  Point from;
  Point to;  ///< Where it ended, or else where it is.
  bool has_ended = false;
  std::uint32_t ended_at = 0;
  bool met_a_body = false;
  float blast = 0;
};

/// Keeps the latest few thousand.
class Flights {
 public:
  /// Call after each step.
  void observe(const World& world);
  /// In the order in which they were shot.
  const std::deque<Flight>& all() const { return flights_; }

 private:
  std::deque<Flight> flights_;
};

class ProjectileLayer {
 public:
  /// `flights` may be null. Those that ended before `since` are left out.
  ProjectileLayer(const World& world, const Flights* flights, std::uint32_t since);

  void add_to_legend(Legend& legend) const;
  void draw(const Panel& panel) const;

 private:
  std::vector<Flight> ended_;
  std::vector<Flight> flying_;
  bool is_cut_short_ = false;
};

}  // namespace skulk::tools
