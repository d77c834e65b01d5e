#include "runtime/motion/route_refit.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/motion/route.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::motion {
namespace {

/// Where the link from a waypoint comes down; none if it is gone, or has moved.
Location landing_of(const nav::Mesh& mesh, const Waypoint& take_off, Vec2 at) {
  if (take_off.is_at_barrier()) return mesh.locate(take_off.polygon, at);
  for (const nav::Jump& jump : mesh.jumps_from(take_off.polygon)) {
    if (jump.link == take_off.link && jump.allowed && jump.to.point.ground() == at) return jump.to;
  }
  return {};
}

}  // namespace

ChangedPlaces::ChangedPlaces(const State& state, const nav::Tiling& tiling, float reach, bool alter) : alter_(alter) {
  for (const LevelChange& change : state.level_changes) {
    if (change.revision <= state.world().settled || count_ == max_count) continue;
    boxes_[count_] = change.box();
    tiles_[count_] = tiling.cover(change.box().grown(reach)).grown(0.1F);
    all_.add(tiles_[count_++]);
  }
}

bool ChangedPlaces::is_renumbered(Vec2 from, Vec2 to) const {
  return nav::line_meets(all_, from, to) && std::ranges::any_of(std::span(tiles_).first(count_), [&](const Box& box) {
           return nav::line_meets(box, from, to);
         });
}

bool ChangedPlaces::is_altered(Vec2 at, float radius) const {
  return alter_ && std::ranges::any_of(std::span(boxes_).first(count_),
                                       [&](const Box& box) { return box.grown(1.1F * radius + 0.1F).holds(at); });
}

Location refit(const nav::Terrain& terrain, Location place, float reach) {
  const nav::Mesh& mesh = *terrain.mesh;
  const Vec2 at = place.point.ground();
  const bool holds = mesh.has(place.polygon) && mesh.holds(place.polygon, at) && terrain.is_open(place.polygon) &&
                     std::fabs(mesh.height(place.polygon, at) - place.point.h) < 0.01F;
  return holds ? place : nav::nearest(terrain, place.point, reach);
}

bool refit_goal(const Navigator& navigator, ActorRows own) {
  Order& order = own.order();
  const nav::Terrain terrain = navigator.terrain(own.body());
  const float near = order.stop_at + 1.42F * terrain.clearance() + (navigator.setup.flat ? 0.1F : 0.5F);
  // The action sees to one that moves.
  const Location goal = refit(terrain, order.goal, (order.flags & Order::moving_goal) != 0 ? infinity : near);
  if (goal) {
    order.goal = goal;
  } else {
    end_order(own, Order::State::unreachable);
  }
  return static_cast<bool>(goal);
}

bool refit_route(const Navigator& navigator, ActorRows own, const ChangedPlaces& changed) {
  if (!is_on_a_path(own.state(), own.slot())) return false;
  const Body& body = own.body();
  Order& order = own.order();
  Route& route = own.route();
  const nav::Terrain terrain = navigator.terrain(body);
  bool is_outdated = false;
  if (changed.is_renumbered(order.goal.point.ground())) {
    const Point before = order.goal.point;
    if (!refit_goal(navigator, own)) return false;
    is_outdated = distance(before, order.goal.point) > 0.05F;
  }

  const Travel& travel = own.travel();
  const std::span<Waypoint> ahead = std::span(route.waypoints).first(travel.count).subspan(travel.next);
  Location at = navigator.footing(own.slot());
  for (std::size_t i = 0; i < ahead.size(); ++i) {
    Waypoint& next = ahead[i];
    if (!changed.is_renumbered(at.point.ground(), next.at)) {
      at = {lifted(next.at, 0), next.polygon};
      continue;
    }
    const bool lands = i > 0 && ahead[i - 1].link != none;
    if (at) at = lands ? landing_of(*terrain.mesh, ahead[i - 1], next.at) : nav::cast(terrain, at, next.at).end;
    if (!at || distance(at.point.ground(), next.at) > 0.05F) {
      cut_route(navigator, own, body.position.ground(), lands ? i - 1 : i);
      is_outdated = true;
      break;
    }
    next.polygon = at.polygon;
    // It bends round something that has moved or gone.
    is_outdated = is_outdated || (i + 1 < ahead.size() && changed.is_altered(next.at, terrain.clearance()));
  }
  if (!is_outdated) return false;
  if (route.least_rest > 0) route.least_rest = infinity;
  return needs_path(own);
}

}  // namespace skulk::motion
