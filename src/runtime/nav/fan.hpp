// The polygons round a vertex.
#pragma once

#include "runtime/nav/mesh.hpp"

namespace skulk::nav {

/// Goes both ways round a corner, through the polygons that `can_enter` allows. The bend is `any_way` only at the post
/// of a spiral stair, where the floor goes round more than once. In a full circle, `first` has the lowest polygon.
template <class CanEnter>
Pivot find_fan(const Mesh& mesh, Corner start, CanEnter can_enter) {
  Pivot fan{.first = start};
  Corner lowest = start;
  for (Corner next = mesh.clockwise(start); can_enter(next.polygon); next = mesh.clockwise(next)) {
    if (next.edge == start.edge) return {.first = lowest};
    fan.first = next;
    if (next.polygon < lowest.polygon) lowest = next;
  }
  const Vec2 at = mesh.edge(start.edge).at;
  fan.ahead = mesh.edge(mesh.edge(fan.first.edge).next).at - at;
  int half_turns = 0;
  Corner corner = fan.first;
  do {
    fan.last = corner;
    fan.behind = mesh.edge(mesh.edge_before(corner)).at - at;
    if ((cross(fan.ahead, fan.behind) < 0) == (half_turns % 2 == 0)) ++half_turns;
    corner = mesh.anticlockwise(corner);
  } while (can_enter(corner.polygon) && corner.edge != fan.first.edge);
  fan.bend = half_turns == 0 ? Bend::never : half_turns == 1 ? Bend::round_wall : Bend::any_way;
  return fan;
}

/// Whether a way that arrives with this heading only touches the wall, and so may bend round it.
inline bool casts_shadow(const Pivot& pivot, Vec2 heading) {
  const float ahead = cross(heading, pivot.ahead);
  const float behind = cross(heading, pivot.behind);
  // Both walls lie to one side, and the one that faces on is not dead ahead. As one comparison, it is one branch.
  return lesser(greater(-ahead, behind), ahead * behind + 1e-30F) > 0 && pivot.bend == Bend::round_wall;
}

}  // namespace skulk::nav
