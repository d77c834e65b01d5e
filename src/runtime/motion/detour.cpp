#include "runtime/motion/detour.hpp"

#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

constexpr float tan_22_5 = 0.41421356F;
/// With the body's radius. An octagon would be too coarse a way round anything larger.
constexpr float widest_sidestep = 3;

Circle circle_round(std::span<const Disc> cluster, float body_radius) {
  Circle circle;
  for (const Disc& disc : cluster) circle.centre += disc.centre.ground() * (1 / static_cast<float>(cluster.size()));
  for (const Disc& disc : cluster)
    circle.radius = greater(distance(circle.centre, disc.centre.ground()) + disc.radius, circle.radius);
  circle.radius += body_radius + 0.03F;
  return circle;
}

/// The direction from a point outside the circle that grazes it, on the side of positive angles if `side` is 1.
Vec2 tangent(Vec2 from, Circle circle, float side) {
  const float sine = lesser(circle.radius / distance(from, circle.centre), 1);
  return rotated(unit_or(circle.centre - from, {1, 0}), {std::sqrt(1 - sine * sine), side * sine});
}

bool is_brushed(const Disc& disc, Vec2 from, Vec2 to, float body_radius) {
  const float nearest = std::sqrt(nav::segment_distance_squared(from, to, disc.centre.ground()));
  return nearest > lesser(disc.radius + 0.5F * body_radius, distance(from, disc.centre.ground()) - 0.01F);
}

}  // namespace

bool Station::advance(const nav::Terrain& terrain, float metres) {
  for (; !rest.empty() && rest.front().polygon < terrain.mesh->polygon_count(); rest = rest.subspan(1)) {
    const Waypoint& next = rest.front();
    const float way = distance(at.point.ground(), next.at);
    if (way > metres) {
      const nav::Walk walk = nav::cast(terrain, at, at.point.ground() + (next.at - at.point.ground()) * (metres / way));
      if (!walk.blocked) {
        at = walk.end;
        return true;
      }
    }
    at = terrain.mesh->locate(next.polygon, next.at);
    metres = greater(metres - way, 0);
    if (next.link != none || rest.size() == 1) break;
  }
  return false;
}

Meeting next_disc(const nav::Terrain& terrain, Station from, float reach) {
  for (; !from.rest.empty() && reach > 0; from.rest = from.rest.subspan(1)) {
    const Waypoint& next = from.rest.front();
    const Vec2 way = next.at - from.at.point.ground();
    const Vec2 end = from.at.point.ground() + limited(way, reach);
    const Disc* disc = nav::first_disc(terrain, from.at, end);
    // A body that slides along a disc overlaps it a little, which is no reason for a detour.
    if (disc != nullptr && is_brushed(*disc, from.at.point.ground(), end, terrain.clearance()))
      disc = nav::first_disc(terrain, from.at, end, {disc, 1});
    if (disc != nullptr) return {disc, from};
    if (next.link != none || next.polygon >= terrain.mesh->polygon_count()) break;
    from.at = terrain.mesh->locate(next.polygon, next.at);
    reach -= length(way);
  }
  return {};
}

std::optional<Sidestep> find_sidestep(const nav::Terrain& terrain, Station from, std::span<const Disc> cluster) {
  const Circle circle = circle_round(cluster, terrain.clearance());
  const Vec2 start = from.at.point.ground();
  const float away = distance(start, circle.centre);
  if (circle.radius > widest_sidestep || away < 1.02F * circle.radius) return {};
  Station back = from;
  back.advance(terrain, away + 2 * circle.radius);
  const Vec2 end = back.at.point.ground();
  if (distance(end, circle.centre) < 1.02F * circle.radius) return {};

  const float most_rate = 1.5F * greater(terrain.cost(from.at.polygon), terrain.cost(back.at.polygon));
  const auto is_open = [&](Location a, Location b) {
    return nav::straight_cost(terrain, a, b) <= lesser(most_rate, 1e6F) * distance(a.point.ground(), b.point.ground());
  };
  const float near_side = cross(circle.centre - start, end - start) >= 0 ? 1.0F : -1.0F;
  for (const float side : {near_side, -near_side}) {
    Sidestep step{.back = back};
    Location at = from.at;
    Vec2 corner = start + tangent(start, circle, side) *
                              (std::sqrt(square(away) - square(circle.radius)) + tan_22_5 * circle.radius);
    while (step.count < Sidestep::most_corners) {
      const nav::Walk walk = nav::cast(terrain, at, corner);
      if (walk.blocked || !is_open(at, walk.end)) break;
      at = walk.end;
      step.corners[step.count++] = {corner, at.polygon};
      const bool is_round = nav::segment_distance_squared(corner, end, circle.centre) >= square(0.99F * circle.radius);
      if (is_round && is_open(at, back.at)) return step;
      corner = circle.centre + rotated(corner - circle.centre, {0.70710678F, -side * 0.70710678F});
    }
  }
  return {};
}

Barriers::Barriers() { known_.reserve(256); }

std::uint32_t Barriers::add(const nav::Terrain& terrain, Station path, float strict, std::uint32_t most,
                            Vector<Disc>& heeded) {
  std::uint32_t work = 0;
  const Vec2 origin = path.at.point.ground();
  known_ = heeded;
  while (!path.rest.empty() && !terrain.discs.empty() && work < most) {
    const Waypoint& next = path.rest.front();
    if (next.polygon >= terrain.mesh->polygon_count()) break;
    const Vec2 start = path.at.point.ground();
    work += 1 + static_cast<std::uint32_t>(lesser(distance(start, next.at), 1e5F) / 4);
    const Disc* disc = nav::first_disc(terrain, path.at, next.at, known_);
    if (disc == nullptr) {
      // After a link, the next leg has no length, and so tests the landing place.
      const Waypoint& onward = next.link != none && path.rest.size() > 1 ? path.rest[1] : next;
      if (onward.polygon >= terrain.mesh->polygon_count()) break;
      path = {terrain.mesh->locate(onward.polygon, onward.at), path.rest.subspan(1)};
      continue;
    }
    const std::size_t first = known_.size();
    nav::add_cluster(terrain, *disc, none, known_);
    const std::span<const Disc> cluster = std::span(known_).subspan(first);
    work += static_cast<std::uint32_t>(8 + cluster.size() * (2 + known_.size() / 64));
    const float before = dot(disc->centre.ground() - start, unit_or(next.at - start, {})) - 2 * widest_sidestep;
    if (before > 0) path.advance(terrain, before);
    if (distance(origin, disc->centre.ground()) - disc->radius < strict || cluster.size() > most_in_cluster ||
        !find_sidestep(nav::with_discs(terrain, {}), path, cluster))
      heeded.insert(heeded.end(), cluster.begin(), cluster.end());
  }
  return work;
}

}  // namespace skulk::motion
