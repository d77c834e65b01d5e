// Mends polygons that cutting has left in many small pieces.
#include <cmath>
#include <utility>

#include "runtime/nav/cutter.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

// A body's step is tested against every side of its polygon.
constexpr std::uint32_t most_merged_sides = 10;

// How far a point may lie beside a line that it was computed to be on.
float rounding_at(Vec2 point) { return greater((std::fabs(point.x) + std::fabs(point.y)) * 0x1p-22F, 2e-4F); }

}  // namespace

void Cutter::merge() {
  for (bool changed = true; changed;) {
    changed = false;
    for (std::uint32_t side = 0; side < side_count(); ++side) {
      if (sides_[side].next != none && (lengthen(side) || take_out(side))) changed = true;
    }
  }
}

std::uint32_t Cutter::count_sides(std::uint32_t first) const {
  std::uint32_t count = 1;
  for (std::uint32_t side = sides_[first].next; side != first; side = sides_[side].next) ++count;
  return count;
}

bool Cutter::is_straight(std::uint32_t before, std::uint32_t after) const {
  return segment_distance_squared(at(before), at(sides_[after].next), at(after)) <= square(rounding_at(at(after)));
}

// Makes one side of it and the next, if they continue one another and no third starts between them.
bool Cutter::lengthen(std::uint32_t side) {
  const std::uint32_t next = sides_[side].next;
  const std::uint32_t twin = sides_[side].twin;
  const std::uint32_t back = sides_[next].twin;
  if ((back == none ? none : sides_[back].next) != twin || sides_[side].is_seam != sides_[next].is_seam) return false;
  if (!is_straight(side, next) || count_sides(side) == 3 || (twin != none && count_sides(twin) == 3)) return false;
  const auto swallow = [this](std::uint32_t kept, std::uint32_t gone) {
    join(kept, std::exchange(sides_[gone].next, none));
    faces_[sides_[kept].face].side = kept;
  };
  swallow(side, next);
  if (twin == none) return true;
  swallow(back, twin);
  sides_[side].twin = back;
  sides_[back].twin = side;
  return true;
}

// At the start of `side`, once it is gone.
bool Cutter::stays_convex(std::uint32_t side, std::uint32_t twin) const {
  const std::uint32_t before = sides_[side].previous;
  const std::uint32_t after = sides_[twin].next;
  return side_of(at(before), at(after), at(sides_[after].next)) > 0 || is_straight(before, after);
}

bool Cutter::take_out(std::uint32_t side) {
  const Side own = sides_[side];
  if (own.twin == none) return false;
  const Side other = sides_[own.twin];
  const Tags& tags = faces_[own.face].tags;
  const Tags& theirs = faces_[other.face].tags;
  if (own.face == other.face || tags.surface != theirs.surface || tags.area != theirs.area ||
      tags.gates != theirs.gates)
    return false;
  if (sides_[own.previous].twin == other.next || sides_[other.previous].twin == own.next) return false;
  if (!stays_convex(side, own.twin) || !stays_convex(own.twin, side) ||
      count_sides(side) + count_sides(own.twin) - 2 > most_merged_sides)
    return false;
  join(own.previous, other.next);
  join(other.previous, own.next);
  sides_[side].next = sides_[own.twin].next = none;
  faces_[other.face].side = none;
  faces_[own.face].side = own.next;
  each_side(own.face, [&](std::uint32_t each) { sides_[each].face = own.face; });
  return true;
}

void merge_pieces(MeshData& data) {
  Cutter cutter(data);
  cutter.merge();
  cutter.finish(data);
}

}  // namespace skulk::nav
