#include "runtime/motion/long_search.hpp"

#include <algorithm>
#include <utility>

#include "runtime/motion/flags.hpp"
#include "runtime/motion/pathfinder.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

/// After so many steps, the first searcher leaves a search to the second.
constexpr std::uint32_t patience_steps = 150000;

bool is_same_place(const Location& a, const Location& b) { return a.point == b.point && a.polygon == b.polygon; }

}  // namespace

void restart_long_searches(State& state, const Navigator& navigator) {
  for (LongSearch& search : state.long_searches) {
    if (search.slot == none) continue;
    search.from = navigator.footing(search.slot);
    search.goal = state.order(search.slot).goal;
    search.work = 0;
  }
}

LongSearcher::LongSearcher(State& state, const Navigator& navigator, std::uint32_t index)
    : navigator_(navigator), state_(state), index_(index) {
  for (const nav::Mesh& mesh : navigator.ground.meshes) search_.reserve(mesh);
  gates_.reserve(navigator.ground.features.gates.size());
  discs_.reserve(256);
  found_discs_.reserve(256);
}

std::span<std::uint32_t> LongSearcher::stored_gates() const {
  return std::span(state_.search_gates).subspan(index_ * state_.gates_open.size(), state_.gates_open.size());
}

bool LongSearcher::is_wanted(Slot slot, Route::LongSearch phase) const {
  Route::LongSearch& actual = state_.routes[slot].long_search;
  if (actual == phase && !is_on_a_path(state_, slot)) actual = Route::LongSearch::no;
  return actual == phase;
}

bool LongSearcher::prepare() {
  const Slot slot = own().slot;
  if (slot != none && !(is_wanted(slot, Route::LongSearch::running) && own().mesh == state_.body(slot).mesh))
    own() = {};
  if (own().slot != none) return true;
  const auto next = std::find_if(queue().begin(), queue().end(),
                                 [&](Slot each) { return is_wanted(each, Route::LongSearch::queued); });
  if (next != queue().end()) begin(*next);
  queue().erase(queue().begin(), next + (next != queue().end() ? 1 : 0));
  return own().slot != none;
}

void LongSearcher::begin(Slot slot) {
  const Body& body = state_.body(slot);
  own() = {slot,
           body.kind,
           body.mesh,
           body.radius,
           navigator_.footing(slot),
           state_.order(slot).goal,
           state_.world().revision,
           0,
           navigator_.mesh(body.mesh).is_live() ? 1U : 0U,
           state_.routes[slot].avoided_links};
  state_.routes[slot].long_search = Route::LongSearch::running;
  std::copy(state_.gates_open.begin(), state_.gates_open.end(), stored_gates().begin());
  store_discs({});
}

void LongSearcher::store_discs(std::span<const Disc> discs) {
  std::erase_if(state_.search_discs, [this](const Disc& disc) { return disc.id == index_; });
  for (const Disc& disc : discs) state_.search_discs.push_back({disc.centre, disc.radius, index_});
}

void LongSearcher::restore_scratch() {
  const LongSearch& wanted = own();
  found_discs_.clear();
  for (const Disc& disc : state_.search_discs) {
    if (disc.id == index_) found_discs_.push_back(disc);
  }
  const auto is_same_disc = [](const Disc& a, const Disc& b) { return a.centre == b.centre && a.radius == b.radius; };
  const nav::Terrain present = navigator_.terrain(wanted.kind, wanted.mesh);
  if (std::exchange(mesh_version_, present.mesh->version()) == present.mesh->version() && started_.slot != none &&
      started_.kind == wanted.kind && started_.mesh == wanted.mesh && started_.radius == wanted.radius &&
      started_.avoided_links == wanted.avoided_links && is_same_place(started_.from, wanted.from) &&
      is_same_place(started_.goal, wanted.goal) &&
      std::equal(gates_.begin(), gates_.end(), stored_gates().begin(), stored_gates().end()) &&
      std::equal(discs_.begin(), discs_.end(), found_discs_.begin(), found_discs_.end(), is_same_disc))
    return;
  started_ = wanted;
  gates_.assign(stored_gates().begin(), stored_gates().end());
  discs_ = found_discs_;
  search_.start({present.mesh, nullptr, gates_, present.area_costs, discs_, nullptr, wanted.radius,
                 &started_.avoided_links, present.tolls},
                wanted.from, wanted.goal);
}

