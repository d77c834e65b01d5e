// Ear clipping: cuts triangles off a concave polygon.
#pragma once

#include <cstddef>
#include <functional>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"

namespace skulk::nav {

enum class ClipUntil {
  convex,    ///< Few pieces. An ear may have no area.
  triangle,  ///< Every ear has an area, so that a corner on a straight side stays joined to its neighbours.
};

/// Gets the indices of an ear's corners, just before `tip` is erased from the polygon.
using OnEar = std::function<void(std::size_t before, std::size_t tip, std::size_t after)>;

/// Clips an anticlockwise polygon, and leaves the rest in `polygon`. One that is convex from the start stays whole, and
/// one that crosses itself may run out of ears early. Returns how many corners it has tested against ears.
std::size_t clip_ears(Vector<Vec2>& polygon, ClipUntil until, const OnEar& on_ear);

}  // namespace skulk::nav
