// Searches for the paths that bodies have asked for, oldest request first, within a budget counted in work.
#pragma once

#include <vector>

#include "base/workers.hpp"
#include "motion/crowd.hpp"
#include "motion/navigator.hpp"
#include "nav/search.hpp"

namespace skulk::motion {

class Planner {
 public:
  Planner(const Navigator& navigator, const Crowd& crowd, std::uint32_t threads);

  /// `asked` is how many of the requests brains have made in this tick.
  void plan(const Workers& workers, std::size_t asked);
  /// After a gate or disc has changed: queues every body that is on a path. Each goes on along its old one meanwhile.
  void plan_all_again();
  /// For a query between ticks.
  nav::Search& search() { return searches_[0]; }

 private:
  std::uint32_t plan_one(Slot slot, std::uint32_t worker);
  /// Leads one that has strayed back to its route, which costs the same however far the goal is. Adds to `work`.
  bool rejoin(Slot slot, Location from, std::uint32_t worker, std::uint32_t& work);
  /// The world's discs, and one for each body that stands at the plug. False if those are too many.
  bool list_plug(Slot slot, std::vector<Disc>& discs) const;

  const Navigator& navigator_;
  const Crowd& crowd_;
  std::vector<nav::Search> searches_;  ///< One of each for each thread.
  std::vector<std::vector<Disc>> discs_;
};

}  // namespace skulk::motion
