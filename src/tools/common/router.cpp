#include "tools/common/router.hpp"

namespace skulk::tools {

Router::Router(const LevelData& level, const nav::Mesh& mesh) : level_(level) {
  for (const nav::Gate& gate : level.ground.features.gates) gates_open_.push_back(gate.open ? 1 : 0);
  for (const nav::Area& area : level.ground.features.areas) area_costs_.push_back(area.cost);
  islands_.update(mesh, gates_open_);
  terrain_ = {&mesh, &islands_, gates_open_, area_costs_};
  search_.reserve(mesh);
}

Location Router::snapped(Point point) const {
  constexpr float most_drop = 2;
  const bool flat = level_.ground.flat;
  // A 3D mesh is made of voxels, so its edges lie less exactly.
  const float slack = flat ? 0.2F : 0.6F;
  // The corner of a room is the square root of 2 radii from the mesh.
  const float reach = terrain_.mesh->radius() * 1.42F + slack;
  const Location found = nav::nearest(terrain_, point, flat ? reach : reach + most_drop);
  const float moved = distance(found.point.ground(), point.ground());
  if (!found || moved > reach) return {};
  const bool in_wall =
      flat && moved > slack && (1 - level_.occluders.first_hit(found.point, point, gates_open_)) * moved > slack;
  return in_wall ? Location{} : found;
}

Route Router::find(Point from, Point to) {
  const Location start = snapped(from);
  const Location goal = snapped(to);
  if (!start || !goal) return {start ? Route::Status::bad_goal : Route::Status::bad_start};
  const nav::Path path = search_.find(terrain_, start, goal);
  if (!path.complete()) return {Route::Status::no_way};
  Route route{Route::Status::complete, {start.point}};
  for (std::size_t i = 0; i + 1 < path.waypoints.size(); ++i) {
    const Waypoint& corner = path.waypoints[i];
    route.points.push_back(lifted(corner.at, terrain_.mesh->height(corner.polygon, corner.at)));
  }
  route.points.push_back(goal.point);
  for (std::size_t i = 1; i < route.points.size(); ++i) route.length += distance(route.points[i - 1], route.points[i]);
  return route;
}

}  // namespace skulk::tools
