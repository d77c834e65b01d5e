#include "runtime/save/check_level.hpp"

#include <algorithm>
#include <functional>

#include "runtime/motion/route_refit.hpp"
#include "runtime/pack/internals.hpp"
#include "runtime/sim/live_level.hpp"

namespace skulk {
namespace {

bool is_sound_obstacle(const ObstacleRow& obstacle) {
  const auto is_near = [](Vec2 corner) { return length(corner) <= 11 * ObstacleRow::max_reach; };
  return obstacle.generation <= none >> ObstacleRow::row_bits && obstacle.count <= ObstacleRow::max_corners &&
         in_bounds(obstacle.at) && length_squared(obstacle.turn) < 1.1F && in_bounds(obstacle.height) &&
         std::ranges::all_of(obstacle.outline, is_near);
}

bool has_sound_chunks(const State& state) {
  std::uint64_t points = 0;
  for (const ChunkRow& chunk : state.chunks) {
    if (chunk.floor_points % 3 != 0 || chunk.scenery_points % 3 != 0 || !in_bounds(chunk.replaces_low) ||
        !in_bounds(chunk.replaces_high))
      return false;
    points += std::uint64_t{chunk.floor_points} + chunk.scenery_points;
  }
  return state.chunks.size() <= limits::chunks && points == state.chunk_points.size() &&
         std::ranges::all_of(state.chunk_points, [](Point point) { return in_bounds(point); });
}

bool has_sound_ranges(const State& state, const PackData& data) {
  Vector<std::uint32_t> meshes = state.live_meshes;
  std::ranges::sort(meshes);
  Vector<std::pair<std::uint32_t, std::uint32_t>> tiles;
  std::uint64_t polygons = 0;
  for (const PolygonRange& range : state.polygon_ranges) {
    if (!std::ranges::binary_search(meshes, range.mesh)) return false;
    polygons += range.capacity;
    if (range.tile != none) tiles.emplace_back(range.mesh, range.tile);
  }
  std::ranges::sort(tiles);
  return polygons <= 4 * std::uint64_t{nav::max_polygons} && std::ranges::adjacent_find(tiles) == tiles.end() &&
         std::ranges::adjacent_find(meshes) == meshes.end() &&
         (meshes.empty() || meshes.back() < data.meshes->index_count());
}

}  // namespace

const char* durable_level_misfit(const State& state) {
  if (state.obstacles.size() > limits::obstacles || !std::ranges::all_of(state.obstacles, is_sound_obstacle))
    return "an obstacle";
  const auto place = [](const TileBlock& block) { return std::pair(block.y, block.x); };
  const auto is_near = [](const TileBlock& block) {
    return std::min(block.x, block.y) > -0x2000 && std::max(block.x, block.y) < 0x2000;
  };
  if (!std::ranges::all_of(state.tile_blocks, is_near) ||
      std::ranges::adjacent_find(state.tile_blocks, std::greater_equal(), place) != state.tile_blocks.end())
    return "a tile";
  if (!has_sound_chunks(state)) return "a chunk";
  const auto is_link = [](const LinkRow& link) {
    return link.number < Waypoint::first_added_link + LinkRow::max_added && in_bounds(link.from) &&
           in_bounds(link.to) && link.cost >= 0 && link.cost <= 1e6F;
  };
  const bool links_fit =
      std::ranges::all_of(state.links, is_link) &&
      std::ranges::adjacent_find(state.links, std::greater_equal(), &LinkRow::number) == state.links.end();
  return links_fit ? nullptr : "a link";
}

bool takes_chunks(const nav::Ground& ground, const State& state) {
  Box all{ground.low.ground(), ground.high.ground()};
  std::span<const Point> points = state.chunk_points;
  for (const ChunkRow& chunk : state.chunks) {
    for (const Point point : points.first(chunk.floor_points)) all.add(point.ground());
    points = points.subspan(std::size_t{chunk.floor_points} + chunk.scenery_points);
  }
  return state.chunks.empty() || (ground.bake_radius && fits_live_level(ground, all));
}

const char* level_misfit(const State& state, const PackData& data) {
  const nav::Ground& ground = data.level->ground;
  const auto has_owner = [&](const ObstacleRow& obstacle) {
    if (!obstacle.owner) return obstacle.kind == none && obstacle.is_body == 0;
    return state.is_alive(obstacle.owner) && obstacle.kind == state.identities[obstacle.owner.index].kind;
  };
  if (!std::ranges::all_of(state.obstacles, has_owner)) return "an obstacle";
  const std::size_t own_links = ground.features.links.size();
  const auto is_link = [&](const LinkRow& link) {
    return link.number < own_links ||
           (link.number >= Waypoint::first_added_link && (link.like == none || link.like < own_links));
  };
  const auto is_change = [](const LevelChange& change) { return distance(change.low, change.high) < 1e6F; };
  const bool is_changed = !state.obstacles.empty() || !state.tile_blocks.empty() || !state.chunks.empty() ||
                          !state.links.empty() || !state.level_changes.empty();
  const bool fits = (!is_changed || !state.live_meshes.empty()) && (state.tile_blocks.empty() || ground.plan) &&
                    takes_chunks(ground, state) && std::ranges::all_of(state.links, is_link) &&
                    has_sound_ranges(state, data) && state.level_changes.size() <= motion::ChangedPlaces::max_count &&
                    std::ranges::all_of(state.level_changes, is_change);
  return fits ? nullptr : "a change of the level";
}

}  // namespace skulk
