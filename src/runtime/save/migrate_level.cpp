#include "runtime/save/migrate_level.hpp"

#include <algorithm>
#include <utility>

#include "runtime/motion/body_control.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/route_refit.hpp"
#include "runtime/save/check_level.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/sim/population.hpp"

namespace skulk {
namespace {

void migrate_links(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  std::vector<std::string> names;
  for (const nav::Link& link : sim.data.scene.features.links) names.push_back(link_symbol(link));
  const auto match = [&](std::uint32_t number) {
    const std::string name = number < symbols.links.size() ? symbols.links[number] : "";
    // Among those of one name, it keeps its place.
    auto earlier =
        std::count(symbols.links.begin(),
                   symbols.links.begin() + std::min<std::ptrdiff_t>(number, std::ssize(symbols.links)), name);
    const auto found =
        std::ranges::find_if(names, [&](const std::string& each) { return each == name && earlier-- == 0; });
    if (found == names.end()) losses.insert("the link '" + name + "' is gone");
    return found != names.end() ? static_cast<std::uint32_t>(found - names.begin()) : none;
  };
  for (LinkRow link : old.links) {
    if (link.number < Waypoint::first_added_link) link = {match(link.number)};
    if (link.like != none) link.like = match(link.like);
    const std::string action = link.action < symbols.texts.size() ? symbols.texts[link.action] : "";
    const bool has_action = action.empty() || std::ranges::count(sim.data.scene.game_actions, action) > 0;
    if (!has_action)
      losses.insert("the action '" + action + "' is gone, and the links that called it are crossed directly");
    link.action = has_action ? sim.setup.texts.find(action) : word::empty;
    if (link.number != none) sim.state.links.push_back(link);
  }
  std::ranges::sort(sim.state.links, {}, &LinkRow::number);
}

}  // namespace

void migrate_level(Simulation& sim, const State& old, const SaveSymbols& symbols, std::set<std::string>& losses) {
  State& state = sim.state;
  const nav::Ground& ground = sim.navigator.ground;
  state.obstacles = old.obstacles;
  for (ObstacleRow& obstacle : state.obstacles) {
    const bool stays = obstacle.is_body == 0 && (!obstacle.owner || state.is_alive(obstacle.owner));
    if (!stays) obstacle = {obstacle.generation};
    obstacle.kind = obstacle.owner ? state.identities[obstacle.owner.index].kind : none;
  }
  if (ground.plan) state.tile_blocks = old.tile_blocks;
  if (state.tile_blocks.size() < old.tile_blocks.size())
    losses.insert("the level has no tiles now, so those that were changed are gone");
  if (takes_chunks(ground, old) && symbols.is_3d != ground.flat) {
    state.chunks = old.chunks;
    state.chunk_points = old.chunk_points;
  }
  if (state.chunks.size() < old.chunks.size())
    losses.insert("the level does not take the chunks that were added, and they are gone");
  migrate_links(sim, old, symbols, losses);

  // Those of kinds are made anew, as they are now.
  for (const Slot slot : state.living) {
    if (state.identities[slot].life != Life::alive ||
        sim.setup.kinds[state.identities[slot].kind].obstacle.outline.empty())
      continue;
    auto row = std::ranges::find(state.obstacles, 0U, &ObstacleRow::count);
    if (row == state.obstacles.end() && state.obstacles.size() < limits::obstacles) row = state.obstacles.emplace(row);
    if (row == state.obstacles.end()) {
      losses.insert("there are more than 8192 obstacles, and the rest stop nobody");
      break;
    }
    const std::uint32_t generation = row->generation;
    *row = own_obstacle(sim, slot);
    row->generation = generation;
  }
  if (!old.live_meshes.empty() || !state.obstacles.empty() || !state.tile_blocks.empty() || !state.chunks.empty() ||
      !state.links.empty() || sim.setup.has_obstacle_kinds)
    sim.use_live_level();
}

LoadReport move_to_level(Simulation& fresh, const State& old) {
  LoadReport report{false, {}};
  if (!old.tile_blocks.empty() || !old.chunks.empty())
    report.losses.emplace_back("the tiles and chunks that were changed have gone with their level");
  State& state = fresh.state = old;
  const auto clear = [&state](auto... tables) { ((state.*tables).clear(), ...); };
  clear(&State::tile_blocks, &State::chunks, &State::chunk_points, &State::live_meshes, &State::polygon_ranges,
        &State::level_changes, &State::doorways, &State::long_queue, &State::longest_queue, &State::search_discs);
  std::ranges::fill(state.long_searches, LongSearch{});
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    Body& body = state.body(slot);
    body.mesh = static_cast<std::uint16_t>(fresh.navigator.choose_mesh(body.kind, state.identities[slot].scale));
    body.polygon = none;
    state.routes[slot].long_search = Route::LongSearch::no;
    state.routes[slot].held = 0;
  }
  if (!old.live_meshes.empty()) fresh.use_live_level();
  fresh.rebuild();
  fresh.projectiles.note_new_walls();
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const Body& body = state.body(slot);
    Order& order = state.order(slot);
    const bool had_goal = !body.is(Body::ghost) && std::exchange(order.goal.polygon, none) != none;
    if (!state.exists(state.id(slot))) continue;
    leave_link(state, slot);
    const std::size_t events = state.pending_events.size();
    if (!body.is(Body::ghost | Body::by_host)) put_body(fresh, slot, body.position);
    const std::string moved = "actors of the kind '" + fresh.setup.kinds[body.kind].name +
                              "' stood where there is no floor now, and were moved";
    if (state.pending_events.size() > events && std::ranges::count(report.losses, moved) == 0)
      report.losses.push_back(moved);
    if (!had_goal || !motion::is_on_a_path(state, slot)) continue;
    if (motion::refit_goal(fresh.navigator, {state, slot}) && motion::restart_order(fresh.navigator, {state, slot}))
      state.path_queue.push_back(slot);
  }
  return report;
}

}  // namespace skulk
