#include "tools/common/level_now.hpp"

#include <bit>
#include <set>

namespace skulk::tools {
namespace {

/// Appends those for which `stands(middle, normal)` holds.
template <class Stands>
void add_scenery(Scenery& scenery, const perception::Occluders& occluders, const Stands& stands) {
  const std::span<const Vec2> ends = occluders.segments();
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    if (occluders.segment_gate(i / 2) == none &&
        stands(lifted((ends[i] + ends[i + 1]) * 0.5F, 0), lifted(perpendicular(ends[i + 1] - ends[i]), 0)))
      scenery.segments.insert(scenery.segments.end(), {ends[i], ends[i + 1]});
  }
  const std::span<const Point> corners = occluders.triangles();
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const Point a = corners[i];
    const Point b = corners[i + 1];
    const Point c = corners[i + 2];
    const Vec2 u = b.ground() - a.ground();
    const Vec2 v = c.ground() - a.ground();
    const Point normal{u.y * (c.h - a.h) - v.y * (b.h - a.h), v.x * (b.h - a.h) - u.x * (c.h - a.h), cross(u, v)};
    if (occluders.triangle_gate(i / 3) == none && stands(between(between(a, b, 0.5F), c, 1.0F / 3), normal))
      scenery.triangles.insert(scenery.triangles.end(), {a, b, c});
  }
}

}  // namespace

std::uint32_t level_stamp(const State& state) {
  std::uint64_t stamp = 0;
  const auto take = [&](auto... words) { ((stamp = mix(stamp + std::bit_cast<std::uint32_t>(words) + 1)), ...); };
  for (const ObstacleRow& row : state.obstacles) {
    if (row.count > 0) take(row.at.x, row.at.y, row.at.h, row.turn.x, row.turn.y, row.height, row.kind);
    for (const Vec2 corner : std::span(row.outline).first(row.count)) take(corner.x, corner.y);
  }
  for (const TileBlock& block : state.tile_blocks) {
    take(block.x, block.y);
    for (const std::uint32_t row : block.rows) take(row);
  }
  for (const ChunkRow& row : state.chunks) take(row.id, static_cast<std::uint32_t>(row.hash));
  for (const LinkRow& row : state.links) take(row.number, row.id, row.is_on);
  return stamp == 0 ? 0 : static_cast<std::uint32_t>(stamp) | 1U;
}

Box level_box(const Simulation& sim) {
  Box box{sim.navigator.ground.low.ground(), sim.navigator.ground.high.ground()};
  if (sim.live_level == nullptr) return box;
  for (const nav::Alterations::Chunk& chunk : sim.live_level->alterations().chunks) {
    for (const Box& polygon : chunk.floor->boxes()) box.add(polygon);
  }
  return box;
}

std::vector<ChangedTile> changed_tiles(const Simulation& sim) {
  constexpr std::int32_t side = TileBlock::side;
  std::vector<ChangedTile> tiles;
  if (sim.live_level == nullptr || !sim.live_level->alterations().tile_map) return tiles;
  const nav::TileMap& map = *sim.live_level->alterations().tile_map;
  for (const TileBlock& block : map.blocks()) {
    for (std::int32_t i = 0; i < side * side; ++i) {
      const std::uint32_t change = block.at(i % side, i / side);
      if (change != 0)
        tiles.push_back(
            {map.square(block.x * side + i % side, block.y * side + i / side), static_cast<TileType>(change - 1)});
    }
  }
  return tiles;
}

std::vector<Vec2> outline_of(const ObstacleRow& obstacle) {
  std::vector<Vec2> corners(obstacle.count);
  for (std::uint32_t i = 0; i < obstacle.count; ++i) corners[i] = obstacle.corner(i);
  return corners;
}

std::vector<Crossing> links_switched_off(const Simulation& sim) {
  const std::vector<nav::Link>& own = sim.navigator.ground.features.links;
  std::vector<Crossing> links;
  for (const LinkRow& row : sim.state.links) {
    if (row.is_on != 0) continue;
    links.push_back(row.number < own.size() ? Crossing{own[row.number].from, own[row.number].to}
                                            : Crossing{row.from, row.to});
  }
  return links;
}

std::vector<Crossing> found_jumps(const nav::Ground& ground, const Simulation* sim) {
  std::vector<Crossing> jumps;
  std::set<std::array<float, 6>> known;
  for (std::uint32_t mesh = 0; mesh < ground.meshes.size(); ++mesh) {
    for (const nav::Jump& jump : (sim != nullptr ? sim->navigator.mesh(mesh) : ground.meshes[mesh]).jumps()) {
      const Point a = jump.from.point;
      const Point b = jump.to.point;
      if (jump.link == Waypoint::leap && jump.allowed && !known.contains({b.x, b.y, b.h, a.x, a.y, a.h}) &&
          known.insert({a.x, a.y, a.h, b.x, b.y, b.h}).second)
        jumps.push_back({a, b});
    }
  }
  return jumps;
}

Scenery scenery_of(const perception::Occluders& occluders) {
  Scenery scenery;
  add_scenery(scenery, occluders, [](Point /*middle*/, Point /*normal*/) { return true; });
  return scenery;
}

Scenery scenery_of(const Simulation& sim) {
  if (sim.state.chunks.empty()) return scenery_of(sim.occluders.level());
  // The world's own sight knows what was replaced, and which edges have become seams.
  const auto stands = [&](Point middle, Point normal) {
    const float scale = 0.1F / greater(distance(normal, Point{}), 1e-9F);
    const auto off = [&](float by) { return lifted(middle.ground() + normal.ground() * by, middle.h + normal.h * by); };
    return sim.occluders.first_hit(off(-scale), off(scale), sim.state.gates_open) < 1;
  };
  Scenery scenery;
  add_scenery(scenery, sim.occluders.level(), stands);
  for (const perception::Occluders* chunk : sim.occluders.chunks) add_scenery(scenery, *chunk, stands);
  return scenery;
}

}  // namespace skulk::tools
