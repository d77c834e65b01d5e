#include "runtime/sim/sweeps.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/perception/sight.hpp"

namespace skulk {
namespace {

constexpr std::int64_t maps_a_tick = 2;
constexpr std::size_t map_polygons = 1024;
/// A map that nobody has used for so many seconds is dropped; and a sweeper's row, and its hold on places.
constexpr float map_seconds = 30;
constexpr float sweeper_seconds = 1;
/// Two sightings that lie this near in time, or two places this near in metres, are the same.
constexpr float same_seconds = 0.5F;
constexpr float same_metres = 3;
/// A sweeper is bound for all places this near to its goal, with no wall between.
constexpr float bound_radius = 6;

// What counts against a place, in metres.
constexpr float origin_weight = 0.3F;  // For each metre that the target would have had to go.
constexpr float early_weight = 5;      // For each metre that it cannot have gone yet.
constexpr float turning_cost = 4;
constexpr float wall_cost = 8;
constexpr float bound_cost = 1000;

}  // namespace

void Sweeps::reserve(std::uint32_t actors) {
  const std::size_t maps = std::min(actors / 2 + 8, limits::sweep_maps);
  state_.sweep_maps.reserve(maps);
  state_.sweep_cells.reserve(maps * SweepMap::max_cells);
  state_.sweepers.reserve(actors);
  memory_.scratch(map_polygons);
}

void Sweeps::serve(std::span<Outbox> outboxes) {
  maps_left_ = state_.scaled_budget(maps_a_tick);
  for (Outbox& outbox : outboxes) {
    for (const SweepRequest& request : outbox.sweep_requests) serve(request);
    outbox.sweep_requests.clear();
  }
  std::erase_if(state_.sweepers,
                [this](const Sweeper& row) { return setup_.seconds(state_.now() - row.asked_at) > sweeper_seconds; });
}

void Sweeps::serve(const SweepRequest& request) {
  Sweeper& sweeper = row_for(request);
  const std::uint32_t map = map_for(request, sweeper.map);
  if (std::exchange(sweeper.map, map) != map) sweeper.cell = none;
  if (map == none) return;
  state_.sweep_maps[map].used_at = state_.now();
  const std::span<SweepCell> cells = state_.cells_of(map);
  if (request.has_ended && sweeper.cell != none) cells[sweeper.cell].is_cleared = 1;
  strike_off(sweeper);
  if (sweeper.cell != none && cells[sweeper.cell].is_cleared == 0) return;
  sweeper.cell = next_goal(sweeper, request.within);
  bind(sweeper);
}

Sweeper& Sweeps::row_for(const SweepRequest& request) {
  auto row = std::ranges::lower_bound(state_.sweepers, request.slot, {}, &Sweeper::slot);
  if (row == state_.sweepers.end() || row->slot != request.slot) row = state_.sweepers.insert(row, {request.slot});
  if (row->serial != request.serial) *row = {request.slot, request.serial};
  row->asked_at = state_.now();
  return *row;
}

std::uint32_t Sweeps::map_for(const SweepRequest& request, std::uint32_t present) {
  const std::uint32_t team = setup_.kinds[state_.body(request.slot).kind].team_index;
  const auto suits = [&](const SweepMap& map) {
    if (map.team != team || (map.target && request.target && map.target != request.target)) return false;
    const float near = map.target && request.target ? greater(request.within, same_metres) : same_metres;
    return distance_squared(map.origin, request.origin) <= square(near) &&
           setup_.seconds(state_.now() - map.used_at) <= map_seconds;
  };
  const bool stays = present != none && suits(state_.sweep_maps[present]);
  const auto shared = stays ? state_.sweep_maps.begin() + present : std::ranges::find_if(state_.sweep_maps, suits);
  const bool has_one = shared != state_.sweep_maps.end();
  auto map = static_cast<std::uint32_t>(shared - state_.sweep_maps.begin());
  if (has_one && request.seen_at <= later(shared->seen_at, setup_.ticks(same_seconds))) return map;
  if (maps_left_ <= 0) return none;
  --maps_left_;
  if (!has_one) map = free_map();
  make_map(map, request);
  return map;
}

std::uint32_t Sweeps::free_map() {
  const auto oldest = std::ranges::min_element(state_.sweep_maps, {}, &SweepMap::used_at);
  const bool is_stale =
      oldest != state_.sweep_maps.end() && setup_.seconds(state_.now() - oldest->used_at) > map_seconds;
  if (is_stale || state_.sweep_maps.size() >= limits::sweep_maps)
    return static_cast<std::uint32_t>(oldest - state_.sweep_maps.begin());
  state_.sweep_cells.resize((state_.sweep_maps.size() + 1) * SweepMap::max_cells);
  state_.sweep_maps.emplace_back();
  return static_cast<std::uint32_t>(state_.sweep_maps.size() - 1);
}

void Sweeps::make_map(std::uint32_t map, const SweepRequest& request) {
  const Body& body = state_.body(request.slot);
  const nav::Terrain terrain = services_.navigator.terrain(body);
  const Location from = services_.navigator.footing(request.slot);
  const Location start = from ? nav::nearest_reachable(terrain, from.polygon, request.origin, request.within) : from;
  std::array<nav::Vicinity::Spot, SweepMap::max_cells> spots;
  const std::size_t count =
      nav::Vicinity(terrain, start, request.within, nav::Vicinity::Links::followed, memory_.scratch(map_polygons))
          .cover(spots);
  state_.sweep_maps[map] = {
      setup_.kinds[body.kind].team_index, request.target, request.origin, request.seen_at, state_.now(), request.speed,
      static_cast<std::uint32_t>(count)};
  std::ranges::transform(std::span(spots).first(count), state_.cells_of(map).begin(),
                         [](const nav::Vicinity::Spot& spot) {
                           return SweepCell{spot.place.point, spot.metres};
                         });
  for (Sweeper& row : state_.sweepers) {
    if (row.map == map) row.map = row.cell = none;
  }
}

bool Sweeps::is_clear(Point eye, Point feet) const {
  constexpr float waist = 1;
  return services_.occluders.is_clear(eye, lifted(feet.ground(), feet.h + (setup_.flat ? 0 : waist)),
                                      state_.gates_open);
}

void Sweeps::strike_off(const Sweeper& sweeper) {
  const Slot slot = sweeper.slot;
  const Body& body = state_.body(slot);
  const SightDef& sight = setup_.kinds[body.kind].sight;
  const Point eye = perception::eye_of(state_, setup_, slot);
  const float height = perception::height_of(state_, setup_, slot);
  const float touch = square(body.radius + 0.5F);
  const float reach = state_.sweep_maps[sweeper.map].reach_after(setup_, state_.now());
  const Tick bound_until = later(state_.now(), setup_.ticks(sweeper_seconds));
  for (SweepCell& cell : state_.cells_of(sweeper.map)) {
    if (cell.is_cleared != 0) continue;
    if (cell.bound_by == slot) cell.bound_until = bound_until;
    const float away = distance_squared(cell.at, body.position);
    if (cell.metres > reach || away > greater(square(sight.range), touch)) continue;
    const bool is_in_view =
        away <= touch || perception::view_of(state_, setup_, slot, cell.at, height, false) == perception::View::inside;
    if (is_in_view && (sight.through_walls || is_clear(eye, cell.at))) cell.is_cleared = 1;
  }
}

std::uint32_t Sweeps::next_goal(const Sweeper& sweeper, float within) const {
  const Body& body = state_.body(sweeper.slot);
  const std::span<const SweepCell> cells = std::as_const(state_).cells_of(sweeper.map);
  const float reach = state_.sweep_maps[sweeper.map].reach_after(setup_, state_.now());
  std::array<std::pair<float, std::uint32_t>, SweepMap::max_cells> costs;
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < cells.size(); ++i) {
    const SweepCell& cell = cells[i];
    if (cell.is_cleared != 0 || cell.metres > within) continue;
    const float away = distance(cell.at, body.position);
    const float ahead = dot(cell.at.ground() - body.position.ground(), body.facing) / greater(away, 0.1F);
    const bool is_bound = cell.bound_by != sweeper.slot && cell.bound_until > state_.now();
    costs[count++] = {away + origin_weight * cell.metres + early_weight * greater(cell.metres - reach, 0) +
                          turning_cost * (1 - ahead) / 2 + (is_bound ? bound_cost : 0),
                      i};
  }
  if (count == 0) return none;
  // It finishes the room that it is in before it goes round a wall.
  const std::span<std::pair<float, std::uint32_t>> best = std::span(costs).first(std::min<std::size_t>(count, 16));
  std::partial_sort(best.data(), best.data() + best.size(), costs.data() + count);
  const Point eye = perception::eye_of(state_, setup_, sweeper.slot);
  for (const auto& [cost, cell] : best) {
    if (cost <= best[0].first + wall_cost && is_clear(eye, cells[cell].at)) return cell;
  }
  return best[0].second;
}

void Sweeps::bind(const Sweeper& sweeper) {
  if (sweeper.cell == none) return;
  const std::span<SweepCell> cells = state_.cells_of(sweeper.map);
  const Point goal = cells[sweeper.cell].at;
  const Point eye = lifted(goal.ground(), goal.h + perception::height_of(state_, setup_, sweeper.slot));
  for (SweepCell& cell : cells) {
    if (cell.bound_by == sweeper.slot) {
      cell.bound_by = none;
      cell.bound_until = 0;
    }
    if (cell.is_cleared != 0 || cell.bound_until > state_.now()) continue;
    if (distance_squared(cell.at, goal) > square(bound_radius) || !is_clear(eye, cell.at)) continue;
    cell.bound_by = sweeper.slot;
    cell.bound_until = later(state_.now(), setup_.ticks(sweeper_seconds));
  }
}

}  // namespace skulk
