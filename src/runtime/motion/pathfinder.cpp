#include "runtime/motion/pathfinder.hpp"

#include <algorithm>

#include "runtime/motion/flags.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// What it costs to serve a request, beside the steps of its searches.
constexpr std::uint32_t serving_work = 10;
/// A search among more discs than this is no local matter.
constexpr std::size_t most_local_discs = 24;
/// A larger crowd is not planned round.
constexpr std::size_t most_in_blockage = 12;
/// One that has strayed comes back at least this many metres past the corner that it was making for, so that it may
/// leave that corner out.
constexpr float rejoining_distance = 6;
/// The way round standing bodies joins the route this many metres on.
constexpr float blockage_detour_distance = 20;
constexpr std::uint32_t local_steps = 800;

}  // namespace

float strict_reach(const State& state, Slot slot) {
  constexpr std::size_t few = 64;
  return state.discs.size() <= few ? infinity : state.routes[slot].barred != 0 ? 2 * disc_lookahead : 0;
}

Pathfinder::Pathfinder(State& state, const Navigator& navigator, const Crowd& crowd)
    : navigator_(navigator), crowd_(crowd), state_(state) {
  discs_.reserve(256);
  for (const nav::Mesh& mesh : navigator.ground.meshes) search_.reserve(mesh);
}

Station Pathfinder::own_route() const { return {from_, route_ahead(state_, slot_)}; }

Pathfinder::Served Pathfinder::serve(Slot slot, Effort effort) {
  set_flag(state_.travel(slot), Travel::queued, false);
  Route& route = state_.routes[slot];
  if (!is_on_a_path(state_, slot) || route.long_search != Route::LongSearch::no) return {1};
  // It asks again when it wakes.
  if (state_.body(slot).detail == Body::Detail::asleep && state_.travel(slot).count == 0) return {1};
  slot_ = slot;
  effort_ = effort;
  terrain_ = navigator_.terrain(state_.body(slot));
  terrain_.avoided_links = &route.avoided_links;
  from_ = navigator_.footing(slot);
  work_ = serving_work;
  const Route::Need need = from_ && state_.travel(slot).count > 0 ? route.need : Route::Need::path;
  if (need == Route::Need::pass_bodies) {
    pass_bodies(true);
    return {work_};
  }
  if (need == Route::Need::pass_disc && pass_disc()) return {work_};
  if (need == Route::Need::pass_disc) {
    route.barred = 1;
    drop_route(state_.travel(slot));
  }
  const Sequel sequel = need == Route::Need::rejoin && rejoin() ? Sequel::no : find_path();
  if (is_on_a_path(state_, slot) && work_ < most_steps) {
    if (!terrain_.discs.empty()) pass_disc();
    if (route.blockages != 0) pass_bodies(false);
  }
  return {work_, sequel};
}

// Each round heeds the discs that barred the way of the last.
Pathfinder::Sequel Pathfinder::find_path() {
  Route& route = state_.routes[slot_];
  const Location goal = state_.order(slot_).goal;
  const float strict = strict_reach(state_, slot_);
  const std::uint32_t most = work_ + effort_.steps;
  const auto give_up = [this] {
    end_order({state_, slot_}, Order::State::unreachable);
    return Sequel::no;
  };
  if (!from_ || !goal || nav::in_disc(terrain_, goal.point)) return give_up();
  // The way that was left was only estimated, so a longer one is no lack of progress.
  if (route.least_rest < infinity) route.best = infinity;
  discs_.clear();
  for (float plain_length = 0;;) {
    const nav::Terrain terrain = nav::with_discs(terrain_, discs_);
    search_.start(terrain, from_, goal, effort_.haste);
    const nav::Path path = search_.resume(most - std::min(work_, most));
    work_ += path.work;
    if (path.status == nav::Path::Status::paused) {
      const Sequel sequel = discs_.empty() || route.barred != 0 ? take_partial_path()
                            : strict > 0                        ? Sequel::needed
                                                                : Sequel::no;
      const bool may_be_shut_in = !discs_.empty() || terrain.has_costs();
      if (!may_be_shut_in || effort_.haste == nav::Haste::hurried) return sequel;
      const nav::Path back = search_.probe_goal(terrain, from_, goal, most_steps / 2);
      work_ += back.work;
      return back.status == nav::Path::Status::unreachable ? give_up() : sequel;
    }
    if (path.waypoints.empty()) return give_up();
    if (discs_.empty()) plain_length = path.length;
    const std::size_t heeded = discs_.size();
    if (strict > 0 || effort_.haste == nav::Haste::usual)
      work_ += barriers_.add(terrain_, {from_, path.waypoints}, strict, most_steps / 4, discs_);
    // One that stands at a barrier has no use for another path through it.
    if (discs_.size() == heeded || route.barred == 0)
      set_route(navigator_, {state_, slot_}, from_.point.ground(), path.waypoints);
    route.diverted = path.length > 1.05F * plain_length + 0.5F ? 1 : 0;
    if (discs_.size() == heeded) return Sequel::no;
  }
}

