// Keeps what a 2D level is made of, for the game to change.
#pragma once

#include "author/level/geometry.hpp"
#include "runtime/nav/floor_plan.hpp"

namespace skulk::level {

nav::FloorPlan plan_of(const Geometry& geometry);

}  // namespace skulk::level
