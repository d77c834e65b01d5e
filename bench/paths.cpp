// Long paths, from polygon to corners, beside Detour's findPath and findStraightPath.
#include <fmt/format.h>

#include <algorithm>

#include "author/level/bake.hpp"
#include "boxes_level.hpp"
#include "comparisons.hpp"
#include "detour_level.hpp"
#include "runtime/nav/pathfinding.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

struct Trip {
  Location from;
  Location to;
  DetourLevel::Place detour_from;
  DetourLevel::Place detour_to;
  float length = 0;
};

// The longest quarter of the trips between random places that both can make.
std::vector<Trip> long_trips(const nav::Terrain& terrain, nav::Search& search, DetourLevel& detour) {
  const Box bounds = terrain.mesh->grid().bounds();
  Random random;
  const auto place = [&] {
    const float x = random.between(bounds.low.x, bounds.high.x);
    return nav::nearest(terrain, {x, random.between(bounds.low.y, bounds.high.y), 0}, 0);
  };
  std::vector<Trip> trips;
  for (int tries = 0; tries < 100000 && trips.size() < 800; ++tries) {
    const Location from = place();
    const Location to = place();
    const nav::Path path = search.find(terrain, from, to);
    if (!path.complete()) continue;
    const Trip trip{from, to, detour.nearest(from.point, 1), detour.nearest(to.point, 1), path.length};
    if (!detour.find_path(trip.detour_from, trip.detour_to).empty()) trips.push_back(trip);
  }
  std::sort(trips.begin(), trips.end(), [](const Trip& a, const Trip& b) { return a.length > b.length; });
  trips.resize(trips.size() / 4);
  return trips;
}

void compare_paths_on(const std::string& work, const level::Geometry& geometry, const std::string& target) {
  constexpr float radius = 0.25F;
  const auto baked = level::bake(geometry, {.bodies = {{radius}}});
  auto detour = DetourLevel::build(geometry, {.radius = radius});
  if (!baked || !detour) return print_skipped(work, "the level does not bake");
  nav::Islands islands;
  islands.update(baked->ground.meshes[0], {});
  const nav::Terrain terrain{baked->ground.meshes.data(), &islands};
  nav::Search search;
  const std::vector<Trip> trips = long_trips(terrain, search, *detour);
  const auto ours = [&] {
    for (const Trip& trip : trips) search.find(terrain, trip.from, trip.to);
  };
  const auto theirs = [&] {
    for (const Trip& trip : trips) detour->find_path(trip.detour_from, trip.detour_to);
  };
  print_row(work, "Detour, 65,535 nodes", race(5, static_cast<double>(trips.size()), ours, theirs), target);
}

}  // namespace

void compare_paths() {
  for (const char* map : {"sc1/Aftershock", "bg512/AR0011SR", "rooms/16room_000", "maze/maze512-32-9"}) {
    const std::string work = fmt::format("A long path on {}", map);
    if (const auto geometry = corpus_level(work, fmt::format("movingai/{}.map", map))) {
      compare_paths_on(work, *geometry, "at least 4");
    }
  }
  compare_paths_on("A long path among boxes, 212 m square", boxes_level(212), "");
}

}  // namespace skulk::bench