Pathfinder::Sequel Pathfinder::take_partial_path() {
  Route& route = state_.routes[slot_];
  const nav::Path path = search_.partial();
  if (path.length < 1 || path.rest <= 0 || path.rest > route.least_rest - 1) return Sequel::needed;
  route.least_rest = path.rest;
  set_route(navigator_, {state_, slot_}, from_.point.ground(), path.waypoints, path.rest);
  return Sequel::wanted;
}

bool Pathfinder::mend(Station to, std::uint32_t steps, float longest) {
  search_.start(nav::with_discs(terrain_, discs_), from_, to.at);
  const nav::Path way = search_.resume(steps);
  work_ += way.work;
  if (way.waypoints.empty() || way.waypoints.size() > Route::max_waypoints || way.length > longest) return false;
  // Nothing is broken for the sake of a detour.
  if (std::ranges::any_of(way.waypoints, &Waypoint::is_at_barrier)) return false;
  splice_route(navigator_, {state_, slot_}, from_.point.ground(), way.waypoints,
               own_route().rest.size() - to.rest.size());
  return true;
}

bool Pathfinder::rejoin() {
  const std::span<const Waypoint> ahead = own_route().rest;
  float past = 0;
  for (std::size_t i = 0; i + 1 < ahead.size(); ++i) {
    if (past >= rejoining_distance || ahead[i].link != none) {
      if (ahead[i].polygon >= terrain_.mesh->polygon_count()) return false;
      discs_.clear();
      return mend({terrain_.mesh->locate(ahead[i].polygon, ahead[i].at), ahead.subspan(i)}, local_steps, infinity);
    }
    past += distance(ahead[i].at, ahead[i + 1].at);
  }
  return false;
}

void Pathfinder::list_discs_near(Vec2 centre, float gap) {
  discs_.clear();
  nav::discs_near(terrain_, centre, gap, [&](const Disc& disc) {
    if (distance(disc.centre.ground(), centre) < gap + disc.radius) discs_.push_back(disc);
  });
  if (discs_.size() <= most_local_discs) return;
  const auto rank = [centre](const Disc& disc) {
    return std::pair(distance(disc.centre.ground(), centre) - disc.radius, disc.id);
  };
  std::partial_sort(discs_.begin(), discs_.begin() + most_local_discs, discs_.end(),
                    [&](const Disc& a, const Disc& b) { return rank(a) < rank(b); });
  discs_.resize(most_local_discs);
}

bool Pathfinder::pass_disc() {
  const Station route = own_route();
  const Meeting meeting = next_disc(terrain_, route, greater(disc_lookahead, state_.order(slot_).speed));
  if (meeting.disc == nullptr) return true;
  work_ += 20;
  discs_.clear();
  if (nav::add_cluster(terrain_, *meeting.disc, Barriers::most_in_cluster, discs_)) {
    if (const std::optional<Sidestep> step = find_sidestep(terrain_, meeting.leg, discs_)) {
      std::array<Waypoint, Route::max_waypoints + Sidestep::most_corners + 1> way;
      auto* end = std::copy(route.rest.begin(), route.rest.end() - std::ssize(meeting.leg.rest), way.data());
      end = std::copy_n(step->corners.begin(), step->count, end);
      *end++ = {step->back.at.point.ground(), step->back.at.polygon};
      splice_route(navigator_, {state_, slot_}, from_.point.ground(), {way.data(), end},
                   route.rest.size() - step->back.rest.size());
      return true;
    }
  }
  const Disc disc = *meeting.disc;
  const float size = disc.radius + terrain_.clearance();
  Station beyond = meeting.leg;
  bool goes_on = beyond.advance(terrain_, distance(beyond.at.point, disc.centre) + size + 1.5F);
  for (int i = 0; i < 8 && goes_on && nav::in_disc(terrain_, beyond.at.point); ++i)
    goes_on = beyond.advance(terrain_, 1);
  const float span = distance(from_.point, beyond.at.point);
  list_discs_near(between(from_.point, beyond.at.point, 0.5F).ground(), 0.5F * span + 1);
  return mend(beyond, local_steps, 2 * span + 4 * size + disc_lookahead);
}

// If there is no detour, it waits behind them, as they may yet move.
void Pathfinder::pass_bodies(bool is_news) {
  Route& route = state_.routes[slot_];
  Station beyond = own_route();
  if (beyond.rest.empty()) return;
  beyond.advance(terrain_, blockage_detour_distance);
  list_discs_near(route.blockage.ground(), blockage_reach);
  const std::size_t most = discs_.size() + most_in_blockage;
  const float radius = state_.body(slot_).radius;
  crowd_.each_near(route.blockage, blockage_reach - radius, [&](const Proxy& proxy) {
    const bool is_on_end = distance(proxy.at, beyond.at.point.ground()) < proxy.radius + radius + 0.1F;
    if (proxy.stands() && proxy.who != state_.body_indices[slot_] && !proxy.is_disc() && !is_on_end &&
        discs_.size() <= most)
      discs_.push_back({lifted(proxy.at, proxy.h), proxy.radius});
  });
  const bool is_in_the_way =
      next_disc(nav::with_discs(terrain_, discs_), own_route(), blockage_detour_distance).disc != nullptr;
  if (discs_.size() > most || !(is_news || is_in_the_way)) return;
  mend(beyond, std::min(effort_.steps, most_steps / 2), infinity);
}

}  // namespace skulk::motion
