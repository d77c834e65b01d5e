#include "runtime/nav/pathfinding.hpp"

#include <algorithm>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/nav/discs.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/polyanya.hpp"

namespace skulk::nav {
namespace {

// Takes out the waypoints at which the path does not turn.
void drop_needless(const Mesh& mesh, Vec2 start, Vector<Waypoint>& waypoints) {
  std::size_t kept = 0;
  bool landed = false;
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    const Waypoint waypoint = waypoints[i];
    const bool needed =
        i + 1 == waypoints.size() || (landed && waypoints[i + 1].at != waypoint.at) || waypoint.link != none ||
        segment_distance_squared(start, waypoints[i + 1].at, waypoint.at) > square(mesh.tolerance() / 8);
    if (!needed) continue;
    landed = waypoint.link != none;
    waypoints[kept++] = waypoint;
    start = waypoint.at;
  }
  waypoints.resize(kept);
}

// Paths cross the border of an area at set points, and so have kinks. `costs` are those up to each waypoint.
void take_short_cuts(const Terrain& terrain, Location start, Vector<Waypoint>& waypoints, std::span<const float> costs,
                     std::uint32_t& work) {
  SKULK_ASSERT(costs.size() == waypoints.size());
  constexpr std::size_t most_skipped = 4;
  std::size_t kept = 0;
  float cost = 0;
  for (std::size_t next = 0; next < waypoints.size(); ++next) {
    const auto place = [&](std::size_t i) { return terrain.mesh->locate(waypoints[i].polygon, waypoints[i].at); };
    const bool lands = kept > 0 && waypoints[kept - 1].link != none;
    const std::size_t first = next;
    for (std::size_t i = first + 1; !lands && i < waypoints.size() && i <= first + most_skipped; ++i) {
      if (waypoints[i - 1].link != none) break;
      work += 6;
      if (straight_cost(terrain, start, place(i)) <= costs[i] - cost + 0.001F) next = i;
    }
    start = place(next);
    cost = costs[next];
    waypoints[kept++] = waypoints[next];
  }
  waypoints.resize(kept);
}

// Overstating the rest of the way spares most of the search among scattered obstacles, where many ways are nearly as
// good. A path is longer than the shortest by twice that share at most, and as a rule by a tenth of it.
float greed_for(const Terrain& terrain, float way, Haste haste) {
  if (haste == Haste::hurried) return terrain.has_costs() ? 0.2F : 0.06F;
  // The bounds know nothing of costs, so they are the further off the longer the way.
  if (terrain.has_costs()) return clamp((way - 20) / 200, 0.014F, 0.15F);
  return terrain.mesh->flat() ? 0.014F : 0;
}

}  // namespace

Search::Search() : polyanya_(std::make_unique<Polyanya>()) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

void Search::reserve(const Mesh& mesh) {
  polyanya_->reserve(mesh);
  waypoints_.reserve(std::min<std::size_t>(mesh.data().vertices.size() + 64, 4096));
  costs_.reserve(waypoints_.capacity());
  met_.reserve(64);
}

// Discs slow a search down, and most paths meet few, so it takes in only those that it has met.
Path Search::find(const Terrain& terrain, Location from, Location to) {
  constexpr std::uint32_t probe_steps = 2000;
  if (to && in_disc(terrain, to.point)) return {};
  met_.clear();
  for (std::uint32_t work = 0;;) {
    start(with_discs(terrain, met_), from, to);
    Path path = resume(none);
    path.work = work += path.work;
    const std::size_t known = met_.size();
    while (const Disc* disc = first_disc_on(terrain, from_, path.waypoints, met_))
      add_cluster(terrain, *disc, none, met_);
    if (met_.size() == known) return path;
    const Path back = probe_goal(with_discs(terrain, met_), from, to, probe_steps);
    if (back.status == Path::Status::unreachable) return {.work = work + back.work};
    work += back.work;
  }
}

bool Search::prepare(const Terrain& terrain, Location from, Location to) {
  SKULK_ASSERT(terrain.mesh != nullptr);
  const Mesh& mesh = *terrain.mesh;
  path_ = {.work = 4};
  if (from.polygon >= mesh.polygon_count() || to.polygon >= mesh.polygon_count()) return false;
  if (!terrain.is_open(from.polygon) && terrain.tolls != nullptr) return false;
  if (terrain.islands != nullptr && !terrain.islands->connects(from.polygon, to.polygon)) return false;
  terrain_ = terrain;
  from_ = mesh.locate(from.polygon, mesh.clamped(from.polygon, from.point.ground()));
  to_ = mesh.locate(to.polygon, mesh.clamped(to.polygon, to.point.ground()));
  return !terrain.forbids(from.polygon, to.polygon) && !in_disc(terrain, to_.point);
}

