#include "runtime/sim/level_changes.hpp"

#include <algorithm>

#include "runtime/motion/body_control.hpp"
#include "runtime/motion/long_search.hpp"
#include "runtime/motion/route_refit.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/sim/population.hpp"

namespace skulk {
namespace {

float rim_of(const Box& box) { return box.high.x - box.low.x + box.high.y - box.low.y; }

void note_change(Simulation& sim, const Box& box, bool opens) {
  State& state = sim.state;
  Vector<LevelChange>& changes = state.level_changes;
  LevelChange change{box.low, box.high, ++state.world().revision, opens ? 1U : 0U};
  // One that is settled and opens nothing has done its work.
  std::erase_if(changes,
                [&](const LevelChange& each) { return each.opens == 0 && each.revision <= state.world().settled; });
  if (changes.size() >= motion::ChangedPlaces::max_count) {
    const auto joined = [&box](const LevelChange& each) {
      Box both = each.box();
      both.add(box);
      return both;
    };
    const auto nearest = std::ranges::min_element(
        changes, {}, [&](const LevelChange& each) { return rim_of(joined(each)) - rim_of(each.box()); });
    change = {joined(*nearest).low, joined(*nearest).high, change.revision, change.opens | nearest->opens};
    changes.erase(nearest);
  }
  changes.push_back(change);
  if (change.opens != 0) state.world().review_left = state.slot_count();
}

void follow_owners(Simulation& sim) {
  constexpr float least_move = 0.01F;
  const State& state = sim.state;
  for (std::uint32_t row = 0; row < state.obstacles.size(); ++row) {
    const ObstacleRow& obstacle = state.obstacles[row];
    if (obstacle.count == 0 || obstacle.is_body == 0) continue;
    const Body& body = state.body(obstacle.owner.index);
    if (distance_squared(body.position, obstacle.at) > square(least_move) ||
        length_squared(body.facing - obstacle.turn) > square(least_move))
      move_obstacle(sim, row, body.position, body.facing);
  }
}

/// Where a body that has been built over comes out: at the rim of the change if it can, and not through an old wall.
Point way_out(const Simulation& sim, const Body& body, const motion::ChangedPlaces& changed) {
  constexpr float reach = 16;
  const nav::Terrain terrain = sim.navigator.terrain(body);
  const float knee = sim.setup.flat ? 0 : nav::Way::step;
  const auto raised = [knee](Point at) { return lifted(at.ground(), at.h + knee); };
  const auto is_at_rim = [&](Point at) { return changed.is_altered(at.ground(), terrain.clearance()); };
  const auto is_in_sight = [&](Point at) {
    return sim.services.occluders.is_clear(raised(body.position), raised(at), sim.state.gates_open);
  };
  const auto is_both = [&](Point at) { return is_at_rim(at) && is_in_sight(at); };
  Location place = nav::nearest_where(terrain, body.position, reach, std::cref(is_both));
  if (!place) place = nav::nearest_where(terrain, body.position, reach, std::cref(is_at_rim));
  if (!place) place = nav::nearest_where(terrain, body.position, reach, std::cref(is_in_sight));
  return place ? place.point : body.position;
}

void refit_body(Simulation& sim, Slot slot, const motion::ChangedPlaces& changed) {
  State& state = sim.state;
  Body& body = state.body(slot);
  if (state.travel(slot).is(Travel::crossing)) {
    Location& landing = state.routes[slot].landing;
    if (!changed.is_renumbered(landing.point.ground())) return;
    if (const Location place = motion::refit(sim.navigator.terrain(body), landing, infinity)) {
      landing = place;
      return;
    }
    leave_link(state, slot);
  }
  if (body.is(Body::ghost | Body::by_host) || (body.polygon != none && !changed.is_renumbered(body.position.ground())))
    return;
  const Location place = motion::refit(sim.navigator.terrain(body), {body.position, body.polygon}, 0.01F);
  body.room = 0;
  body.polygon = place.polygon;
  if (place) {
    body.position = place.point;
  } else {
    put_body(sim, slot, way_out(sim, body, changed));
  }
}

void settle(Simulation& sim, const motion::ChangedPlaces& changed) {
  State& state = sim.state;
  state.world().settled = state.world().revision;
  for (const Slot slot : state.living) {
    refit_body(sim, slot, changed);
    if (motion::refit_route(sim.navigator, {state, slot}, changed)) state.path_queue.push_back(slot);
  }
  motion::restart_long_searches(state, sim.navigator);
  sim.projectiles.note_new_walls();
}

}  // namespace

void make_level_live(Simulation& sim) {
  if (sim.live_level != nullptr) return;
  sim.use_live_level();
  note_change(sim, {{-max_coordinate, -max_coordinate}, {max_coordinate, max_coordinate}}, false);
  // At once, as no route is to be searched again for it.
  const motion::ChangedPlaces everywhere(sim.state, sim.live_level->alterations().tiling, 0, false);
  settle(sim, everywhere);
}

void commit_change(Simulation& sim, const Box& box, bool opened) {
  const bool has_new_ways = sim.live_level->update();
  note_change(sim, box, opened && has_new_ways);
}

bool has_room_for_obstacle(const State& state) {
  return state.obstacles.size() < limits::obstacles || std::ranges::count(state.obstacles, 0U, &ObstacleRow::count) > 0;
}

std::uint32_t add_obstacle(Simulation& sim, ObstacleRow obstacle) {
  Vector<ObstacleRow>& obstacles = sim.state.obstacles;
  const auto row =
      static_cast<std::uint32_t>(std::ranges::find(obstacles, 0U, &ObstacleRow::count) - obstacles.begin());
  if (row == limits::obstacles) return 0;
  make_level_live(sim);
  if (row == obstacles.size()) obstacles.emplace_back();
  const std::span<Vec2> outline = std::span(obstacle.outline).first(obstacle.count);
  if (nav::signed_area(outline) < 0) std::ranges::reverse(outline);
  obstacle.generation = obstacles[row].generation % (none >> ObstacleRow::row_bits) + 1;
  obstacles[row] = obstacle;
  sim.live_level->read_obstacle(row);
  commit_change(sim, obstacle.box(), false);
  return obstacle.id(row);
}

void move_obstacle(Simulation& sim, std::uint32_t row, Point at, Vec2 turn) {
  ObstacleRow& obstacle = sim.state.obstacles[row];
  if (obstacle.at == at && obstacle.turn == turn) return;
  Box before = obstacle.box();
  obstacle.at = at;
  obstacle.turn = turn;
  sim.live_level->read_obstacle(row);
  const bool is_near = before.touches(obstacle.box());
  if (is_near) before.add(obstacle.box());
  commit_change(sim, before, true);
  if (!is_near) note_change(sim, obstacle.box(), false);
}

void remove_obstacle(Simulation& sim, std::uint32_t row) {
  ObstacleRow& obstacle = sim.state.obstacles[row];
  const Box box = obstacle.box();
  obstacle = {obstacle.generation};
  sim.live_level->read_obstacle(row);
  commit_change(sim, box, true);
}

ObstacleRow own_obstacle(const Simulation& sim, Slot slot) {
  const Identity& identity = sim.state.identities[slot];
  const Kind& kind = sim.setup.kinds[identity.kind];
  const Body& body = sim.state.body(slot);
  ObstacleRow obstacle{.owner = sim.state.id(slot),
                       .kind = identity.kind,
                       .is_body = 1,
                       .at = body.position,
                       .turn = body.facing,
                       .height = kind.body.height * identity.scale,
                       .stops_eyes = kind.obstacle.stops_eyes ? 1U : 0U};
  for (const Vec2 corner : kind.obstacle.outline)
    obstacle.outline[obstacle.count++] = limited(corner * identity.scale, 10 * ObstacleRow::max_reach);
  return obstacle;
}

void remove_own_obstacles(Simulation& sim, Slot slot) {
  for (std::uint32_t row = 0; row < sim.state.obstacles.size(); ++row) {
    if (sim.state.obstacles[row].owner == sim.state.id(slot)) remove_obstacle(sim, row);
  }
}

void settle_level(Simulation& sim) {
  if (sim.live_level == nullptr) return;
  if (sim.setup.has_obstacle_kinds) follow_owners(sim);
  if (!sim.navigator.is_settled())
    settle(sim, {sim.state, sim.live_level->alterations().tiling, sim.live_level->reach(), true});
}

}  // namespace skulk