// A live mesh may have no landmarks, and may change again before a search over several ticks has ended. So a rough way
// is found at once, and only its first stage exactly.
std::uint32_t LongSearcher::find_stage() {
  constexpr float stage_metres = 60;
  constexpr std::uint32_t stage_steps = 2 * Pathfinder::most_steps;
  LongSearch& search = own();
  nav::Terrain terrain = nav::with_discs(navigator_.terrain(search.kind, search.mesh), {});
  terrain.avoided_links = &search.avoided_links;
  started_ = {};
  discs_.clear();
  std::uint32_t work = 0;
  for (const float metres : {stage_metres, stage_metres / 4}) {
    const nav::Guide::Stage stage = guide_.find(terrain, search.from, search.goal, metres);
    search_.start(terrain, search.from, stage.end);
    path_ = search_.resume(stage_steps);
    work += stage.work + path_.work;
    rest_ = stage.rest;
    if (path_.status != nav::Path::Status::paused) break;
  }
  // Its end is only roughly on the best way, so the last corners are left for the next stage.
  std::span<const Waypoint>& path = path_.waypoints;
  for (float dropped = 0; rest_ > 0 && path.size() > 1 && path.end()[-2].link == none;
       path = path.first(path.size() - 1)) {
    const float leg = distance(path.end()[-2].at, path.back().at);
    if ((dropped += leg) > path_.length / 2) break;
    rest_ += leg;
  }
  if (!path_.complete()) path_ = {.status = nav::Path::Status::paused};
  search.is_guided = 0;
  return work;
}

std::uint32_t LongSearcher::advance(std::uint32_t steps) {
  if (own().is_guided != 0) return find_stage();
  rest_ = 0;
  restore_scratch();
  LongSearch& search = own();
  const std::uint32_t before = search.work;
  search.work = later(before, steps);
  path_ = search_.resume(search.work);
  if (path_.work > search.work) path_ = {.status = nav::Path::Status::paused};
  if (path_.status != nav::Path::Status::paused) search.work = std::max(path_.work, before);
  return search.work - before;
}

std::uint32_t LongSearcher::conclude() {
  const LongSearch search = own();
  const Slot slot = search.slot;
  const nav::Terrain terrain = navigator_.terrain(state_.body(slot));
  const bool is_paused = path_.status == nav::Path::Status::paused;
  if (!terrain.islands->connects(navigator_.footing(slot).polygon, state_.order(slot).goal.polygon) ||
      (!is_paused && path_.waypoints.empty())) {
    end(Route::LongSearch::no);
    end_order({state_, slot}, Order::State::unreachable);
  } else if (is_paused) {
    if (index_ > 0 || search.work < patience_steps) return 0;
    end(Route::LongSearch::queued);
    std::erase(state_.longest_queue, slot);
    state_.longest_queue.push_back(slot);
  } else {
    found_discs_ = discs_;
    const std::uint32_t work = barriers_.add(terrain, {search.from, path_.waypoints}, strict_reach(state_, slot),
                                             Pathfinder::most_steps, found_discs_);
    if (found_discs_.size() == discs_.size()) {
      deliver();
    } else {
      store_discs(found_discs_);
      own().work = 0;
    }
    return work;
  }
  return 0;
}

// The body may have gone on meanwhile, most likely along much the same way.
void LongSearcher::deliver() {
  constexpr std::size_t most_passed = 24;
  const LongSearch search = own();
  const Slot slot = search.slot;
  const nav::Terrain terrain = navigator_.terrain(state_.body(slot));
  const Location here = navigator_.footing(slot);
  const std::span<const Waypoint> path = path_.waypoints;
  std::size_t first = 0;
  float least = infinity;
  Vec2 leg_start = search.from.point.ground();
  for (std::size_t i = 0; i < std::min(path.size(), most_passed) && least > 0; leg_start = path[i++].at) {
    const float away = nav::segment_distance_squared(leg_start, path[i].at, here.point.ground());
    if (away < least && !nav::cast(terrain, here, path[i].at).blocked) {
      least = away;
      first = i;
    }
    if (path[i].link != none) break;
  }
  set_route(navigator_, {state_, slot}, here.point.ground(), path.subspan(first), rest_);
  Travel& travel = state_.travel(slot);
  if (least == infinity) set_flag(travel, Travel::must_check_route, true);
  if (state_.order(slot).goal.point != search.goal.point) set_flag(travel, Travel::whole, false);
  Route& route = state_.routes[slot];
  route.planned_goal = search.goal.point.ground();
  route.revision = search.revision;
  route.diverted = discs_.empty() ? 0 : 1;
  route.best = infinity;
  // Short searches were led astray, and would be again.
  route.least_rest = 0;
  if (search.revision != state_.world().revision) state_.world().review_left = state_.slot_count();
  end(Route::LongSearch::no);
}

void LongSearcher::end(Route::LongSearch phase) {
  state_.routes[own().slot].long_search = phase;
  own() = {};
  store_discs({});
}

}  // namespace skulk::motion