void Search::start(const Terrain& terrain, Location from, Location to, Haste haste) {
  if (!prepare(terrain, from, to)) return;
  path_.status = Path::Status::paused;
  earlier_work_ = path_.work;
  is_thorough_ = false;
  greed_ = greed_for(terrain, distance(from_.point, to_.point), haste);
  polyanya_->start(terrain_, from_, to_, {greed_});
}

Path Search::resume(std::uint32_t most) {
  // After so long a search among discs or forbidden areas, they are a likelier cause of failure than rounding.
  constexpr std::uint32_t convincing_steps = 50000;
  while (path_.status == Path::Status::paused && earlier_work_ <= most) {
    const bool has_ended = polyanya_->run(most - earlier_work_);
    path_.work = earlier_work_ + polyanya_->work();
    if (!has_ended) break;
    if (polyanya_->goal() != none) {
      trace(polyanya_->goal(), {to_.point.ground(), to_.polygon});
      path_.status = Path::Status::complete;
    } else if (is_thorough_ || (path_.work > convincing_steps && (terrain_.has_costs() || !terrain_.discs.empty()))) {
      path_.status = Path::Status::unreachable;
    } else {
      is_thorough_ = true;
      earlier_work_ = path_.work;
      polyanya_->start(terrain_, from_, to_, {greed_, true});
    }
  }
  return path_;
}

Path Search::partial() {
  const Polyanya::Frontier& frontier = polyanya_->frontier();
  if (frontier.node == none) return path_;
  trace(frontier.node, {polyanya_->node(frontier.node).at, frontier.polygon});
  path_.rest = frontier.bound;
  return path_;
}

Path Search::probe_goal(const Terrain& terrain, Location from, Location to, std::uint32_t most) {
  if (!prepare(terrain, from, to)) return path_;
  Path path = path_;
  for (const bool thorough : {false, true}) {
    polyanya_->start(terrain_, to_, from_, {greed_for(terrain, 0, Haste::hurried), thorough, true});
    const bool has_ended = polyanya_->run(most - std::min(path.work, most));
    path.work += polyanya_->work();
    if (polyanya_->goal() != none) return {.status = Path::Status::complete, .work = path.work};
    if (!has_ended) return {.status = Path::Status::paused, .work = path.work};
  }
  return path;
}

void Search::trace(std::uint32_t index, Waypoint end) {
  const Mesh& mesh = *terrain_.mesh;
  waypoints_.clear();
  costs_.clear();
  for (const auto* node = &polyanya_->node(index); node->parent != none; node = &polyanya_->node(node->parent)) {
    waypoints_.push_back(end);
    costs_.push_back(node->cost);
    end = {polyanya_->node(node->parent).at, node->leaves_by, node->link};
  }
  std::reverse(waypoints_.begin(), waypoints_.end());
  if (terrain_.has_costs()) {
    std::reverse(costs_.begin(), costs_.end());
    take_short_cuts(terrain_, from_, waypoints_, costs_, path_.work);
  }
  drop_needless(mesh, from_.point.ground(), waypoints_);
  path_.waypoints = waypoints_;
  path_.length = 0;
  Point last = from_.point;
  for (const Waypoint& waypoint : waypoints_) {
    const Point at = mesh.locate(waypoint.polygon, waypoint.at).point;
    path_.length += distance(std::exchange(last, at), at);
  }
}

const Disc* first_disc_on(const Terrain& terrain, Location start, std::span<const Waypoint> waypoints,
                          std::span<const Disc> known) {
  bool by_link = false;
  for (const Waypoint& waypoint : waypoints) {
    if (terrain.discs.empty()) break;
    const Location end = terrain.mesh->locate(waypoint.polygon, waypoint.at);
    if (const Disc* disc = first_disc(terrain, by_link ? end : start, waypoint.at, known)) return disc;
    start = end;
    by_link = waypoint.link != none;
  }
  return nullptr;
}

}  // namespace skulk::nav
