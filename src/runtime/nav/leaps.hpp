// Finds the drops and jumps that a mesh offers, and the flights across the gaps of a 3D level.
#pragma once

#include "runtime/nav/mesh.hpp"

namespace skulk::nav {

struct Leap {
  Location from;
  Location to;
};

/// How far along the ground a body on this mesh leaps at most; 0 if it never does.
float leap_reach(const Mesh& mesh, bool flat);

/// Appends those that start at the walls of `count` polygons from `first` on.
void find_leaps(const Mesh& mesh, bool flat, const Sight& sight, std::uint32_t first, std::uint32_t count,
                Vector<Leap>& leaps);

}  // namespace skulk::nav
