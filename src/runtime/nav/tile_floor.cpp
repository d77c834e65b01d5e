#include "runtime/nav/tile_floor.hpp"

#include <numeric>

namespace skulk::nav {
namespace {

Border border_of(Vec2 from, Vec2 to, const Box& tile) {
  if (from.y == tile.low.y && to.y == tile.low.y && from.x < to.x) return Border::low_y;
  if (from.x == tile.high.x && to.x == tile.high.x && from.y < to.y) return Border::high_x;
  if (from.y == tile.high.y && to.y == tile.high.y && from.x > to.x) return Border::high_y;
  return from.x == tile.low.x && to.x == tile.low.x && from.y > to.y ? Border::low_x : Border::inside;
}

}  // namespace

void TileFloor::load(Cutter& cutter) const {
  cutter.clear();
  for (const Face& face : faces) {
    for (const Corner& corner : corners_of(face))
      cutter.add_corner(corner.vertex, corner.twin, corner.border != Border::inside);
    cutter.close_face(face.tags);
  }
}

void FloorPacker::pack(const Cutter& cutter, const Box& tile, TileFloor& floor) {
  all_.resize(cutter.face_count());
  std::iota(all_.begin(), all_.end(), 0U);
  pack(cutter, all_, tile, floor);
}

void FloorPacker::pack(const Cutter& cutter, std::span<const std::uint32_t> faces, const Box& tile, TileFloor& floor) {
  constexpr std::uint32_t waiting = none - 1;
  if (face_numbers_.size() < cutter.face_count()) face_numbers_.resize(cutter.face_count(), none);
  if (side_numbers_.size() < cutter.side_count()) side_numbers_.resize(cutter.side_count());
  for (const std::uint32_t face : faces) {
    // A sliver along a border may have been pressed flat.
    const Box box = cutter.box_of(face);
    if (box.low.x < box.high.x && box.low.y < box.high.y) face_numbers_[face] = waiting;
  }
  floor.faces.clear();
  floor.corners.clear();
  order_.clear();
  std::uint32_t regions = 0;
  const auto enlist = [&](std::uint32_t face) {
    face_numbers_[face] = static_cast<std::uint32_t>(order_.size());
    order_.push_back(face);
  };
  for (const std::uint32_t seed : faces) {
    if (face_numbers_[seed] != waiting) continue;
    const Cutter::Tags& kind = cutter.face(seed).tags;
    for (enlist(seed); floor.faces.size() < order_.size();) {
      const std::uint32_t face = order_[floor.faces.size()];
      const auto first = static_cast<std::uint32_t>(floor.corners.size());
      cutter.each_side(face, [&](std::uint32_t index) {
        const Cutter::Side& side = cutter.side(index);
        side_numbers_[index] = static_cast<std::uint32_t>(floor.corners.size());
        floor.corners.push_back(
            {cutter.start_of(index), side.twin, none, border_of(cutter.at(index), cutter.at(side.next), tile)});
        const std::uint32_t other = side.twin != none ? cutter.side(side.twin).face : face;
        if (face_numbers_[other] == waiting && cutter.face(other).tags.gates == kind.gates &&
            cutter.face(other).tags.area == kind.area)
          enlist(other);
      });
      floor.faces.push_back(
          {first, static_cast<std::uint32_t>(floor.corners.size()) - first, regions, cutter.face(face).tags});
    }
    ++regions;
  }
  for (TileFloor::Corner& corner : floor.corners) {
    if (corner.twin != none) corner.neighbour = face_numbers_[cutter.side(corner.twin).face];
    corner.twin = corner.neighbour != none ? side_numbers_[corner.twin] : none;
    if (corner.neighbour != none) corner.border = Border::inside;
  }
  for (const std::uint32_t face : order_) face_numbers_[face] = none;
}

}  // namespace skulk::nav
