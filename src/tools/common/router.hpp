// Paths on a level as it is at the start, without a world.
#pragma once

#include <vector>

#include "runtime/nav/pathfinding.hpp"
#include "runtime/pack/internals.hpp"

namespace skulk::tools {

struct Route {
  enum class Status { complete, bad_start, bad_goal, no_way };

  Status status = Status::complete;
  std::vector<Point> points;  ///< The start, the corners and the goal; empty unless complete.
  double length = 0;
};

class Router {
 public:
  /// `mesh` is one of the level's. Both must outlive the router.
  Router(const LevelData& level, const nav::Mesh& mesh);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  /// An end that is too near a wall for the body moves to where it fits; one inside a wall does not.
  Route find(Point from, Point to);

 private:
  Location snapped(Point point) const;

  const LevelData& level_;
  std::vector<std::uint32_t> gates_open_;
  std::vector<float> area_costs_;
  nav::Islands islands_;
  nav::Terrain terrain_;
  nav::Search search_;
};

}  // namespace skulk::tools
