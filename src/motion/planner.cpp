#include "motion/planner.hpp"

#include "motion/route.hpp"

namespace skulk::motion {
namespace {

/// `WorldDef::path_budget` is for a world of up to this many actors, and grows in proportion beyond.
constexpr std::int64_t actors_per_budget = 10000;
/// What it costs to make a request, and again to serve it, beside the steps of its search.
constexpr std::uint32_t overhead = 10;
/// A larger crowd is not planned round: each disc slows a search.
constexpr std::size_t most_in_plug = 12;

bool is_on_a_path(const State& state, Slot slot) {
  const Order& order = state.order(slot);
  return state.identities[slot].life == Life::alive && order.mode == Order::Mode::path &&
         order.status == Order::State::going && !state.body(slot).is(Body::ghost);
}

}  // namespace

Planner::Planner(const Navigator& navigator, const Crowd& crowd, std::uint32_t threads)
    : navigator_(navigator), crowd_(crowd), searches_(threads), discs_(threads) {
  for (std::vector<Disc>& discs : discs_) discs.reserve(4 * most_in_plug);
  for (nav::Search& search : searches_) {
    for (const nav::Mesh& mesh : navigator.ground.meshes) search.reserve(mesh);
  }
}

void Planner::plan(const Workers& workers, std::size_t asked) {
  State& state = navigator_.state;
  Globals& world = state.world();
  const auto actors = std::max(static_cast<std::int64_t>(state.living.size()), actors_per_budget);
  const std::int64_t budget = world.path_budget * actors / actors_per_budget;
  // A tick in which thousands have chosen a goal is long already. A quarter is always left, so the queue moves.
  const std::int64_t used = std::min(static_cast<std::int64_t>(asked) * overhead, budget * 3 / 4);
  world.path_credit = std::min<std::int64_t>(world.path_credit, 0) + budget - used;

  std::vector<Slot>& queue = state.path_queue;
  std::size_t served = 0;
  while (world.path_credit > 0 && served < queue.size()) {
    // The size of a batch follows from the state alone, so the thread count cannot change who is served when.
    const std::int64_t affordable =
        world.path_cost > 0 ? std::clamp<std::int64_t>(world.path_credit / world.path_cost, 2, 256) : 4;
    const auto batch =
        static_cast<std::uint32_t>(std::min(static_cast<std::size_t>(affordable), queue.size() - served));
    std::atomic<std::int64_t> spent{0};
    workers.for_each(
        batch, [&](std::uint32_t piece, std::uint32_t worker) { spent += plan_one(queue[served + piece], worker); });
    served += batch;
    world.path_credit -= spent;
    const std::int64_t mean = spent / batch;
    world.path_cost = static_cast<std::uint32_t>(world.path_cost > 0 ? (world.path_cost + mean + 1) / 2 : mean);
  }
  queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(served));
}

bool Planner::list_plug(Slot slot, std::vector<Disc>& discs) const {
  const State& state = navigator_.state;
  const Point plug = state.routes[slot].plug;
  const Order& order = state.order(slot);
  discs.assign(state.discs.begin(), state.discs.end());
  const std::size_t most = discs.size() + most_in_plug;
  crowd_.runs(plug.ground(), plug_reach, [&](std::uint32_t begin, std::uint32_t end) {
    for (const Blip& blip : std::span(crowd_.blips() + begin, end - begin)) {
      const bool is_near = distance(blip.at, plug.ground()) < plug_reach && std::fabs(blip.h - plug.h) < same_floor;
      const bool is_on_goal =
          distance(blip.at, order.goal.point.ground()) < blip.radius + state.body(slot).radius + 0.1F;
      if (blip.stands() && blip.who != state.seats[slot] && !blip.is_disc() && is_near && !is_on_goal &&
          discs.size() <= most) {
        discs.push_back({lifted(blip.at, blip.h), blip.radius});
      }
    }
  });
  return discs.size() <= most;
}

bool Planner::rejoin(Slot slot, Location from, std::uint32_t worker, std::uint32_t& work) {
  const State& state = navigator_.state;
  const nav::Terrain terrain = navigator_.terrain(state.body(slot));
  const std::uint32_t index = rejoining_point(state, slot);
  if (index == none) return false;
  const Waypoint& there = state.routes[slot].waypoints[index];
  if (there.polygon >= terrain.mesh->polygon_count()) return false;
  const nav::Path way = searches_[worker].find(terrain, from, terrain.mesh->locate(there.polygon, there.at));
  work += way.work;
  if (way.waypoints.empty() || way.waypoints.size() > Route::max_waypoints) return false;
  mend_route(navigator_, slot, from.point.ground(), way.waypoints, index);
  return true;
}

std::uint32_t Planner::plan_one(Slot slot, std::uint32_t worker) {
  State& state = navigator_.state;
  state.travel(slot).set(Travel::queued, false);
  if (!is_on_a_path(state, slot)) return 1;
  const Location from = navigator_.footing(slot);
  const Location goal = state.order(slot).goal;
  nav::Path path;
  std::uint32_t work = overhead;
  const auto search = [&](std::span<const Disc> discs) {
    nav::Terrain terrain = navigator_.terrain(state.body(slot));
    terrain.discs = discs;
    path = searches_[worker].find(terrain, from, goal);
    work += path.work;
  };
  Route& route = state.routes[slot];
  if (from && route.strayed != 0 && route.plugged == 0 && rejoin(slot, from, worker, work)) return work;
  if (from && goal && route.plugged != 0 && list_plug(slot, discs_[worker])) search(discs_[worker]);
  // The way round is longer, which is no lack of progress.
  if (path.complete && route.plug_is_new != 0) route.best = infinity;
  route.plug_is_new = 0;
  // With no way round, it waits at the plug, which may yet move.
  if (from && goal && !path.complete) search(state.discs);
  if (path.complete && !path.waypoints.empty()) {
    set_route(navigator_, slot, from.point.ground(), path.waypoints);
  } else {
    end_order(state, slot, Order::State::unreachable);
  }
  return work;
}

void Planner::plan_all_again() {
  State& state = navigator_.state;
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    if (!is_on_a_path(state, slot)) continue;
    // The new way may be longer, which is no lack of progress.
    state.routes[slot].best = infinity;
    if (needs_path(state, slot)) state.path_queue.push_back(slot);
  }
}

}  // namespace skulk::motion
