#include "nav/search.hpp"

#include <algorithm>

#include "nav/discs.hpp"
#include "nav/plane.hpp"
#include "nav/wavefront.hpp"

namespace skulk::nav {
namespace {

// Takes out the waypoints at which the path does not turn.
void drop_needless(const Mesh& mesh, Vec2 start, std::vector<Waypoint>& waypoints) {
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
void take_short_cuts(const Terrain& terrain, Location start, std::vector<Waypoint>& waypoints,
                     std::span<const float> costs, std::uint32_t& work) {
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

template <class Use>
void each_leg(const Mesh& mesh, Location start, std::span<const Waypoint> waypoints, Use use) {
  bool by_link = false;
  for (const Waypoint& waypoint : waypoints) {
    const Location end = mesh.locate(waypoint.polygon, waypoint.at);
    use(start, end.point, by_link);
    start = end;
    by_link = waypoint.link != none;
  }
}

}  // namespace

Search::Search() : wavefront_(std::make_unique<Wavefront>()) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

void Search::reserve(const Mesh& mesh) {
  wavefront_->reserve(mesh);
  waypoints_.reserve(std::min<std::size_t>(mesh.data().vertices.size() + 64, 4096));
  costs_.reserve(waypoints_.capacity());
}

Path Search::find(const Terrain& terrain, Location from, Location to) {
  const Mesh& mesh = *terrain.mesh;
  Path path;
  path.work = 4;
  if (!terrain.islands->connects(from.polygon, to.polygon) || terrain.forbids(from.polygon, to.polygon)) return path;
  from = mesh.locate(from.polygon, mesh.clamped(from.polygon, from.point.ground()));
  to = mesh.locate(to.polygon, mesh.clamped(to.polygon, to.point.ground()));
  if (in_disc(terrain, to.point)) return path;

  // Discs slow a search down, and most paths meet none.
  Terrain without_discs = terrain;
  without_discs.discs = {};
  if (!trace(without_discs, from, to, path)) return path;
  bool blocked = false;
  each_leg(mesh, from, waypoints_, [&](Location a, Point b, bool by_link) {
    blocked = blocked || (by_link ? in_disc(terrain, b) : meets_disc(terrain, a, b.ground()));
  });
  if (blocked && !trace(terrain, from, to, path)) return path;

  path.complete = true;
  path.waypoints = waypoints_;
  each_leg(mesh, from, waypoints_, [&](Location a, Point b, bool) { path.length += distance(a.point, b); });
  return path;
}

bool Search::trace(const Terrain& terrain, Location from, Location to, Path& path) {
  std::uint32_t index = none;
  for (const bool thorough : {false, true}) {
    index = wavefront_->search(terrain, from, to, thorough);
    path.work += wavefront_->work();
    if (index != none) break;
  }
  if (index == none) return false;

  waypoints_.clear();
  costs_.clear();
  Waypoint waypoint{to.point.ground(), to.polygon};
  for (const auto* node = &wavefront_->node(index); node->parent != none; node = &wavefront_->node(node->parent)) {
    waypoints_.push_back(waypoint);
    costs_.push_back(node->cost);
    waypoint = {wavefront_->node(node->parent).at, node->leaves_by, node->link};
  }
  std::reverse(waypoints_.begin(), waypoints_.end());
  if (!terrain.area_costs.empty()) {
    std::reverse(costs_.begin(), costs_.end());
    take_short_cuts(terrain, from, waypoints_, costs_, path.work);
  }
  drop_needless(*terrain.mesh, from.point.ground(), waypoints_);
  return true;
}

}  // namespace skulk::nav
