// The host calls that change the level.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "runtime/base/hash.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/outline.hpp"
#include "runtime/nav/tile_letters.hpp"
#include "runtime/sim/host_calls.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk::host {
namespace {

Error refused(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

template <class Id>
Error gone(const char* noun, Id id) {
  return {ErrorCode::stale_id,
          std::string("there is no ") + noun + " " + std::to_string(static_cast<std::uint32_t>(id))};
}

Result<std::uint32_t> row_of_obstacle(const State& state, ObstacleId id) {
  const ObstacleRow* obstacle = find_obstacle(state, static_cast<std::uint32_t>(id));
  if (obstacle == nullptr || obstacle->is_body != 0) return gone("obstacle", id);
  return static_cast<std::uint32_t>(obstacle - state.obstacles.data());
}

Box box_of_chunk(const ChunkRow& row, std::span<const Point> points) {
  Box box = row.replaces() ? row.replaced() : Box{};
  for (const Point point : points.first(row.floor_points)) box.add(point.ground());
  return box;
}

void commit_link(Simulation& sim, Point from, Point to, bool opened) {
  sim.live_level->read_links();
  Box box{from.ground(), from.ground()};
  box.add(to.ground());
  commit_change(sim, box.grown(nav::link_reach), opened);
}

}  // namespace

Result<ObstacleId> add_obstacle(Simulation& sim, std::span<const Point> outline, Point position, float facing,
                                float height, std::uint32_t stops_eyes, ActorId owner) {
  ObstacleRow obstacle{.owner = owner,
                       .kind = owner ? sim.state.identities[owner.index].kind : none,
                       .at = position,
                       .turn = direction_of(clamp(facing, -1e6F, 1e6F)),
                       .height = height,
                       .stops_eyes = stops_eyes != 0 ? 1U : 0U};
  std::array<Vec2, ObstacleRow::max_corners + 1> corners;
  const std::size_t count = std::min(outline.size(), corners.size());
  std::ranges::transform(outline.first(count), corners.begin(), &Point::ground);
  if (const char* fault = nav::obstacle_fault(std::span(corners).first(count)))
    return refused(std::string("the obstacle's outline ") + fault);
  if (height <= 0 || height > max_coordinate)
    return refused("an obstacle's height must be above 0 and at most 16384 m");
  if (owner && !sim.state.is_alive(owner)) return refused("the obstacle's owner is dead");
  obstacle.count = static_cast<std::uint32_t>(count);
  std::copy_n(corners.begin(), count, obstacle.outline.begin());
  const std::uint32_t id = skulk::add_obstacle(sim, obstacle);
  if (id == 0) return Error{ErrorCode::limit, "a world holds at most 8192 obstacles"};
  return ObstacleId{id};
}

Status move_obstacle(Simulation& sim, ObstacleId obstacle, Point position, float facing) {
  const Result<std::uint32_t> row = row_of_obstacle(sim.state, obstacle);
  if (!row) return row.error();
  skulk::move_obstacle(sim, *row, position, direction_of(clamp(facing, -1e6F, 1e6F)));
  return {};
}

Status remove_obstacle(Simulation& sim, ObstacleId obstacle) {
  const Result<std::uint32_t> row = row_of_obstacle(sim.state, obstacle);
  if (!row) return row.error();
  skulk::remove_obstacle(sim, *row);
  return {};
}

Status set_tiles(Simulation& sim, Point corner, std::string_view rows) {
  const nav::Ground& ground = sim.navigator.ground;
  if (!ground.plan) {
    return refused(ground.flat && !ground.bake_radius
                       ? "this pack is of an older skulk, and does not hold its tiles: cook it again"
                       : "only a 2D level that skulk has baked has tiles; see add_chunk and add_obstacle");
  }
  if (rows.size() > limits::tiles_a_call) return Error{ErrorCode::limit, "one call sets at most 65536 tiles"};
  const Vec2 origin = ground.plan->origin;
  const Vec2 first{std::floor(corner.x - origin.x), std::floor(corner.y - origin.y)};
  const Box level = Box{ground.low.ground(), ground.high.ground()}.grown(-0.001F);
  Status status;
  Box box;
  nav::each_tile(rows, [&](std::int32_t column, std::int32_t row, char letter) {
    const Vec2 low = origin + first + Vec2{static_cast<float>(column), static_cast<float>(row)};
    const Box tile{low, low + Vec2{1, 1}};
    const char* fault =
        !nav::tile_of(letter)
            ? "is no tile: use '#' for wall, '.' for floor, '~' for a gap, or a space to leave one as it is"
        : !tile.touches(level) ? "lies outside the level"
                               : nullptr;
    if (fault != nullptr && status) status = nav::tile_error(column, row, fault);
    box.add(tile);
  });
  if (!status || box.low.x > box.high.x) return status;
  make_level_live(sim);
  nav::each_tile(rows, [&](std::int32_t column, std::int32_t row, char letter) {
    const TileType type = nav::tile_of(letter).value_or(TileType::wall);
    sim.live_level->alterations().tile_map->set(sim.state.tile_blocks, static_cast<std::int32_t>(first.x) + column,
                                                static_cast<std::int32_t>(first.y) + row, type);
  });
  sim.live_level->read_tiles();
  commit_change(sim, box, rows.find_first_of(".~") != std::string_view::npos);
  return {};
}

Result<ChunkId> add_chunk(Simulation& sim, std::span<const Point> points, std::uint32_t floor_points,
                          bool edge_stops_eyes) {
  State& state = sim.state;
  const nav::Ground& ground = sim.navigator.ground;
  if (!ground.bake_radius)
    return refused("only a level that is a ready navigation mesh takes chunks; see set_tiles and add_obstacle");
  if (points.size() < 2 + std::size_t{floor_points} || floor_points % 3 != 0 || points.size() % 3 != 2)
    return refused("a triangle needs three indices");
  const std::span<const Point> own = points.subspan(2);
  if (state.chunks.size() >= limits::chunks || state.chunk_points.size() + own.size() > limits::chunk_points)
    return Error{ErrorCode::limit, "a world holds at most 1024 chunks, with 4000000 triangles in all"};
  ChunkRow row{
      hash_bytes(points.data(), points.size_bytes(), 2 * std::uint64_t{floor_points} + (edge_stops_eyes ? 1 : 0)),
      0,
      floor_points,
      static_cast<std::uint32_t>(own.size()) - floor_points,
      edge_stops_eyes ? 1U : 0U,
      points[0],
      points[1]};
  if (floor_points == 0 && !row.replaces())
    return refused("the chunk has no triangles, and no box whose low corner is below its high one");
  Box all = sim.live_level != nullptr ? sim.live_level->alterations().bounds()
                                      : Box{ground.low.ground(), ground.high.ground()};
  for (const Point point : own.first(floor_points)) all.add(point.ground());
  if (!fits_live_level(ground, all))
    return Error{ErrorCode::limit, "the level and its chunks would span more than 16 by 16 km"};
  Result<std::unique_ptr<BuiltChunk>> built = build_chunk(ground, row, own);
  if (!built) return built.error();
  make_level_live(sim);
  row.id = ++state.world().addition_count;
  state.chunks.push_back(row);
  state.chunk_points.insert(state.chunk_points.end(), own.begin(), own.end());
  sim.live_level->read_chunks(std::move(*built));
  commit_change(sim, box_of_chunk(row, own), true);
  return ChunkId{row.id};
}

Status remove_chunk(Simulation& sim, ChunkId chunk) {
  State& state = sim.state;
  auto points = state.chunk_points.begin();
  for (auto row = state.chunks.begin(); row != state.chunks.end(); ++row) {
    const auto end = points + row->floor_points + row->scenery_points;
    if (ChunkId{row->id} != chunk) {
      points = end;
      continue;
    }
    const Box box = box_of_chunk(*row, {points, end});
    const bool opens = row->replaces();
    state.chunk_points.erase(points, end);
    state.chunks.erase(row);
    sim.live_level->read_chunks(nullptr);
    commit_change(sim, box, opens);
    return {};
  }
  return gone("chunk", chunk);
}

Result<LinkId> add_link(Simulation& sim, std::span<const Point> ends, float cost, bool both_ways, std::uint32_t like,
                        std::string_view call) {
  Vector<LinkRow>& links = sim.state.links;
  const std::vector<std::string>& actions = sim.data.scene.game_actions;
  if (ends.size() != 2 || cost < 0 || cost > 1e6F)
    return refused("a link needs two ends, and a cost from 0 to 1000000");
  if (like != none && like >= sim.setup.link_actions.size())
    return Error{ErrorCode::unknown_name, "there is no such link"};
  if (!call.empty() && std::ranges::count(actions, call) == 0)
    return Error{ErrorCode::unknown_name, "there is no entry of `actions` named '" + std::string(call) + "'"};
  std::uint32_t number = Waypoint::first_added_link;
  auto place = std::ranges::lower_bound(links, number, {}, &LinkRow::number);
  for (; place != links.end() && place->number == number; ++place) ++number;
  if (number == Waypoint::first_added_link + LinkRow::max_added)
    return Error{ErrorCode::limit, "a game can add at most 4096 links"};
  make_level_live(sim);
  const std::uint32_t id = Waypoint::first_added_link + ++sim.state.world().addition_count;
  const TextId action = call.empty() && like != none ? sim.setup.link_actions[like] : sim.setup.texts.find(call);
  links.insert(place, {number, id, 1, ends[0], ends[1], cost, both_ways ? 1U : 0U, like, action});
  commit_link(sim, ends[0], ends[1], true);
  return LinkId{id};
}

Status remove_link(Simulation& sim, LinkId link) {
  Vector<LinkRow>& links = sim.state.links;
  const auto id = static_cast<std::uint32_t>(link);
  if (id - 1 < sim.setup.link_actions.size()) return refused("a link of the level's own can only be switched off");
  const auto row = std::ranges::find(links, id, &LinkRow::id);
  if (row == links.end() || id == 0) return gone("link", link);
  const LinkRow removed = *row;
  links.erase(row);
  commit_link(sim, removed.from, removed.to, false);
  return {};
}

Status set_link(Simulation& sim, LinkId link, bool on) {
  Vector<LinkRow>& links = sim.state.links;
  const auto id = static_cast<std::uint32_t>(link);
  if (const std::uint32_t number = id - 1; number < sim.setup.link_actions.size()) {
    const auto row = std::ranges::lower_bound(links, number, {}, &LinkRow::number);
    if ((row == links.end() || row->number != number) == on) return {};
    make_level_live(sim);
    on ? links.erase(row) : links.insert(row, {number});
    commit_link(sim, sim.navigator.ground.features.links[number].from, sim.navigator.ground.features.links[number].to,
                on);
    return {};
  }
  const auto row = std::ranges::find(links, id, &LinkRow::id);
  if (row == links.end() || id == 0) return gone("link", link);
  if ((std::exchange(row->is_on, on ? 1 : 0) != 0) != on) commit_link(sim, row->from, row->to, on);
  return {};
}

}  // namespace skulk::host
